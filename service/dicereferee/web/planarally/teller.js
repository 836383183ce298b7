import { newKey } from "../client/index.js";
import { pause } from "../client/pause.js";

const THIS_TAB = newKey();
// How long a tab leaves a line to the teller. Tabs differ, so that two do not take over at once.
const PATIENCE_SECONDS = 3 + 3 * Math.random();

/** Of the DM's tabs and browsers, the one that came last speaks for them all. If it falls silent, another takes over. */
export class Teller {
  #tabletop;
  #desk;

  /**
   * @param {import("./tabletop.js").Tabletop} tabletop
   * @param {import("./desk.js").Desk} desk
   */
  constructor(tabletop, desk) {
    this.#tabletop = tabletop;
    this.#desk = desk;
  }

  get isHere() {
    return this.#tabletop.isReady && this.#desk.papers.teller === THIS_TAB;
  }

  async takeOver() {
    if (!this.isHere) await this.#desk.file(() => ({ teller: THIS_TAB }));
  }

  /**
   * Sends a game's story to the chat, each line once, and only as players may read it.
   * @param {import("../client/index.js").Seat<import("../client/routes.js").AnyView>} seat
   * @param {(line: any) => unknown} [before] What to wait for before a line.
   */
  narrate(seat, before) {
    const told = () => this.#desk.papers.told?.[seat.gameId] ?? 0;
    const tell = async (/** @type {{number: number, text: string, unseen?: boolean}} */ line) => {
      if (line.unseen) return;
      await before?.(line);
      for (let waited = 0; line.number > told() && !seat.isStopped && !this.isHere; waited += 0.5) {
        await (waited > PATIENCE_SECONDS && this.#tabletop.isReady ? this.takeOver() : pause(0.5));
      }
      if (line.number <= told() || seat.isStopped) return;
      await this.skipTo({ [seat.gameId]: line.number });
      this.#tabletop.say(line.text);
    };
    seat.story(tell, { after: told() });
  }

  /** @param {Record<string, number>} lines By game, the last that is not to be told. */
  skipTo(lines) {
    return this.#desk.file(({ told, fight, campaign }) => {
      const current = [fight?.game, campaign?.game, campaign?.encounter];
      const kept = Object.entries(told ?? {}).filter(([other]) => current.includes(other));
      return { told: { ...Object.fromEntries(kept), ...lines } };
    });
  }
}
