// A rematch begins with the tokens of the game before it. From then on, its seats are its own.
import { idOf, Problem } from "../client/index.js";
import { asHeld } from "./games.js";
import { referee } from "./service.js";
import { everyoneIn } from "./standing.js";

/** @typedef {import("./games.js").Held} Held */

/**
 * The seat in a game's rematch, which is asked for if need be. A token that works there is never written over.
 * @param {Held} held
 * @param {Api<"MeleeView"> | Api<"SkirmishView">} view
 * @returns {Promise<Held>}
 */
export async function rematchSeat(held, view) {
  const there = view.rematch_id && asHeld({ game: view.rematch_id, token: held.token });
  if (there && (await referee.seat(there.game, there.token).refresh().catch(unlessNoSuchSeat))) return there;
  if (view.you === "spectator") return seatIn(view.rematch_id ?? "", held);
  const next = await referee.seat(view, held.token).post("rematch", {}).catch(sayIfNotSeatedThere);
  const [before, now] = [view, next].map((one) => ("fighters" in one ? everyoneIn(one).flatMap(playerOf) : []));
  return { ...seatIn(idOf(next), held), leftOut: [...new Set(before)].filter((name) => !now.includes(name)) };
}

/** @type {(error: unknown) => never} */
function sayIfNotSeatedThere(error) {
  if (!(error instanceof Problem && error.code === "invalid_token")) throw error;
  throw new Error("This link has no seat in the rematch. Ask for the rematch's own link.");
}

const playerOf = (/** @type {{player?: string}} */ { player }) => player ?? [];

/** @type {(game: string, earlier: Held) => Held} */
const seatIn = (game, { token, gm, spectator, invites }) => ({
  game,
  token,
  gm,
  spectator,
  invites: asHeld({ game, token })?.invites ?? invites,
});

/**
 * @param {string} rematch
 * @param {string} token Any of the game before it.
 */
export const isDeleted = (rematch, token) =>
  referee
    .seat(rematch, token)
    .peek()
    .then(
      () => false,
      (error) => Boolean(error.isGone),
    );

/** @param {unknown} error */
export function unlessNoSuchSeat(error) {
  if (!(error instanceof Problem && (error.isGone || error.code === "invalid_token"))) throw error;
  return undefined;
}
