// Each fighter's numbers at any line of the log, as the views and the log's hits have them. verify/tally.py is its twin.
import { areSame, insist } from "./records.js";

/** @import {Entry, Glimpse, Standing} from "./story.js" */

/** A fighter's numbers stand from one of the GM's corrections to the next. Any view from that stretch gives them. */
export class Tally {
  /** @type {Map<string | undefined, {line: number, corrections: number, hits: number}[]>} Running totals. */
  #totals = new Map();
  /** @type {Map<string, Standing>} For each stretch, without the hits that the log accounts for. */
  #shown = new Map();
  /** @type {Map<string | undefined, number>} */
  #joins = new Map();
  /** @type {Map<string | undefined, number>} */
  #leaves = new Map();

  /**
   * @param {Entry[]} log
   * @param {Glimpse[]} glimpses
   */
  constructor(log, glimpses) {
    for (const { type, number, fighter, target, melee, shot } of log) {
      if (type === "join") this.#joins.set(fighter, number);
      if (type === "leave") this.#leaves.set(fighter, number);
      if (type === "correct" || melee) this.#add(fighter, number, melee ? 0 : 1, melee?.hits.attacker ?? 0);
      if (melee || shot) this.#add(target, number, 0, melee?.hits.defender ?? shot?.damage ?? 0);
    }
    const everyone = new Set([
      ...glimpses.flatMap((seen) => seen.fighters.map(([who]) => who)),
      ...log.flatMap((one) => [one.fighter, one.target]),
    ]);
    /** @type {Map<string, Standing | null>} */
    const inView = new Map();
    for (const { line, fighters } of glimpses) {
      for (const [who, standing] of fighters) inView.set(who, standing);
      for (const who of everyone) if (who !== undefined) this.#note(who, line, inView.get(who));
    }
  }

  /** @type {(who: string, line: number) => boolean} */
  isPresent = (who, line) => (this.#joins.get(who) ?? 0) <= line && line < (this.#leaves.get(who) ?? Infinity);

  /** @type {(who: string, line: number) => string} */
  stretch = (who, line) => `${this.#total(who, line).corrections} ${who}`;

  /**
   * Just after that line. Nothing if no view is from that stretch.
   * @param {string} who
   * @param {number} line
   */
  standing(who, line) {
    const shown = this.#shown.get(this.stretch(who, line));
    return shown && { ...shown, hits_taken: shown.hits_taken + this.#total(who, line).hits };
  }

  /** @type {(who: string | undefined, line: number) => {corrections: number, hits: number}} */
  #total = (who, line) => this.#totals.get(who)?.findLast((one) => one.line <= line) ?? { corrections: 0, hits: 0 };

  /**
   * @param {string | undefined} who
   * @param {number} line
   * @param {number} corrections
   * @param {number} hits
   */
  #add(who, line, corrections, hits) {
    const [totals, before] = [this.#totals.get(who) ?? [], this.#total(who, line)];
    totals.push({ line, corrections: before.corrections + corrections, hits: before.hits + hits });
    this.#totals.set(who, totals);
  }

  /**
   * @param {string} who
   * @param {number} line
   * @param {Standing | null | undefined} standing
   */
  #note(who, line, standing) {
    insist(Boolean(standing) === this.isPresent(who, line), "A view does not have the fighters that the log has.");
    if (!standing) return;
    const [stretch, { corrections, hits }] = [this.stretch(who, line), this.#total(who, line)];
    const rest = { ...standing, hits_taken: standing.hits_taken - hits };
    // Only a correction heals.
    const agrees = areSame(this.#shown.get(stretch) ?? rest, rest) && (corrections || !rest.hits_taken);
    insist(agrees, `The numbers or the hits of ${who} do not follow from the log and the other views.`);
    this.#shown.set(stretch, rest);
  }
}
