// The lists on a sheet, as rows of a form: each kind's fields, and how they are read back.
import { folded, row } from "./dom.js";
import { checkField, numberField, numberIn, selectField, textField, textIn } from "./fields.js";
import { listedAs, spelling } from "./service.js";

/**
 * @template Row
 * @typedef {object} RowKind
 * @property {string} name Its fields' names begin with this.
 * @property {string} noun
 * @property {(key: string, given: Partial<Row>, typed: Fields) => import("./dom.js").Content[]} fields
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

const TEXTS = /** @type {const} */ (["kind", "damage", "skill", "ammunition", "soak"]);
const FLAGS = /** @type {const} */ (["adds_strength", "unwieldy", "edged", "stowed", "natural"]);

/** @type {(name: string | undefined, item: Partial<Api<"Item">>) => boolean} */
const isRenamed = (name, item) => Boolean(name && item.name && spelling(name) !== spelling(item.name));
/** @type {(spell: Partial<Api<"Spell">>) => number} */
const secondsOf = (spell) => (spell.casting_seconds ?? 1) + 5 * (spell.casting_rounds ?? 0);

/** @type {RowKind<{name: string, code: string}>} */
export const SKILL = {
  name: "skill",
  noun: "a skill",
  fields: (key, { name, code }) => [
    textField("Skill", `${key}.name`, { value: name, required: true }),
    textField("Its total, or + its bonus", `${key}.code`, { ...CODE, value: code, required: true }),
  ],
  read: ({ name, code }) => ({ name: name.trim(), code: code.trim() }),
};

/** @type {RowKind<Api<"LastingCondition">>} */
export const CONDITION = {
  name: "condition",
  noun: "a lasting condition",
  fields: (key, { name, penalty_dice: dice }) => [
    textField("Condition", `${key}.name`, { value: name, required: true }),
    numberField("Its dice off", `${key}.dice`, [0, 99], { value: dice }),
  ],
  read: ({ name, dice }) => ({ name, penalty_dice: numberIn(dice) }),
};

/** @type {RowKind<Api<"Item">>} */
export const ITEM = {
  name: "item",
  noun: "a weapon, armour or other item",
  fields: (key, item, typed) => {
    /** @type {(label: string, name: (typeof FLAGS)[number]) => Node} */
    const flag = (label, name) => selectField(label, `${key}.${name}`, YES_OR_NO, String(item[name] ?? ""));
    const choices = [
      ["", "Choose one"],
      ["another", "Another thing"],
      ["same", `${item.name}, by a new name`],
    ];
    // "Oathkeeper" is still a sword, but a lantern is no rations, and only the person knows which this is.
    const isInDoubt = isRenamed(typed.name, item) && !listedAs(typed.name);
    return [
      textField("Item", `${key}.name`, { value: item.name, required: true, list: "catalog" }),
      isInDoubt && selectField("This is", `${key}.is`, choices, "", { required: true }),
      numberField("Quantity", `${key}.quantity`, [1, 10000], { value: item.quantity, placeholder: 1 }),
      folded(
        "Its own figures",
        row(
          item.id &&
            checkField(`Counts as the catalog's ${item.id.replaceAll("_", " ")}`, `${key}.id`, { checked: true }),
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
            flag("Part of the body", "natural"),
          ],
        ),
      ),
    ];
  },
  read: (typed, given) => {
    const isAnother = (isRenamed(typed.name, given) && typed.is !== "same") || Boolean(given.id && !typed.id);
    const figures = [
      ...TEXTS.map((name) => [name, textIn(typed[name])]),
      ...FLAGS.map((name) => [name, flagIn(typed[name])]),
    ];
    // Another thing has only the figures that were typed for it.
    const own = figures.filter(([name, figure]) => !isAnother || figure !== Reflect.get(given, String(name)));
    return {
      ...(!isAnother && given),
      name: typed.name,
      quantity: numberIn(typed.quantity),
      ...Object.fromEntries(own),
    };
  },
};

/** @type {RowKind<Api<"Good">>} */
export const WARE = {
  name: "item",
  noun: "a ware",
  fields: (key, ware, typed) => {
    const [name, doubt, , figures] = ITEM.fields(key, ware, typed);
    const price = textField("Price", `${key}.price`, { value: ware.price, required: true, size: 10 });
    const stock = numberField("Stock", `${key}.quantity`, [0, 10000], { value: ware.quantity, placeholder: "Any" });
    return [name, doubt, price, stock, figures];
  },
  read: (typed, given) => ({ ...ITEM.read(typed, given), price: typed.price }),
};

/** @type {RowKind<Api<"Spell">>} */
export const SPELL = {
  name: "spell",
  noun: "a spell",
  fields: (key, spell) => [
    textField("Spell", `${key}.name`, { value: spell.name, required: true }),
    numberField("Seconds to cast", `${key}.seconds`, [0, 604800], {
      value: secondsOf(spell),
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
  read: (typed, given) => ({
    name: typed.name,
    ...(Number(typed.seconds) === secondsOf(given)
      ? { casting_seconds: given.casting_seconds ?? 1, casting_rounds: given.casting_rounds }
      : { casting_seconds: Number(typed.seconds) }),
    difficulty: Number(typed.difficulty),
    kind: typed.kind === (given.kind ?? "magic") ? given.kind : typed.kind === "miracle" ? "miracle" : "magic",
    ignores_armor: typed.ignores_armor ? true : given.ignores_armor && false,
    ...Object.fromEntries(["skill", "damage", "healing", "effect"].map((name) => [name, textIn(typed[name])])),
  }),
};
