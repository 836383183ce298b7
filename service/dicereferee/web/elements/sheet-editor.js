import { Component, define } from "../parts/component.js";
import { notesList, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { submit } from "../parts/fields.js";
import { areSame, merged } from "../parts/merge.js";
import { referee } from "../parts/service.js";
import { SheetForm } from "../parts/sheet-form.js";
import { capital } from "../parts/words.js";

/** @typedef {Api<"Sheet">} Sheet */
/**
 * @typedef {object} Props
 * @property {Sheet} [sheet] As it is when the editor opens. Without one, the editor makes new sheets.
 * @property {(edit: (latest?: Sheet) => Sheet, pressed: string) => Promise<unknown>} save
 *   `edit` makes the person's changes to the latest copy, so that a wound or a purchase that came meanwhile stands.
 * @property {string} draft The name under which what is typed is kept until then.
 * @property {() => void} [done] Called once it is saved or discarded.
 * @property {boolean} [inFight]
 */

/** @extends {Component<Props>} */
class SheetEditor extends Component {
  /** @type {SheetForm | undefined} */
  #form;
  /** @type {import("../parts/merge.js").Conflict[]} */
  #conflicts = [];
  #saved = 0;

  draw() {
    const draft = new Draft(this.props.draft);
    const { fields: typed, opened = this.props.sheet ?? {} } = draft.kept ?? {};
    this.#form ??= new SheetForm(opened, Boolean(this.props.inFight), typed);
    const form = this.#form;
    const buttons = this.#conflicts.length
      ? [submit("Save, with mine", { value: "mine" }), submit("Save, with the newer", { value: "theirs" })]
      : this.props.sheet || this.props.inFight
        ? submit("Save the sheet")
        : [submit("Save to the party", { value: "party" }), submit("Save to the bestiary", { value: "bestiary" })];
    const discard = () => (!draft.kept || confirm("Discard what you have typed?")) && this.#close();
    const drawn = this.form(
      `sheet ${this.#saved}`,
      (fields, _, pressed) => this.#save(form, form.read(fields), pressed),
      ...form.draw(this, typed),
      this.troubleLine(),
      notesList(this.#conflicts.map(conflictInWords)),
      row(buttons, this.button("Discard", discard)),
    );
    // A new name may raise a question about its item.
    this.oninput = ({ target }) => /** @type {Element} */ (target).matches("[list=catalog]") && this.update();
    return [draft.in(drawn, form.opened)];
  }

  #close() {
    new Draft(this.props.draft).discard();
    [this.#form, this.#conflicts] = [undefined, []];
    this.#saved += 1;
    this.props.done?.();
  }

  /**
   * @param {SheetForm} form
   * @param {Sheet} mine
   * @param {string} pressed
   */
  async #save({ opened }, mine, pressed) {
    // The service reads a purse only when money moves.
    if (mine.purse && mine.purse !== opened.purse) {
      const sheet = { name: mine.name, body_points: 1, purse: mine.purse };
      await referee.post("/equipment/upkeep", { sheet, events: [{ type: "earn", amount: "0 gold" }] });
    }
    await this.props.save((latest) => {
      if (!latest) return mine;
      const { sheet, conflicts } = merged(opened, mine, latest, pressed === "theirs" ? "theirs" : "mine");
      const wereShown = areSame(conflicts, this.#conflicts);
      this.#conflicts = conflicts;
      if (!conflicts.length || wereShown) return /** @type {Sheet} */ (sheet);
      throw new Error("Nothing is saved yet, since some of what you changed has also changed elsewhere.");
    }, pressed);
    this.#close();
  }
}

/** @param {import("../parts/merge.js").Conflict} conflict */
function conflictInWords({ path, mine, theirs }) {
  const shown = (/** @type {unknown} */ value) =>
    value === undefined
      ? "none"
      : Array.isArray(value)
        ? `“${value.join(" / ")}”`
        : typeof value === "object"
          ? (Reflect.get(value ?? {}, "quantity") ?? "one")
          : String(value);
  const what = (path.length > 1 ? path.slice(1) : path).join(", ").replaceAll("_", " ");
  return `${capital(what)}: you have ${shown(mine)}, and the newer sheet has ${shown(theirs)}.`;
}

export const sheetEditor = define("dice-sheet-editor", SheetEditor);
