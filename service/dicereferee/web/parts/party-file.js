// What can become a campaign: a file that was saved, or the party that this browser kept before there were campaigns.
import { heldSeats, seatName } from "./games.js";
import { unlessNoSuchSeat } from "./rematches.js";
import { referee } from "./service.js";
import { drop, loadAll, save } from "./storage.js";

/** @typedef {import("../client/routes.js").Body<"/campaigns">} NewCampaign */
/** @typedef {{key: string, shelf: string, at: number, sheet: Api<"Sheet">, fight?: string, combatant?: string}} Entry */

/** @returns {Entry[]} */
export const keptSheets = () => loadAll("sheet:").sort((one, other) => one.at - other.at);

/** Fetches the kept sheets' wounds, points and arrows from the fights that they were last in. */
export async function catchUpKeptSheets() {
  for (const entry of keptSheets()) {
    const gm = heldSeats(entry.fight ?? "none").find((held) => seatName(held) === "gm");
    const fought =
      gm && (await referee.get(`/encounters/${gm.game}/sheets`, { token: gm.token }).catch(unlessNoSuchSeat));
    const sheet = fought?.sheets[fought.combatants.findIndex((id) => id.startsWith(String(entry.combatant)))];
    if (sheet) save(`sheet:${entry.key}`, { ...entry, sheet });
  }
}

/** @param {(asked: Partial<NewCampaign>) => Promise<unknown>} create */
export async function moveKeptSheets(create) {
  await catchUpKeptSheets();
  const entries = keptSheets();
  const on = (/** @type {string} */ shelf) => entries.filter((one) => one.shelf === shelf).map(({ sheet }) => sheet);
  await create(fromAPartyFile({ party: on("party"), bestiary: on("bestiary") }));
  for (const name of ["filed", ...entries.map(({ key }) => `sheet:${key}`)]) drop(name);
}

/**
 * @param {string} text An export, or a party file.
 * @returns {Partial<NewCampaign>}
 */
export function campaignIn(text) {
  try {
    const file = JSON.parse(text);
    return file.name ? file : fromAPartyFile(file);
  } catch {
    throw new Error("That is neither an exported campaign nor a saved party. To read stat blocks, paste them.");
  }
}

/**
 * There, a hero's player went by the hero's name unless given another, and two heroes could share a name.
 * @param {{party: Api<"Sheet">[], bestiary: Api<"Sheet">[]}} file
 */
function fromAPartyFile({ party, bestiary }) {
  const taken = new Set();
  const apart = party.map((sheet) => {
    let { name } = sheet;
    for (let number = 2; taken.has(name.trim().toLowerCase()); number++) name = `${sheet.name.slice(0, 95)} ${number}`;
    taken.add(name.trim().toLowerCase());
    return { player: name, ...sheet, name };
  });
  return { party: apart, bestiary };
}
