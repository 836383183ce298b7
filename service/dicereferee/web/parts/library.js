// The party and the bestiary: sheets that this browser keeps.
import { newKey, Problem } from "../client/index.js";
import { heldSeats, seatName } from "./games.js";
import { areSame } from "./merge.js";
import { referee } from "./service.js";
import { drop, load, loadAll, save } from "./storage.js";

/** @typedef {"party" | "bestiary"} Shelf */
/** @typedef {Api<"Sheet">} Sheet */
/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {Shelf} shelf
 * @property {number} at
 * @property {Sheet} sheet
 * @property {string} [fight] The sheet follows this encounter, until something else changes it.
 * @property {string} [combatant] How its id there begins.
 * @property {boolean} [hasLeft] It has been taken out of that fight, and so is free while the fight goes on.
 */

export const SHELVES = /** @type {const} */ (["party", "bestiary"]);

/**
 * @param {Shelf} [shelf]
 * @returns {Entry[]}
 */
export const shelved = (shelf) =>
  loadAll("sheet:")
    .filter((entry) => !shelf || entry.shelf === shelf)
    .sort((one, other) => one.at - other.at);

/** @type {(entry: Pick<Entry, "key">) => Entry | undefined} */
export const asKept = ({ key }) => load(`sheet:${key}`);
/** @param {Entry} entry */
export const keep = (entry) => save(`sheet:${entry.key}`, entry);
/** @param {Entry} entry */
export const discard = (entry) => drop(`sheet:${entry.key}`);

/**
 * @param {Shelf} shelf
 * @param {Sheet} sheet
 * @returns {Entry}
 */
export function shelve(shelf, sheet) {
  // Or the browser may clear its storage when it likes. Plain HTTP cannot ask.
  navigator.storage?.persist?.().catch(() => {});
  const entry = { key: newKey(), shelf, sheet, at: (shelved().at(-1)?.at ?? 0) + 1 };
  keep(entry);
  return entry;
}

/**
 * Makes a change to the latest copies of these sheets. If one changes meanwhile, the change is made again, to that.
 * @param {Entry[]} entries
 * @param {(sheets: Sheet[]) => Promise<Sheet[] | undefined>} change With no sheets, nothing is kept.
 */
export async function amend(entries, change) {
  for (;;) {
    await bringHome(entries);
    const before = entries.map((entry) => {
      const latest = asKept(entry);
      if (!latest) throw new Error(`${entry.sheet.name}'s sheet has been deleted meanwhile.`);
      if (isFighting(latest)) throw new Error(`${entry.sheet.name} is in a fight now. End that first.`);
      return latest;
    });
    const sheets = await change(before.map(({ sheet }) => sheet));
    if (!sheets) return;
    if (!areSame(before, entries.map(asKept))) continue;
    for (const [place, entry] of before.entries()) keep({ ...entry, sheet: sheets[place], fight: undefined });
    return;
  }
}

/**
 * The sheet as the service writes it. Upkeep with no events checks a sheet and changes nothing.
 * @param {Sheet} asked
 */
export async function checked(asked) {
  const { sheet = asked, notes = [] } = await referee.post("/equipment/upkeep", { sheet: asked, events: [] });
  return { sheet, notes };
}

/** @param {Entry} entry */
const gmOf = ({ fight }) => (fight ? heldSeats(fight).find((held) => seatName(held) === "gm") : undefined);

/** @param {Entry} entry */
export const isFighting = (entry) => Boolean(gmOf(entry) && !gmOf(entry)?.over && !entry.hasLeft);

/** @type {(entry: Entry) => string} How each of a sheet's combatants' ids begins. */
export const idStem = ({ key }) => `hero_${key.slice(0, 8)}_`;

/** @type {(entry: Entry, id: string) => boolean} */
export const isSheetOf = (entry, id) => id === entry.combatant || id.startsWith(idStem(entry));

/** @param {Api<"EncounterView">} view As the GM sees it. */
export function noteLeavers(view) {
  for (const entry of following(view.encounter_id)) {
    const hasLeft = !view.combatants.some(({ id }) => isSheetOf(entry, id)) || undefined;
    if (hasLeft !== entry.hasLeft) keep({ ...entry, hasLeft });
  }
}

/** @param {string} game */
export const following = (game) => shelved("party").filter((entry) => entry.fight === game);

/**
 * Fetches these sheets' wounds, points and arrows from the fights that they follow.
 * @param {Entry[]} [entries]
 */
export async function bringHome(entries = shelved("party")) {
  const seats = new Map(entries.flatMap((entry) => gmOf(asKept(entry) ?? entry) ?? []).map((one) => [one.game, one]));
  for (const { game, token } of seats.values()) {
    /** @type {Entry[]} */
    let before;
    /** @type {Api<"Sheets"> | undefined} */
    let fetched;
    do {
      before = following(game);
      fetched = await referee.get(`/encounters/${game}/sheets`, { token, tries: 2 }).catch(unlessGone);
    } while (!areSame(before, following(game)));
    for (const entry of before) {
      const place = fetched?.combatants?.findIndex((id) => id.startsWith(String(entry.combatant)));
      const sheet = fetched?.sheets[place ?? -1];
      if (sheet && !areSame(sheet, entry.sheet)) keep({ ...entry, sheet });
    }
  }
}

/** @param {unknown} error */
function unlessGone(error) {
  if (!(error instanceof Problem && error.isGone)) throw error;
  return undefined;
}
