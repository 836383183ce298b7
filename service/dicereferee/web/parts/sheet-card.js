// A sheet, to be read.
import { element } from "./dom.js";
import { counted, dotted, duration } from "./words.js";

/** @param {Api<"Item">[]} [items] */
export const itemsInWords = (items = []) =>
  items.map(({ name, quantity = 1 }) => (quantity === 1 ? name : `${name} ×${quantity}`)).join(", ");

/** @param {{penalty_dice?: number, conditions?: (Api<"LastingCondition"> & {ends_in_round?: number})[]}} sufferer */
export const ailments = ({ penalty_dice: wounds, conditions = [] }) => [
  wounds && `−${wounds}D for wounds`,
  ...conditions.map(({ name, penalty_dice: dice, ends_in_round: round }) =>
    [name, dice && `−${dice}D`, round && `until round ${round}`].filter(Boolean).join(" "),
  ),
];

/** @param {Api<"Sheet">} sheet */
export const healthOf = (sheet) =>
  dotted(
    `${sheet.body_points} of ${sheet.max_body_points} body points`,
    sheet.character_points && `${sheet.character_points} CP`,
    sheet.fate_points && `${sheet.fate_points} FP`,
    sheet.purse,
    ...ailments(sheet),
  );

/** @type {(name: string, ...remarks: unknown[]) => string} */
const remarked = (name, ...remarks) =>
  remarks.some(Boolean) ? `${name} (${remarks.filter(Boolean).join(", ")})` : name;

/** @type {(item: Api<"Item">) => string} By this the service tells it from others of its name. */
export const nameInFull = ({ name, damage, soak }) =>
  remarked(
    name,
    damage && !name.includes(damage) && `damage ${damage}`,
    soak && !name.includes(soak) && `soak ${soak}`,
  );

/** @param {Api<"Item">[]} [items] */
export const namesToPartWith = (items = []) => [...new Set(items.filter((one) => !one.natural).map(nameInFull))];

/** @param {Api<"Item">} item */
export const itemInFull = ({ wear_pips: wear, ...item }) =>
  remarked(itemsInWords([{ ...item, name: nameInFull(item) }]), wear && `worn −${wear}`, item.stowed && "stowed");

/** @param {Partial<Api<"Sheet"> & Pick<Api<"Combatant">, "weapons" | "armor">>} one */
export function sheetCard(one) {
  const codes = (named = {}) =>
    Object.entries(named)
      .map((pair) => pair.join(" "))
      .join(", ");
  const spells = one.spells?.map((spell) => {
    const seconds = spell.casting_seconds + 5 * (spell.casting_rounds ?? 0);
    return `${spell.name} (${duration(seconds)}, difficulty ${spell.difficulty})${spell.effect ? `: ${spell.effect}` : ""}`;
  });
  const lines = {
    Attributes: codes(one.attributes),
    Skills: codes(one.skills),
    Weapons: one.weapons?.map((weapon) => weapon.name ?? weapon.id).join(", "),
    Armour: one.armor,
    Spells: spells?.join(", "),
    Items: one.items?.map(itemInFull).join(", "),
    Purse: one.purse,
    Move: `${one.move ?? 10} m`,
    Points: `${counted(one.character_points ?? 0, "Character Point")}, ${counted(one.fate_points ?? 0, "Fate Point")}`,
    Notes: one.notes?.join(" · "),
  };
  return element(
    "dl",
    {},
    Object.entries(lines).flatMap(([name, text]) => (text ? [element("dt", {}, name), element("dd", {}, text)] : [])),
  );
}
