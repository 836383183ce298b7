// Where a seat stands in any game, in a few words: for the tab's title, the table's bar and My games.
import { listed } from "./words.js";

/** @import {AnyView as View} from "../client/routes.js" */
/** @typedef {Api<"SkirmishView"> | Api<"EncounterView"> | Api<"CampaignView">} WithPlayers */

/** @type {(view: WithPlayers, one: {player?: string}) => boolean} A player who has nobody left has no name in the view. */
export const isOwn = (view, { player }) => player !== undefined && player === view.player;

/** @type {(view: WithPlayers, one: {player?: string, bot?: string}) => boolean} */
export const plays = (view, one) => isOwn(view, one) || (view.you === "gm" && !one.player && !one.bot);

/** @type {(view: Api<"SkirmishView"> | Api<"EncounterView">) => (Api<"SkirmishFighter"> | Api<"Combatant">)[]} */
export const everyoneIn = (view) => ("fighters" in view ? view.fighters : view.combatants);

/** @param {View} view */
export const isOver = (view) => "phase" in view && view.phase === "finished";

/** @type {(view: Api<"MeleeView">) => boolean} Someone who declines never seals. */
export const wasCalledOff = (view) =>
  Boolean(view.proof_root && view.ended_by === "concession" && !view.last_round && view.proof_seals?.length !== 2);

/** @param {View} view */
export function titleOf(view) {
  if ("party" in view) return view.name;
  if ("first" in view) return `${view.first.name} against ${view.second.name}`;
  if ("fighters" in view) return [...new Set(view.fighters.map((one) => one.side))].join(" against ");
  const names = view.combatants.map((one) => one.name);
  return `${names.slice(0, 3).join(", ")}${names.length > 3 ? ` and ${names.length - 3} more` : ""}`;
}

/** @param {View} view */
export function roleIn(view) {
  if (view.you === "spectator") return "watching";
  if (view.you === "gm") return "as the GM";
  return `as ${"first" in view ? view[view.you === "first" ? "first" : "second"].name : (view.player ?? "a player")}`;
}

/** @param {View} view */
export function isYourMove(view) {
  if ("party" in view) return view.awaited.some((one) => (one.player ? isOwn(view, one) : view.you === "gm"));
  if (!("combatants" in view)) return view.allowed_moves.some((move) => ["declare", "respond", "pass"].includes(move));
  if (view.you !== "gm") return view.allowed_moves.some((move) => move === "declare" || move === "pass");
  // The GM may move for anyone, but is not awaited for a player who has joined.
  const isLeftToGm = (/** @type {Api<"Combatant">} */ { player }) =>
    !view.players.some(({ name, seated }) => seated && name === player);
  return view.phase === "awaiting_initiative" || awaitedIn(view).some(isLeftToGm);
}

/** @param {View} view */
export function standingOf(view) {
  if ("party" in view)
    return view.encounter_id ? "A fight is under way" : isYourMove(view) ? "Your move" : `Day ${view.day}`;
  if (isOver(view)) return outcome(view);
  if (isYourMove(view)) return "Your move";
  const you = "first" in view ? view.you : view.player;
  if ("awaited" in view && view.awaited?.some((one) => one === you)) return "Your move: open it, so that it can begin";
  const names = namesAwaited(view);
  return `Waiting for ${names.length > 3 ? `${names.length} others` : listed(names) || "the GM"}`;
}

/** @param {Api<"EncounterView">} view */
export const awaitedIn = (view) => view.combatants.filter(({ id }) => id === view.turn || view.to_declare.includes(id));

/** @param {Exclude<View, Api<"CampaignView">>} view */
function namesAwaited(view) {
  if ("combatants" in view) return awaitedIn(view).map(({ name }) => name);
  if ("first" in view) return (view.awaited ?? [view.to_move ?? "first"]).map((side) => view[side].name);
  return view.to_move
    ? view.fighters.filter(({ id }) => id === view.to_move).map(({ name }) => name)
    : (view.awaited ?? []);
}

/** @param {Exclude<View, Api<"CampaignView">>} view */
function outcome(view) {
  if ("combatants" in view) return "Over";
  if ("fighters" in view) return view.winner ? `${view.winner} won` : "Over, with no winner";
  if (wasCalledOff(view)) return "Called off";
  return view.winner ? `${view.winner === view.you ? "You" : view[view.winner].name} won` : "A draw";
}

/**
 * How a player's own fighters are doing.
 * @param {View} view
 */
export function ownFighters(view) {
  if ("first" in view || "party" in view || view.you !== "player") return [];
  const own = everyoneIn(view).filter((one) => isOwn(view, one));
  if (!own.length) return ["You have no fighter here, and are watching"];
  if (own.length > 2) return [`${own.filter((one) => one.in_fight).length} of your ${own.length} are standing`];
  return own.map((one) => {
    const left = "hit_points" in one ? one.hit_points - one.hits_taken : one.body_points;
    return `${one.name} ${one.in_fight ? `has ${left} left` : "has fallen"}`;
  });
}
