import { newKey } from "./keys.js";
import { pause } from "./pause.js";
import { Problem } from "./problem.js";
import { verifyStory } from "./proof.js";
import { insist, NotProved } from "./records.js";
import { sha256 } from "./sha256.js";
import { asEntry, withLines, withView } from "./story.js";

/** @import {Api} from "./routes.js" */
/** @import {Story} from "./story.js" */
/**
 * What one player keeps of a provable game, as plain JSON. `fault` is the first thing shown that made no sense.
 * @typedef {Story & {root: string, entropy: string, seal: string, seals?: string[], fault?: string}} Kept
 */
/** @typedef {{load: () => Kept | undefined, save: (kept: Kept) => unknown}} Keeping */

/** Seals and sends one seat's entropy, keeps what the seat is shown, and checks the proof against that. */
export class Witness {
  #seat;
  #keeping;
  #holder;
  #isGiving = false;

  /**
   * @param {import("./seat.js").Seat<Api<"MeleeView"> | Api<"SkirmishView">>} seat
   * @param {Keeping} [keeping]
   */
  constructor(seat, keeping = inMemory()) {
    this.#seat = seat;
    this.#keeping = keeping;
    this.#holder = sha256(`holder ${seat.token}`).slice(0, 8);
  }

  /** Read afresh each time, since another tab may hold the same seat. */
  get kept() {
    return this.#keeping.load();
  }

  /** Whether the entropy has been sent from here. The proof shows nothing to anyone else. */
  get hasGiven() {
    return Boolean(this.kept?.seals);
  }

  /** Once the game is over. Throws NotProved, or Withheld, unless all that this seat was shown is proved. */
  async verify() {
    insist(this.hasGiven, "No entropy was sent from here, so the proof shows nothing.");
    const seat = this.#seat;
    const played = seat.gameId.startsWith("m") ? (await seat.get("rounds")).rounds : await seat.log();
    const proof = await seat.get("proof");
    const { root, entropy, seals = [], fault, hands, ...story } = /** @type {Kept} */ (this.kept);
    insist(!fault, fault ?? "");
    const own = hands?.filter(({ holder }) => holder === this.#holder);
    return verifyStory(proof, { root, entropy, seals }, played, { ...story, hands: own });
  }

  /** @param {any} view */
  seeView(view) {
    const kept = view.allowed_moves.includes("seal") && !this.kept?.seal ? begin(view.proof_root) : this.kept;
    this.#note(kept, (story) => withView(story, view, this.#holder));
    if (kept && !this.#isGiving) this.#give();
  }

  /** @param {{rounds?: unknown[], entries?: unknown[]}} reply */
  seeReply({ rounds, entries }) {
    const lines = rounds ?? entries;
    if (lines)
      this.#note(this.kept, (story) =>
        withLines(
          story,
          lines.map((line) => asEntry(line, Boolean(rounds))),
        ),
      );
  }

  /**
   * @param {Kept | undefined} kept
   * @param {(story: Story) => Story} told
   */
  #note(kept, told) {
    try {
      if (kept) this.#keeping.save({ ...kept, ...told(kept) });
    } catch (error) {
      if (!kept || !(error instanceof NotProved)) throw error;
      this.#keeping.save({ fault: error.message, ...kept });
    }
  }

  /** Goes on for as long as the game waits for this seat, through any outage or refusal. */
  async #give() {
    const seat = this.#seat;
    this.#isGiving = true;
    try {
      while (seat.view && mayGive(seat.view) && !seat.isStopped) {
        const { version } = seat.view;
        await this.#send(seat.view).catch(unlessProblem);
        if (seat.view.version !== version) continue;
        await pause(1);
        await seat.refresh().catch(unlessProblem);
      }
    } catch (error) {
      if (!seat.isStopped && !(error instanceof Problem)) throw error;
    } finally {
      this.#isGiving = false;
    }
  }

  /** @param {{proof_seals?: string[]}} view */
  async #send({ proof_seals: shown }) {
    const kept = this.kept;
    if (!kept?.seal) return;
    // The proof rests on this: the seals are kept before the entropy is first sent, and never replaced.
    const seals = kept.seals ?? (shown?.includes(kept.seal) ? shown : undefined);
    await this.#keeping.save({ ...kept, seals });
    if (seals) await this.#seat.move("entropy", { entropy: kept.entropy, version: undefined });
    else if (!shown) {
      await this.#seat.move("seal", { seal: kept.seal, version: undefined });
      // Another tab may have made up an entropy at the same moment, and lost.
      await this.#keeping.save({ ...kept, ...this.kept, entropy: kept.entropy, seal: kept.seal });
    }
  }
}

/** @param {{allowed_moves: string[]}} view */
const mayGive = (view) => view.allowed_moves.some((move) => move === "seal" || move === "entropy");

/**
 * @param {string} root
 * @returns {Kept}
 */
function begin(root) {
  const entropy = newKey();
  return { root, entropy, seal: sha256(entropy) };
}

/** A seat that is revoked, or a game that is gone, will never take the move. @param {unknown} error */
function unlessProblem(error) {
  if (!(error instanceof Problem) || error.status === 401 || error.isGone) throw error;
}

/** @returns {Keeping} */
function inMemory() {
  /** @type {Kept | undefined} */
  let held;
  return {
    load: () => held,
    save(kept) {
      held = kept;
    },
  };
}
