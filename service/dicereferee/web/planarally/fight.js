// The DM's part in a duel or a skirmish: its story goes to the chat, its hits to the map, and late players to their seats.
import { referee } from "../parts/service.js";

/**
 * @typedef {object} Notice What the room is told of a game.
 * @property {string} game
 * @property {string} [spectator]
 * @property {Record<string, string>} seated The hash in each player's seat, which is blank until they come.
 */
/**
 * @typedef {object} Secrets
 * @property {string} gm The token that it is run with.
 * @property {{fighter: string, token: string, tracker: string, player?: string, left?: number}[]} links
 * @property {string[]} played The tokens of a duel's fighters that the DM plays.
 */
/** @typedef {Notice & Secrets} KeptFight */
/** @typedef {Api<"MeleeView"> | Api<"SkirmishView">} View */

export class Fight {
  #room;
  /** @type {import("../client/index.js").Seat<View>} */
  seat;

  /**
   * @param {KeptFight} kept
   * @param {import("./room.js").Room} room
   */
  constructor({ game, gm }, room) {
    this.#room = room;
    this.seat = /** @type {import("../client/index.js").Seat<View>} */ (referee.seat(game, gm));
  }

  get #kept() {
    const { fight } = this.#room.desk.papers;
    return fight?.game === this.seat.gameId ? fight : undefined;
  }

  async run() {
    this.#room.teller.narrate(this.seat);
    await this.seat.follow(() => this.#markHits(), { pastTheEnd: true });
    const game = this.seat.view?.rematch_id;
    if (game && !this.seat.isStopped) await this.#change({ game });
  }

  /** For what no news of the game sets off. */
  async tend() {
    await this.#markHits();
    if (!this.#room.teller.isHere || this.seat.view?.phase === "finished") return;
    for (const { fighter, player } of this.#kept?.links ?? []) {
      const token_hash = player && this.#room.rollCall.hashOf(player);
      if (!token_hash || token_hash === this.#kept?.seated[player]) continue;
      const seat = this.seat.gameId.startsWith("m") && (fighter === "first" ? "first" : "second");
      await this.seat.post("invites", seat ? { seat, token_hash } : { player, token_hash });
      await this.#change({ seated: { ...this.#kept?.seated, [player]: token_hash } });
    }
  }

  /** @param {Partial<KeptFight>} change */
  #change(change) {
    return this.#room.desk.file(() => (this.#kept ? { fight: { ...this.#kept, ...change } } : {}));
  }

  /** Only what has changed is written, so that a tracker which the DM has set by hand since then is left alone. */
  async #markHits() {
    const [{ view }, kept] = [this.seat, this.#kept?.links];
    if (!view || !kept || !this.#room.teller.isHere) return;
    const fighters =
      "fighters" in view
        ? view.fighters
        : [
            { ...view.first, id: "first" },
            { ...view.second, id: "second" },
          ];
    const tokens = this.#room.tabletop.tokens(kept.map(({ token }) => token));
    const links = kept.map((link) => {
      const [token, fighter] = [tokens.get(link.token), fighters.find(({ id }) => id === link.fighter)];
      if (!token || !fighter?.hit_points) return link;
      const left = Math.max(fighter.hit_points - fighter.hits_taken, 0);
      if (left === link.left) return link;
      const tracker = token.trackers.find(({ uuid }) => uuid === link.tracker);
      if (tracker)
        token.track(tracker, { value: left, maxvalue: Math.max(tracker.maxvalue, tracker.maxvalue && left) });
      token.markDefeated(!left);
      return { ...link, left };
    });
    if (links.some((link, place) => link !== kept[place])) await this.#change({ links });
  }
}
