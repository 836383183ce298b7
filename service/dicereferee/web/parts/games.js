// The seats that this browser holds. One is forgotten only when the person asks.
import { sha256 } from "../client/sha256.js";
import { isOver, roleIn, standingOf, titleOf } from "./standing.js";
import { drop, dropAll, load, loadAll, save } from "./storage.js";
import { moment } from "./words.js";

/**
 * @typedef {object} Held
 * @property {string} game
 * @property {string} token
 * @property {string} [title]
 * @property {string} [role]
 * @property {string} [standing] Whose move it was, or who had won, when the game was last seen.
 * @property {boolean} [over]
 * @property {boolean} [gone] Deleted, expired, or given to someone else.
 * @property {string} [ended] When, in words.
 * @property {string} [rematch] The id of the game that follows.
 * @property {string[]} [leftOut] In a rematch, the last game's players who have no fighter in it.
 * @property {boolean} [hasKeptLink] In a campaign, whether the person has said that they have their lasting link.
 * @property {number} [at] When it was first held.
 * @property {string} [gm] The token with which the host of a duel cancels it, or invites again.
 * @property {string} [spectator]
 * @property {Record<string, string>} [invites] Those that this browser has issued, by the seat or the player.
 * @property {string} [joinedBy] The invitation that this seat was taken with.
 * @property {import("../client/witness.js").Kept} [proof]
 */

/**
 * An own token does not say which seat it holds.
 * @param {Pick<Held, "token">} held
 */
export const seatName = ({ token }) =>
  token.startsWith("own.") ? `own-${sha256(token).slice(0, 8)}` : token.split(".")[0];
/** @param {Pick<Held, "game" | "token">} held */
const entry = (held) => `seat:${held.game}:${seatName(held)}`;
/** @param {Pick<Held, "game" | "token">} held */
export const addressOf = (held) => `#game=${held.game}&as=${seatName(held)}`;

/** @returns {Held[]} Newest first. */
export const heldSeats = (game = "") => loadAll(`seat:${game}`).sort((one, other) => other.at - one.at);

/**
 * Adds to what is known of a seat, and returns it all.
 * @param {Held} held
 * @returns {Held}
 */
export function hold(held) {
  const before = load(entry(held));
  const after = { at: Date.now(), ...before, ...held };
  if (JSON.stringify(after) !== JSON.stringify(before)) save(entry(held), after);
  return after;
}

/**
 * @param {Pick<Held, "game" | "token">} held
 * @returns {Held | undefined}
 */
export const asHeld = (held) => load(entry(held));

/**
 * Notes what a seat has just seen. One that was forgotten in another tab stays forgotten.
 * @param {Pick<Held, "game" | "token">} seat
 * @param {import("../client/routes.js").AnyView} view
 * @param {boolean} isNews Whether it has only now happened.
 */
export function noteStanding(seat, view, isNews) {
  const over = isOver(view);
  for (const held of heldSeats(seat.game)) {
    const ended = over ? (held.ended ?? `ended ${isNews ? "" : "before "}${moment(Date.now())}`) : undefined;
    const rematch = "rematch_id" in view ? view.rematch_id : undefined;
    const own = held.token === seat.token && { role: roleIn(view), standing: standingOf(view), gone: undefined };
    // Seats may see different combatants, so each has its own title.
    hold({ ...held, over, ended, rematch, ...(own && { ...own, title: titleOf(view) }) });
  }
}

/** @param {Held} held */
export function forget(held) {
  drop(entry(held));
  if (!heldSeats(held.game).length) dropAll(`draft:${held.game}`);
}

/** @param {Held} held */
export function open(held) {
  location.hash = addressOf(hold(held));
}

/**
 * A fragment is never sent to a server, so what is in it stays out of every log.
 * @param {Record<string, string | undefined>} fields
 */
export function linkWith(fields) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${new URL("../..", import.meta.url)}#${new URLSearchParams(given)}`;
}
