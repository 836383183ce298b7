import { element, row } from "./dom.js";
import { under } from "./fields.js";

/** On a row that has been read, the one that it was made from. JSON leaves a symbol out. */
export const MADE_FROM = Symbol("made from");

/**
 * A list in a form, whose rows can be added and removed.
 * @template Row
 */
export class RowList {
  /** @type {number[]} Each is a place among the given rows, or past them for a row that was added. */
  #places;
  #given;

  /**
   * @param {import("./sheet-rows.js").RowKind<Row>} kind
   * @param {Partial<Row>[]} given
   * @param {Fields} [draft] The form as it was left, which may have other rows.
   */
  constructor(kind, given = [], draft = undefined) {
    this.kind = kind;
    this.#given = given;
    const drafted = Object.keys(under(draft ?? {}, kind.name)).map((name) => Number.parseInt(name, 10));
    this.#places = draft ? [...new Set(drafted)] : [...given.keys()];
  }

  /**
   * @param {import("./component.js").Component<any>} owner
   * @param {Fields} [typed]
   */
  draw(owner, typed = {}) {
    /** @type {(label: string, places: () => number[]) => Node} */
    const change = (label, places) => {
      const onclick = (
        /** @type {MouseEvent & {target: HTMLButtonElement}} */ { detail: clicks, target: { form } },
      ) => {
        // The second click of a double click would land on the next row's button.
        if (clicks > 1) return;
        const before = this.#places;
        this.#places = places();
        owner.update();
        form?.dispatchEvent(new Event("input"));
        const added = this.#places.length > before.length && `[name^="${this.#key(this.#places.at(-1) ?? 0)}."]`;
        if (added) /** @type {HTMLElement | null | undefined} */ (form?.querySelector(added))?.focus();
      };
      return element("button", { type: "button", class: "small", onclick }, label);
    };
    return element(
      "div",
      { key: this.kind.name, class: "rows" },
      this.#places.map((place) =>
        element(
          "div",
          { key: this.#key(place), class: "row" },
          ...this.kind.fields(this.#key(place), this.#given[place] ?? {}, under(typed, this.#key(place))),
          change("Remove", () => this.#places.filter((one) => one !== place)),
        ),
      ),
      row(
        change(`Add ${this.kind.noun}`, () => [...this.#places, Math.max(this.#given.length - 1, ...this.#places) + 1]),
      ),
    );
  }

  /** @param {Fields} fields */
  read(fields) {
    return this.#places.map((place) => ({
      ...this.kind.read(under(fields, this.#key(place)), this.#given[place] ?? {}),
      [MADE_FROM]: this.#given[place],
    }));
  }

  /** @param {number} place */
  #key(place) {
    return `${this.kind.name}.${place}`;
  }
}
