import { pause } from "./pause.js";
import { Problem } from "./problem.js";

/** @import {AnyView, Api} from "./routes.js" */
/** @typedef {{number: number, text: string}} Line */

/** Hands on each line of a game's story once and in order, and fetches those that no view brought. */
export class Narrator {
  #seat;
  #tell;
  #told;
  #length = 0;
  /** Resolves once every line of the views so far has been told. */
  caughtUp = Promise.resolve();

  /**
   * @param {import("./seat.js").Seat} seat
   * @param {(line: Line) => unknown} tell
   * @param {number} after
   */
  constructor(seat, tell, after) {
    this.#seat = seat;
    this.#tell = tell;
    this.#told = after;
  }

  /** @param {AnyView} view */
  seeView(view) {
    this.caughtUp = this.caughtUp.then(() => this.#tellUpTo(view));
  }

  /** @param {AnyView} view */
  async #tellUpTo(view) {
    const latest = "melee_id" in view ? latestOfMelee(view) : view.latest;
    const length = "melee_id" in view ? (latest.at(-1)?.number ?? 0) : view.log_length;
    // A story that has shrunk means that the store has lost moves, whose numbers will be used again.
    if (length < this.#length) this.#told = Math.min(this.#told, length);
    this.#length = length;
    if (length <= this.#told) return;
    const missed = latest[0]?.number <= this.#told + 1 ? [] : await this.#fetch();
    if (!missed) return;
    for (const line of [...missed, ...latest]) {
      if (line.number <= this.#told || line.number > length || this.#seat.isStopped) continue;
      await this.#tell(line);
      this.#told = line.number;
    }
    // A player is not given the lines about the unseen, so the last line may have a lower number.
    this.#told = length;
  }

  /**
   * Goes on trying through any outage. It gives nothing if the seat is no longer in the game.
   * @returns {Promise<Line[] | undefined>}
   */
  async #fetch() {
    while (!this.#seat.isStopped) {
      try {
        return await this.#seat.log(this.#told);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.status === 401 || error.isGone) return undefined;
        await pause(1);
      }
    }
  }
}

/** @param {Api<"Round">} round */
export const asLine = (round) => ({ number: round.round, text: round.text, round });

/**
 * A melee's story is its rounds, and then how it ended.
 * @param {Api<"MeleeView">} view
 * @returns {Line[]}
 */
function latestOfMelee({ last_round: last, phase, text }) {
  const rounds = last ? [asLine(last)] : [];
  if (phase !== "finished") return rounds;
  const ending = last ? text.split(last.text).at(-1) : text;
  return [...rounds, { number: (last?.round ?? 0) + 1, text: ending?.trim() ?? "" }];
}
