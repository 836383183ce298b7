// What a person may say of one roll: points to spend, the GM's modifiers, and the table's own dice.
import { element } from "./dom.js";
import { checkField, numberField, numberIn, selectField, textField, under } from "./fields.js";

const FACES = { pattern: "[1-6, ]*", title: "Faces from 1 to 6, such as 3 5 2.", inputmode: "numeric", size: 8 };

/**
 * @param {string} legend
 * @param {string} name
 * @param {{character_points?: number, fate_points?: number}} [roller]
 * @param {boolean} [maySet] Whether this person may say more than the points to spend.
 */
export function throwFields(legend, name, { character_points: points = 0, fate_points: fate = 0 } = {}, maySet = true) {
  if (!maySet && !points && !fate) return undefined;
  return element(
    "fieldset",
    { key: name, class: "throw" },
    element("legend", {}, legend),
    points > 0 && selectField("Character Points", `${name}.points`, ["0", "1", "2"].slice(0, points + 1)),
    fate > 0 && checkField("Fate Point", `${name}.fate`),
    maySet && [
      numberField("Dice ±", `${name}.dice`, [-20, 20]),
      numberField("Pips ±", `${name}.pips`, [-99, 99]),
      numberField("Table's total", `${name}.total`, [0, 10000]),
      textField("Or its plain dice", `${name}.plain`, FACES),
      textField("and Wild Die", `${name}.wild`, FACES),
      points > 0 && textField("and the points' dice", `${name}.spent`, FACES),
    ],
  );
}

/** @param {Api<"EncounterView"> | Api<"CampaignView">} view */
export const mayThrow = (view) => view.you === "gm" || view.table_dice === "anyone";

/**
 * @param {Fields} fields
 * @param {string} name
 * @returns {Api<"Throw"> | undefined}
 */
export function throwIn(fields, name) {
  const { points, fate, dice, pips, total, plain, wild, spent } = under(fields, name);
  const faces = (text = "") => [...text.replace(/\D/g, "")].map(Number);
  if (total && (plain || wild || spent)) throw new Error("Give the table's total or its dice, not both.");
  // A point's die is thrown again after each 6.
  const thrown = (spent ?? "")
    .replace(/\D/g, "")
    .match(/6*[1-5]|6+/g)
    ?.map(faces);
  const given = {
    character_points: Number(points) || undefined,
    fate_point: fate ? true : undefined,
    bonus_dice: Number(dice) > 0 ? Number(dice) : undefined,
    penalty_dice: Number(dice) < 0 ? -Number(dice) : undefined,
    bonus_pips: Number(pips) || undefined,
    total: numberIn(total),
    faces: plain || wild || spent ? { plain: faces(plain), wild: faces(wild), character_points: thrown } : undefined,
  };
  return Object.values(given).some((value) => value !== undefined) ? given : undefined;
}
