// The lists on a sheet, as rows of a form: each kind's fields, and how they are read back.
import { folded, row } from "./dom.js";
import { checkField, numberField, numberIn, selectField, textField, textIn } from "./fields.js";

/**
 * @template Row
 * @typedef {object} RowKind
 * @property {string} noun
 * @property {(key: string, given: Partial<Row>) => import("./dom.js").Content[]} fields
 * @property {(typed: Fields, given: Partial<Row>) => Row} read
 */

export const CODE = { placeholder: "like 3D", size: 6 };
const KINDS = [["", "As in the catalog"], "weapon", "armor", "food", "supply", "consumable", "gear"];
const YES_OR_NO = [
  ["", "As usual"],
  ["true", "Yes"],
  ["false", "No"],
];
const flagIn = (/** @type {string} */ text) => (text ? text === "true" : undefined);

/** @type {RowKind<{name: string, code: string}>} */
export const SKILL = {
  noun: "a skill",
  fields: (key, { name, code }) => [
    textField("Skill", `${key}.name`, { value: name, required: true }),
    textField("Its total", `${key}.code`, { ...CODE, value: code, required: true }),
  ],
  read: ({ name, code }) => ({ name: name.trim(), code }),
};

/** @type {RowKind<Api<"Item">>} */
export const ITEM = {
  noun: "a weapon, armour or other item",
  fields: (key, item) => {
    /** @type {(label: string, name: "adds_strength" | "unwieldy" | "edged" | "stowed") => Node} */
    const flag = (label, name) => selectField(label, `${key}.${name}`, YES_OR_NO, String(item[name] ?? ""));
    return [
      textField("Item", `${key}.name`, { value: item.name, required: true, list: "catalog" }),
      numberField("Quantity", `${key}.quantity`, [0, 10000], { value: item.quantity, placeholder: 1 }),
      folded(
        "Its own figures",
        row(
          selectField("Kind", `${key}.kind`, KINDS, item.kind),
          textField("Damage", `${key}.damage`, { ...CODE, value: item.damage }),
          textField("Skill to hit", `${key}.skill`, { value: item.skill }),
          textField("Uses up", `${key}.ammunition`, { value: item.ammunition, placeholder: "Arrow" }),
          textField("Soak", `${key}.soak`, { ...CODE, value: item.soak }),
          [
            flag("Adds strength", "adds_strength"),
            flag("Unwieldy", "unwieldy"),
            flag("Edged", "edged"),
            flag("Stowed", "stowed"),
          ],
        ),
      ),
    ];
  },
  read: (typed, given) => {
    // Under another name it is another thing, which the catalog has to be asked about again.
    const isRenamed = given.name !== typed.name;
    const kind = /** @type {Api<"Item">["kind"]} */ (
      isRenamed && typed.kind === given.kind ? undefined : textIn(typed.kind)
    );
    return {
      ...(!isRenamed && given),
      name: typed.name,
      quantity: numberIn(typed.quantity),
      kind,
      ...Object.fromEntries(["damage", "skill", "ammunition", "soak"].map((name) => [name, textIn(typed[name])])),
      ...Object.fromEntries(
        ["adds_strength", "unwieldy", "edged", "stowed"].map((name) => [name, flagIn(typed[name])]),
      ),
    };
  },
};

/** @type {RowKind<Api<"Spell">>} */
export const SPELL = {
  noun: "a spell",
  fields: (key, spell) => [
    textField("Spell", `${key}.name`, { value: spell.name, required: true }),
    numberField("Seconds to cast", `${key}.seconds`, [0, 604800], {
      value: (spell.casting_seconds ?? 1) + 5 * (spell.casting_rounds ?? 0),
      step: "any",
      required: true,
    }),
    numberField("Difficulty", `${key}.difficulty`, [0, 1000], { value: spell.difficulty ?? 10, required: true }),
    selectField("It is", `${key}.kind`, ["magic", "miracle"], spell.kind),
    textField("Its skill", `${key}.skill`, { value: spell.skill, size: 10 }),
    textField("Its damage", `${key}.damage`, { ...CODE, value: spell.damage }),
    textField("Its healing", `${key}.healing`, { ...CODE, value: spell.healing }),
    checkField("Ignores armour", `${key}.ignores_armor`, { checked: spell.ignores_armor }),
    textField("Effect", `${key}.effect`, { value: spell.effect, maxlength: 500 }),
  ],
  read: (typed) => ({
    name: typed.name,
    casting_seconds: Number(typed.seconds),
    difficulty: Number(typed.difficulty),
    kind: typed.kind === "miracle" ? "miracle" : undefined,
    ignores_armor: typed.ignores_armor ? true : undefined,
    ...Object.fromEntries(["skill", "damage", "healing", "effect"].map((name) => [name, textIn(typed[name])])),
  }),
};
