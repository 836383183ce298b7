// Plays the game again from the proved dice and the moves. verify/replay.py is its twin.
import { areSame, insist } from "./records.js";
import { bestSet, hashOf, isInFight, lead } from "./story.js";
import { Tally } from "./tally.js";

/** @import {Entry, Glimpse, Story} from "./story.js" */

const EXCHANGES = ["melee", "shot", "void"];

/** Making one makes every check. */
export class Replay {
  /** @type {Set<number>} The rolls that were shown, to all or to this seat. */
  shown = new Set();
  /** @type {Set<number>} */
  #due = new Set();
  /** @type {Map<string, number>} How many dice a fighter rolled, where no view says how many they have. */
  #unvouched = new Map();
  #log;
  #exchanges;
  #rolls;
  #terms;
  #tally;

  /**
   * @param {Entry[]} log
   * @param {Story} story With only the hands of the token whose proof it is.
   * @param {Map<number, number[] | undefined>} rolls Each that the proof lists, with its faces if it is opened.
   */
  constructor(log, { terms = [], lines = {}, glimpses = [], hands = [] }, rolls) {
    insist(terms.length === 1, "The views are not all of one game, on the same terms.");
    this.#log = log;
    this.#exchanges = log.filter(({ type }) => EXCHANGES.includes(type));
    this.#rolls = rolls;
    this.#terms = terms[0];
    this.#checkTheNumbering();
    const isAsTold = Object.entries(lines).every(([line, hash]) => log[+line - 1] && hashOf(log[+line - 1]) === hash);
    insist(
      isAsTold && glimpses.every(({ line }) => line >= 0 && line <= log.length),
      "The record is not what the views showed.",
    );
    this.#tally = new Tally(log, glimpses);
    for (const [number, entry] of this.#exchanges.entries()) this.#play(entry, 2 * number);
    const isConceded = this.#checkTheEnding(glimpses) === "concession";
    for (const seen of glimpses) this.#checkTheExchangeIn(seen, isConceded);
    for (const { line, fighter, faces } of hands) {
      const roll = 2 * this.#exchangesBy(line);
      insist(
        areSame(this.#hand(roll, fighter, "fighting", line, true), faces),
        `Roll ${roll} was not ${faces.join(" ")}, as you were shown.`,
      );
    }
    const listsThem = rolls.size === this.#due.size && [...this.#due].every((roll) => rolls.has(roll));
    insist(listsThem, "The proof does not list exactly the rolls that the game made.");
  }

  /** A service that could number the exchanges as it liked could choose among the rolls. */
  #checkTheNumbering() {
    let exchanges = 0;
    const { opener } = this.#terms;
    for (const [place, { number, type, exchange, melee, shot, fighter }] of this.#log.entries()) {
      const isInOrder = number === place + 1 && exchange === (EXCHANGES.includes(type) ? exchanges++ : undefined);
      insist(isInOrder, "The lines and the exchanges are not numbered in order, with none missing.");
      insist(
        Boolean(melee) === (type === "melee") && Boolean(shot) === (type === "shot"),
        `Line ${number} is not what its type says.`,
      );
      insist(!opener || (fighter === opener) === (number % 2 === 1), `Round ${number} has the wrong attacker.`);
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} roll
   */
  #play({ number: line, fighter: attacker = "", target: defender = "", melee, shot }, roll) {
    const canFight = (/** @type {string} */ who) =>
      who && this.#tally.isPresent(who, line) && !this.#falls(who, line, 0);
    insist(
      attacker !== defender && canFight(attacker) && canFight(defender),
      `Line ${line} has someone who cannot fight.`,
    );
    const unless = `Exchange ${roll / 2} does not follow from the proved dice and the moves.`;
    if (shot) {
      const shooting = this.#hand(roll, attacker, "shooting", line, true);
      insist(
        areSame(shot, { ...volley(shooting, this.#hand(roll + 1, defender, "dodging", line, true)), text: shot.text }),
        unless,
      );
    } else if (melee)
      insist(areSame(melee, { ...melee, ...this.#clash(line, attacker, defender, melee, roll) }), unless);
    else this.#hand(roll, attacker, "fighting", line, false);
  }

  /**
   * @param {number} line
   * @param {string} attacker
   * @param {string} defender
   * @param {NonNullable<Entry["melee"]>} told
   * @param {number} roll
   */
  #clash(line, attacker, defender, { claim, response, defender_faces: toldOfDefender }, roll) {
    const [isChallenged, rules] = [response === "challenge", this.#terms.house_rules];
    const faces = this.#hand(roll, attacker, "fighting", line, isChallenged);
    insist(
      claim.count <= (faces.length || (this.#tally.standing(attacker, line)?.fighting ?? Infinity)),
      `Line ${line} has an impossible claim.`,
    );
    const attacker_set = isChallenged ? bestSet(faces) : claim;
    const isHeld = faces.filter((face) => face === claim.face).length >= claim.count;
    const lied = isChallenged ? !(rules.true_claim === "held" ? isHeld : lead(claim, attacker_set) === 0) : undefined;
    const hits = { attacker: Number(lied === true), defender: Number(lied === false) };
    // If no view says how near to falling the loser was, the record has to.
    const felled = isChallenged && (this.#falls(lied ? attacker : defender, line, 1) ?? !toldOfDefender);
    const comesToBlows = !felled && !(lied && rules.caught_liar === "round_ends");
    const defender_faces = comesToBlows ? this.#hand(roll + 1, defender, "fighting", line, true) : undefined;
    const defender_set = defender_faces && bestSet(defender_faces);
    if (defender_set && lead(attacker_set, defender_set))
      hits[lead(attacker_set, defender_set) > 0 ? "defender" : "attacker"] +=
        1 + Math.abs(attacker_set.count - defender_set.count);
    return { attacker_set, lied, hits, attacker_faces: isChallenged ? faces : undefined, defender_faces, defender_set };
  }

  /**
   * Whether so many more hits would fell someone, just before that line.
   * @param {string} who
   * @param {number} line
   * @param {number} hits
   */
  #falls(who, line, hits) {
    const standing = this.#tally.standing(who, line - 1);
    return standing && !isInFight({ ...standing, hits_taken: standing.hits_taken + hits });
  }

  /**
   * The faces of a roll that the game made. One that was shown has to be opened; any other may have none.
   * @param {number} roll
   * @param {string} who
   * @param {"fighting" | "shooting" | "dodging"} number
   * @param {number} line
   * @param {boolean} wasShown
   */
  #hand(roll, who, number, line, wasShown) {
    this.#due.add(roll);
    const faces = this.#rolls.get(roll);
    insist(faces || !wasShown, `Roll ${roll} was shown, but the proof has no secret for it.`);
    if (!faces) return [];
    if (wasShown) this.shown.add(roll);
    const [standing, stretch] = [this.#tally.standing(who, line), `${number} ${this.#tally.stretch(who, line)}`];
    if (!this.#unvouched.has(stretch)) this.#unvouched.set(stretch, faces.length);
    const dice = standing ? standing[number] : this.#unvouched.get(stretch);
    insist(faces.length === dice, `Roll ${roll} has ${faces.length} of the ${dice} dice that its fighter has.`);
    return faces;
  }

  /** @param {number} line */
  #exchangesBy(line) {
    return this.#exchanges.findLastIndex(({ number }) => number <= line) + 1;
  }

  /**
   * @param {Glimpse} seen
   * @param {boolean} isConceded
   */
  #checkTheExchangeIn({ line, parties, claim }, isConceded) {
    if (!parties) return;
    const number = this.#exchangesBy(line);
    const entry = this.#exchanges.at(number);
    const isSame = entry
      ? !entry.shot &&
        areSame(parties, [entry.fighter, entry.target]) &&
        (!claim || !entry.melee || areSame(claim, entry.melee.claim))
      : isConceded;
    insist(isSame, `Exchange ${number} is not what a view showed of it.`);
    this.#hand(2 * number, parties[0] ?? "", "fighting", line, false);
  }

  /** @param {Glimpse[]} glimpses */
  #checkTheEnding(glimpses) {
    const endings = glimpses.filter(({ ended_by }) => ended_by);
    insist(endings.length, "None of the views is that of the finished game.");
    const [{ most_turns, opener }, log] = [this.#terms, this.#log];
    const turns = log.filter(({ type }) => type === "pass" || EXCHANGES.includes(type)).length;
    for (const seen of endings) {
      const { ended_by, winner, line } = seen;
      const fighters = new Map(glimpses.slice(0, glimpses.indexOf(seen) + 1).flatMap((one) => one.fighters));
      const sides = [...new Set([...fighters.values()].flatMap((one) => (one && isInFight(one) ? one.side : [])))];
      const follows =
        sides.length < 2
          ? ended_by === "defeat" && winner === sides[0]
          : ended_by === "round_limit" || ended_by === "turn_limit"
            ? turns === most_turns && !winner
            : ended_by === (winner ? "concession" : "gm");
      // A seat may be replaced after the end.
      const isLast = log.slice(line).every(({ type }) => type === "seat") && turns <= most_turns;
      const isSame = ended_by === endings[0].ended_by && winner === endings[0].winner;
      insist(follows && isLast && isSame, "The game's ending does not follow from its record.");
    }
    // Unless it was conceded before it began, a melee had rolled for its next round.
    if (opener && endings[0].ended_by === "concession" && (this.#rolls.size || turns))
      this.#hand(2 * turns, log.at(-1)?.target ?? opener, "fighting", turns, false);
    return endings[0].ended_by;
  }
}

/**
 * @param {number[]} attacker_faces
 * @param {number[]} defender_faces
 */
function volley(attacker_faces, defender_faces) {
  const options = [...new Set(attacker_faces.filter((face) => defender_faces.includes(face)))]
    .map((face) => ({ face, damage: attacker_faces.filter((other) => other === face).length }))
    .sort((one, other) => other.damage - one.damage || other.face - one.face);
  return { attacker_faces, defender_faces, options, damage: options[0]?.damage ?? 0, pick: options[0]?.face };
}
