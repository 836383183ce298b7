// What a seat was shown of a melee or a skirmish, in one form and small enough to keep. verify/story.py is its twin.
import { areSame, asText, insist, read } from "./records.js";
import { sha256 } from "./sha256.js";

/** @import {Api} from "./routes.js" */
/** @typedef {Api<"SkirmishEntry">} Entry A melee's round is put in this form too. */
/** @typedef {{side: string, fighting: number, hit_points?: number, hits_taken: number, shooting?: number, dodging?: number}} Standing */
/** @typedef {{game: string, root?: string, house_rules: Api<"HouseRules">, most_turns: number, opener?: string}} Terms */
/**
 * @typedef {object} Glimpse One view.
 * @property {number} line How long the log was.
 * @property {[string, Standing | null][]} fighters Those who have changed since the last glimpse, or have gone.
 * @property {(string | undefined)[]} [parties] The attacker and the defender of the exchange under way.
 * @property {Api<"DiceSet">} [claim]
 * @property {string} [ended_by]
 * @property {string} [winner]
 */
/**
 * @typedef {object} Story
 * @property {Terms[]} [terms] What never changes in a game, as often as it was shown differently.
 * @property {string[][]} [sealsShown] The same for the seals.
 * @property {Record<number, string>} [lines] A hash of each line, by its number. Blank if it was told in two ways.
 * @property {Glimpse[]} [glimpses]
 * @property {{line: number, holder: string, fighter: string, faces: number[]}[]} [hands] One's own hidden dice.
 */

const MOST_TURNS = 1000;

const opponent = (/** @type {string} */ side) => (side === "first" ? "second" : "first");
export const hashOf = (/** @type {Entry} */ entry) => sha256(asText(entry)).slice(32);
export const isInFight = (/** @type {Standing} */ one) => one.hits_taken < (one.hit_points ?? Infinity);

/** @param {number[]} faces */
export function bestSet(faces) {
  const sets = faces.map((face) => ({ count: faces.filter((other) => other === face).length, face }));
  return sets.reduce((best, set) => (lead(set, best) > 0 ? set : best));
}

/** @type {(one: Api<"DiceSet">, other: Api<"DiceSet">) => number} Above 0 if the one is the stronger. */
export const lead = (one, other) => one.count - other.count || one.face - other.face;

/**
 * @param {unknown} line A round, or an entry of a skirmish's log.
 * @param {boolean} isMelee
 * @returns {Entry}
 */
export function asEntry(line, isMelee) {
  if (!isMelee) return read("SkirmishEntry", line);
  const melee = read("Round", line);
  const [{ round, attacker, hits, text }, target] = [melee, opponent(melee.attacker)];
  const bySeat = { [attacker]: hits.attacker, [target]: hits.defender };
  insist(areSame(melee.hits_by_seat, bySeat), `Round ${round} counts its hits in two ways.`);
  return { number: round, round, type: "melee", text, fighter: attacker, target, exchange: round - 1, melee };
}

/**
 * @param {Story} story
 * @param {Entry[]} entries
 * @returns {Story}
 */
export function withLines(story, entries) {
  const lines = { ...story.lines };
  for (const entry of entries) {
    const hash = hashOf(entry);
    lines[entry.number] = (lines[entry.number] ?? hash) === hash ? hash : "";
  }
  return { ...story, lines };
}

/**
 * @param {Story} story
 * @param {any} shown A view.
 * @param {string} holder Stands for the token, since a proof opens a hand only to the token that was shown it.
 * @returns {Story}
 */
export function withView(story, shown, holder) {
  const view = shown?.melee_id ? read("MeleeView", shown) : read("SkirmishView", shown);
  const { phase, claim, your_faces: faces, ended_by, winner } = view;
  const isInAnExchange = phase === "awaiting_claim" || phase === "awaiting_response";
  const { terms, line, latest, fighters, turn, target, agrees } =
    "melee_id" in view ? ofAMelee(view, isInAnExchange) : ofASkirmish(view);
  insist(
    agrees &&
      (phase === "finished") === Boolean(ended_by) &&
      (ended_by || !winner) &&
      (phase === "awaiting_response") === Boolean(claim) &&
      isInAnExchange === (target !== undefined) &&
      view.to_move === (claim ? target : turn) &&
      (!faces || isInAnExchange) &&
      areSame(view.your_best_set, faces && bestSet(faces)) &&
      latest.every(({ number }, place) => number === line - latest.length + place + 1),
    `The view of version ${view.version} contradicts itself.`,
  );
  const before = new Map((story.glimpses ?? []).flatMap((seen) => seen.fighters));
  /** @type {Glimpse["fighters"]} */
  const now = [...new Set([...before.keys(), ...fighters.keys()])].map((id) => [id, fighters.get(id) ?? null]);
  const changed = now.filter(([id, standing]) => !areSame(standing, before.get(id)));
  const glimpse = {
    line,
    fighters: changed,
    parties: isInAnExchange ? [turn, target] : undefined,
    claim,
    ended_by,
    winner,
  };
  return {
    ...withLines(story, latest),
    terms: withNew(story.terms, terms),
    sealsShown: withNew(story.sealsShown, view.proof_seals),
    glimpses: withNew(story.glimpses, glimpse),
    hands: withNew(story.hands, faces && { line, holder, fighter: turn ?? "", faces }),
  };
}

/** @type {<T>(list: T[] | undefined, one: T | undefined) => T[]} */
const withNew = (list = [], one = undefined) =>
  one === undefined || areSame(list.at(-1), one) ? list : [...list, one];

/**
 * @param {Api<"MeleeView">} view
 * @param {boolean} isInAnExchange
 */
function ofAMelee(view, isInAnExchange) {
  const { melee_id: game, proof_root: root, house_rules, max_rounds: most_turns, round, attacker, last_round } = view;
  const line = last_round?.round ?? 0;
  const isPlayedOut = view.ended_by === "defeat" || view.ended_by === "round_limit";
  /** @type {(side: "first" | "second") => [string, Standing]} */
  const standing = (side) => {
    const { fighting, hit_points, hits_taken } = view[side];
    return [side, { side, fighting, hit_points, hits_taken }];
  };
  return {
    terms: { game, root, house_rules, most_turns, opener: round % 2 ? attacker : opponent(attacker) },
    line,
    latest: last_round ? [asEntry(last_round, true)] : [],
    fighters: new Map([standing("first"), standing("second")]),
    turn: isInAnExchange ? attacker : undefined,
    target: isInAnExchange ? opponent(attacker) : undefined,
    agrees: round === line + (isPlayedOut ? 0 : 1),
  };
}

/** @param {Api<"SkirmishView">} view */
function ofASkirmish(view) {
  const { skirmish_id: game, proof_root: root, house_rules, log_length: line, latest, turn, target } = view;
  /** @type {Map<string, Standing>} */
  const fighters = new Map();
  for (const { id, side, fighting, hit_points, hits_taken, shooting, dodging } of view.fighters)
    fighters.set(id, { side, fighting, hit_points, hits_taken, shooting, dodging });
  const agrees =
    fighters.size === view.fighters.length &&
    view.fighters.every((one) => one.in_fight === isInFight(one)) &&
    (target === undefined || (fighters.has(turn ?? "") && fighters.has(target)));
  return { terms: { game, root, house_rules, most_turns: MOST_TURNS }, line, latest, fighters, turn, target, agrees };
}
