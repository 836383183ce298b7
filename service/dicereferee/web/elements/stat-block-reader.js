import { Component, define } from "../parts/component.js";
import { element, notesList, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { areaField, checkField, submit } from "../parts/fields.js";
import { referee } from "../parts/service.js";
import { sheetCard } from "../parts/sheet-card.js";

/**
 * Pasted stat blocks are shown as they were read, and kept only when the person says so.
 * @extends {Component<{draft: string, add: (sheets: Api<"Sheet">[], to: string) => Promise<unknown>}>}
 */
class StatBlockReader extends Component {
  /** @type {Api<"ReadSheets"> | undefined} */
  #read;
  /** @type {Set<Api<"Sheet">>} */
  #kept = new Set();
  #told = "";

  draw() {
    const oninput = () => {
      if (!this.#read) return;
      this.#read = undefined;
      this.update();
    };
    const read = async (/** @type {Fields} */ { text }) => {
      [this.#read, this.#told] = [undefined, ""];
      this.#read = await referee.post("/sheets/read", { text });
    };
    return [
      new Draft(this.props.draft).in(
        this.form(
          "paste",
          read,
          areaField("One or many, as they are printed", "text", { rows: 8, required: true, oninput }),
          row(submit("Read them", { class: !this.#read && "primary" })),
        ),
      ),
      this.troubleLine(),
      this.#read && this.#preview(this.#read),
      notesList([this.#told]),
    ];
  }

  /** @param {Api<"ReadSheets">} read */
  #preview(read) {
    const cards = read.sheets.map((sheet, place) => {
      const title = `${sheet.name}, with ${sheet.body_points} of ${sheet.max_body_points} body points`;
      return (
        !this.#kept.has(sheet) &&
        element("li", { key: place }, checkField(title, String(place), { checked: true }), sheetCard(sheet))
      );
    });
    return this.form(
      "keep",
      (fields, _, shelf) => this.#keep(read, fields, shelf),
      notesList(read.notes),
      element("ul", { "aria-label": "As read" }, cards),
      cards.some(Boolean) &&
        row(submit("Add to the party", { value: "party" }), submit("Add to the bestiary", { value: "bestiary" })),
    );
  }

  /**
   * @param {Api<"ReadSheets">} read
   * @param {Fields} ticked
   * @param {string} shelf
   */
  async #keep({ sheets, skipped }, ticked, shelf) {
    const chosen = sheets.filter((_, place) => ticked[place]);
    if (!chosen.length) throw new Error("Tick the sheets to add.");
    // Each of the party gets a seat, which goes by the hero's name until the GM gives it another.
    await this.props.add(
      chosen.map((sheet) => (shelf === "party" ? { player: sheet.name, ...sheet } : sheet)),
      shelf,
    );
    for (const sheet of chosen) this.#kept.add(sheet);
    this.#told = `Added ${chosen.map((sheet) => sheet.name).join(", ")} to the ${shelf}.`;
    // The text stays for as long as any of it is still to be mended or kept.
    if (skipped || !sheets.every((sheet) => this.#kept.has(sheet))) return;
    this.#read = undefined;
    new Draft(this.props.draft).discard();
    this.querySelector("form")?.reset();
  }
}

export const statBlockReader = define("dice-stat-block-reader", StatBlockReader);
