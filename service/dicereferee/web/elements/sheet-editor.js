import { Component, define, fieldsOf } from "../parts/component.js";
import { row } from "../parts/dom.js";
import { areaField, numberField, numberIn, submit, suggestions, textField, textIn } from "../parts/fields.js";
import { RowList } from "../parts/row-list.js";
import { catalogNames } from "../parts/service.js";
import { CODE, ITEM, SKILL, SPELL } from "../parts/sheet-rows.js";
import { capital } from "../parts/words.js";

const ATTRIBUTES = /** @type {const} */ ([
  "agility",
  "coordination",
  "physique",
  "intellect",
  "acumen",
  "charisma",
  "magic",
  "miracles",
]);

/** @typedef {Api<"Sheet">} Sheet */
/**
 * @typedef {object} Props
 * @property {Sheet} [sheet] As it is when the editor opens. Without one, the editor makes new sheets.
 * @property {(changes: Partial<Sheet>, pressed: string) => Promise<unknown>} save
 *   It is given only what was edited, so that a wound or a purchase that came meanwhile stands.
 * @property {boolean} [inFight] Leaves out what a fight cannot change.
 */

/** @extends {Component<Props>} */
class SheetEditor extends Component {
  /** @type {Partial<Sheet>} */
  #sheet = {};
  #lists = listsOf({});
  /** @type {string[]} */
  #catalog = [];
  /** @type {Record<string, unknown>} */
  #unedited = {};
  #saved = 0;

  connectedCallback() {
    this.#open();
    catalogNames().then((names) => {
      this.#catalog = names;
      this.update();
    });
  }

  draw() {
    const sheet = this.#sheet;
    const { skills, items, spells } = this.#lists;
    return [
      this.form(
        `sheet ${this.#saved}`,
        async (fields, _, pressed) => {
          const changes = Object.entries(this.#read(fields)).filter(
            ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.#unedited[name]),
          );
          await this.props.save(Object.fromEntries(changes), pressed);
          this.#saved += 1;
          this.#open();
        },
        row(
          textField("Name", "name", { value: sheet.name, required: true }),
          numberField("Body points", "body_points", [0, 100000], { value: sheet.body_points, required: true }),
          numberField("Out of", "max_body_points", [1, 100000], { value: sheet.max_body_points }),
          numberField("Move", "move", [0, 1000], { value: sheet.move ?? 10 }),
          numberField("Character Points", "character_points", [0, 1000], { value: sheet.character_points ?? 0 }),
          numberField("Fate Points", "fate_points", [0, 1000], { value: sheet.fate_points ?? 0 }),
          !this.props.inFight && textField("Purse", "purse", { value: sheet.purse, placeholder: "3 gold 5 silver" }),
        ),
        row(
          ATTRIBUTES.map((name) => textField(capital(name), name, { ...CODE, value: sheet.attributes?.[name] })),
          textField("Strength damage", "strength_damage", {
            ...CODE,
            placeholder: "As usual",
            value: sheet.strength_damage,
          }),
        ),
        [skills.draw(this), items.draw(this), spells.draw(this)],
        suggestions("catalog", this.#catalog),
        !this.props.inFight && areaField("Notes", "notes", {}, sheet.notes?.join("\n")),
        this.troubleLine(),
        this.props.sheet
          ? row(submit("Save the sheet"))
          : row(submit("Save to the party", { value: "party" }), submit("Save to the bestiary", { value: "bestiary" })),
      ),
    ];
  }

  #open() {
    this.#sheet = this.props.sheet ?? {};
    this.#lists = listsOf(this.#sheet);
    this.update();
    const form = this.querySelector("form");
    this.#unedited = form?.isConnected && this.props.sheet ? this.#read(fieldsOf(form)) : {};
  }

  /**
   * @param {Fields} fields
   * @returns {Sheet}
   */
  #read(fields) {
    const { skills, items, spells } = this.#lists;
    const numbers = ["max_body_points", "move", "character_points", "fate_points"];
    return {
      name: fields.name.trim(),
      body_points: Number(fields.body_points),
      ...Object.fromEntries(numbers.map((name) => [name, numberIn(fields[name])])),
      purse: textIn(fields.purse),
      attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, textIn(fields[name])])),
      strength_damage: textIn(fields.strength_damage),
      skills: Object.fromEntries(skills.read(fields).map(({ name, code }) => [name, code])),
      items: items.read(fields),
      spells: spells.read(fields),
      notes: fields.notes?.split(/\r?\n/).filter((note) => note.trim()),
    };
  }
}

/** @param {Partial<Sheet>} sheet */
const listsOf = ({ skills = {}, items, spells }) => ({
  skills: new RowList(
    SKILL,
    Object.entries(skills).map(([name, code]) => ({ name, code })),
  ),
  items: new RowList(ITEM, items),
  spells: new RowList(SPELL, spells),
});

export const sheetEditor = define("dice-sheet-editor", SheetEditor);
