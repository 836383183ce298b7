// A sheet's fields in a form, and how they are read back. A form that nobody has touched gives the same sheet.
import { row } from "./dom.js";
import { areaField, numberField, numberIn, textField, textIn } from "./fields.js";
import { PLAYER } from "./names.js";
import { RowList } from "./row-list.js";
import { CODE, CONDITION, ITEM, SKILL, SPELL } from "./sheet-rows.js";
import { capital } from "./words.js";

/** @typedef {Api<"Sheet">} Sheet */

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
const WHOLE_CODE = { ...CODE, pattern: "\\s*[^+\\s].*", title: "The whole die code, such as 3D+1." };
/** What a blank field means. */
export const USUAL = { move: 10, character_points: 0, fate_points: 0, penalty_dice: 0 };

export class SheetForm {
  #lists;

  /**
   * @param {Partial<Sheet>} opened
   * @param {boolean} inFight Leaves out what a fight cannot change, or changes by other means.
   * @param {Fields} [draft]
   */
  constructor(opened, inFight, draft) {
    this.opened = opened;
    this.inFight = inFight;
    const skills = Object.entries(opened.skills ?? {}).map(([name, code]) => ({ name, code }));
    this.#lists = {
      skills: new RowList(SKILL, skills, draft),
      items: new RowList(ITEM, opened.items, draft),
      spells: new RowList(SPELL, opened.spells, draft),
      conditions: new RowList(CONDITION, opened.conditions, draft),
    };
  }

  /**
   * @param {import("./component.js").Component<any>} owner
   * @param {Fields} [typed]
   */
  draw(owner, typed) {
    const { opened: sheet, inFight } = this;
    const { skills, items, spells, conditions } = this.#lists;
    /** @type {(label: string, name: keyof USUAL, most: number) => Node} */
    const usually = (label, name, most) =>
      numberField(label, name, [0, most], { value: sheet[name], placeholder: USUAL[name] });
    return [
      row(
        textField("Name", "name", { value: sheet.name, required: true }),
        !inFight && textField("Player", "player", { ...PLAYER, value: sheet.player, placeholder: "The GM" }),
        numberField("Body points", "body_points", [0, 100000], { value: sheet.body_points, required: true }),
        numberField("Out of", "max_body_points", [1, 100000], { value: sheet.max_body_points, required: inFight }),
        usually("Move", "move", 1000),
        usually("Character Points", "character_points", 1000),
        usually("Fate Points", "fate_points", 1000),
        usually("Dice off for wounds", "penalty_dice", 99),
        textField("Purse", "purse", { value: sheet.purse, placeholder: "3 gold 5 silver" }),
      ),
      row(
        ATTRIBUTES.map((name) => textField(capital(name), name, { ...WHOLE_CODE, value: sheet.attributes?.[name] })),
        textField("Strength damage", "strength_damage", {
          ...CODE,
          placeholder: "As usual",
          value: sheet.strength_damage,
        }),
      ),
      skills.draw(owner),
      items.draw(owner, typed),
      spells.draw(owner),
      !inFight && conditions.draw(owner),
      areaField("Notes", "notes", {}, sheet.notes?.join("\n")),
    ];
  }

  /**
   * @param {Fields} fields
   * @returns {Sheet}
   */
  read(fields) {
    const { skills, items, spells, conditions } = this.#lists;
    const codes = skills.read(fields);
    const twice = codes.find(({ name }, place) => codes.findIndex((one) => one.name === name) < place);
    if (twice) throw new Error(`The skill ${twice.name} is there twice: keep one.`);
    const isBonus = (/** @type {(typeof codes)[0]} */ { name, code }) =>
      code.startsWith("+") && code !== this.opened.skills?.[name];
    const byName = (/** @type {typeof codes} */ some) => Object.fromEntries(some.map(({ name, code }) => [name, code]));
    const bodyPoints = Number(fields.body_points);
    const wasWounded = bodyPoints < (this.opened.body_points ?? 0);
    return {
      ...this.opened,
      name: fields.name.trim(),
      body_points: bodyPoints,
      // With no maximum, a wound would be taken for good.
      max_body_points: numberIn(fields.max_body_points) ?? (wasWounded ? this.opened.body_points : undefined),
      ...Object.fromEntries(Object.keys(USUAL).map((name) => [name, numberIn(fields[name])])),
      attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, textIn(fields[name])])),
      strength_damage: textIn(fields.strength_damage),
      skills: byName(codes.filter((one) => !isBonus(one))),
      skill_bonuses: byName(codes.filter(isBonus)),
      items: items.read(fields),
      spells: spells.read(fields),
      purse: textIn(fields.purse),
      notes: notesIn(fields.notes, this.opened.notes),
      ...(!this.inFight && { player: textIn(fields.player), conditions: conditions.read(fields) }),
    };
  }
}

/**
 * A note may itself have several lines, so a text that is as it was gives the notes as they were.
 * @param {string} text
 * @param {string[]} [opened]
 */
export function notesIn(text, opened = []) {
  const lines = (/** @type {string} */ all) => all.split(/\r?\n/).filter((line) => line.trim());
  return String(lines(text)) === String(lines(opened.join("\n"))) ? opened : lines(text);
}
