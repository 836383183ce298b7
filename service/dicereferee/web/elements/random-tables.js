import { Component, define } from "../parts/component.js";
import { element, folded, notesList, quiet, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { areaField, checkField, numberField, submit, textField } from "../parts/fields.js";
import { referee, spelling } from "../parts/service.js";

/** @typedef {Api<"RandomTable">} Table */

/** @param {Table["entries"][number]} entry */
const range = ({ from, to }) => (from === to ? `${from}` : `${from}-${to}`);

/** @param {Table} table */
const entriesOf = ({ entries }) =>
  element(
    "dl",
    {},
    entries.flatMap((entry) => [element("dt", {}, range(entry)), element("dd", {}, entry.text)]),
  );

/** @param {Table} table As it could have been pasted. */
const asText = ({ name, die, entries }) =>
  [`# ${name} (${die})`, ...entries.map((entry) => `${range(entry)}\t${entry.text.replace(/\s+/g, " ")}`)]
    .join("\n")
    .replace(/[\\*_<&~|]/g, "\\$&");

/**
 * The GM's own tables: to roll with a tap, and to paste. What is pasted is shown as it was read before it is kept.
 * @extends {Component<import("./campaign-table.js").Seen>}
 */
class RandomTables extends Component {
  /** @type {Api<"ReadTables"> | undefined} */
  #read;
  #shown = "";

  draw() {
    const { table } = this.props;
    const tables = table.preparations?.tables ?? [];
    const roll = (/** @type {Fields} */ { count }, /** @type {unknown} */ _, /** @type {string} */ name) =>
      table.move("roll_table", { name: name || undefined, count: Number(count) });
    const buttons = [
      ...tables.map(({ name }) => submit(name, { key: name, value: name, class: "small" })),
      tables.length > 1 && submit("Roll them together", { class: "small" }),
      numberField("Times", "count", [1, 100], { value: 1, required: true }),
    ];
    return [
      tables.length > 0 && this.form("roll", roll, row(buttons)),
      this.troubleLine(),
      tables.length > 0 && folded("Read or change your tables", ...tables.map((one) => this.#kept(one))),
      folded("Paste tables", this.#pasteForm(), this.#read && this.#preview(this.#read, tables)),
    ];
  }

  get #draft() {
    return new Draft(`${this.props.view.campaign_id} tables`);
  }

  /** @param {Table} one */
  #kept(one) {
    const show = () => {
      this.#shown = this.#shown === one.name ? "" : one.name;
    };
    const remove = () => this.#store((tables) => tables.filter(({ name }) => name !== one.name));
    const edit = () => {
      const area = /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
      area.value = `${area.value}\n\n${asText(one)}`.trim();
      area.dispatchEvent(new Event("input", { bubbles: true }));
      area.closest("details")?.setAttribute("open", "");
      area.focus();
    };
    /** @type {(label: string, work: () => unknown) => Node} */
    const button = (label, work) => this.button(label, work, { class: "small", "aria-label": `${label} ${one.name}` });
    return element(
      "div",
      { key: one.name },
      row(`${one.name} (${one.die})`, button("Read", show), button("Edit", edit), button("Remove", remove)),
      this.#shown === one.name && entriesOf(one),
    );
  }

  #pasteForm() {
    const oninput = () => {
      if (!this.#read) return;
      this.#read = undefined;
      this.update();
    };
    const read = async (/** @type {Fields} */ { text, split }) => {
      this.#read = undefined;
      this.#read = await referee.post("/tables/read", { text, split_columns: Boolean(split) });
    };
    const form = this.form(
      "paste",
      read,
      areaField("Lists or grids, as you keep them", "text", { rows: 8, required: true }),
      row(
        checkField("Each column is a table", "split"),
        submit("Read the tables", { class: !this.#read && "primary" }),
      ),
    );
    return element("div", { oninput }, this.#draft.in(form));
  }

  /**
   * @param {Api<"ReadTables">} read
   * @param {Table[]} kept
   */
  #preview({ tables, notes = [] }, kept) {
    const replaces = (/** @type {Table} */ one) => kept.some(({ name }) => spelling(name) === spelling(one.name));
    const keep = async (/** @type {Fields} */ fields) => {
      const chosen = tables.flatMap((one, place) => (fields[place] ? [{ one, name: fields[`name.${place}`] }] : []));
      // Only where the page has said so. The service refuses any other name that is taken.
      const inPlace = chosen.filter(({ one, name }) => replaces(one) && name === one.name);
      await this.#store((latest) => [
        ...latest.map((old) => inPlace.find(({ name }) => spelling(name) === spelling(old.name))?.one ?? old),
        ...chosen.filter((each) => !inPlace.includes(each)).map(({ one, name }) => ({ ...one, name })),
      ]);
      this.#read = undefined;
      // The text stays for as long as any of it may need mending, or has not been kept.
      if (notes.length || chosen.length < tables.length) return;
      this.#draft.discard();
      this.querySelector("textarea")?.form?.reset();
    };
    const asRead = (/** @type {Table} */ one, /** @type {number} */ place) =>
      element(
        "li",
        { key: place },
        row(
          checkField("Keep", `${place}`, { checked: true }),
          textField("Name", `name.${place}`, { value: one.name, required: true }),
        ),
        replaces(one) && quiet("Under this name, it replaces the one that you have."),
        folded(`A ${one.die}, with ${one.entries.length} entries`, entriesOf(one)),
      );
    const list = element("ul", { "aria-label": "Tables as read" }, tables.map(asRead));
    return this.form("keep", keep, notesList(notes), list, row(submit("Keep the tables")));
  }

  /** @param {(latest: Table[]) => Table[]} change */
  #store(change) {
    return this.props.table.prepare(({ tables }) => ({ tables: change(tables) }));
  }
}

export const randomTables = define("dice-random-tables", RandomTables);
