import { Problem } from "./problem.js";

/** @typedef {{version: number, phase: string, rematch_id?: string}} View */
/** @typedef {"finished" | "revoked" | "gone" | "stopped"} Ending */

const POLL_SECONDS = 25;
const KINDS = {
  m: { noun: "melee", path: "/melee" },
  s: { noun: "skirmish", path: "/skirmishes" },
  e: { noun: "encounter", path: "/encounters" },
};
const MELEE_MOVES = ["declare", "respond", "concede"];

/** @param {string} gameId */
export function kindOf(gameId) {
  if (!/^[mse]_[0-9a-f]{32}$/.test(gameId)) throw new Error("That is not a game's id. Was the link cut short?");
  return KINDS[/** @type {keyof KINDS} */ (gameId[0])];
}

/**
 * One token's place in one game.
 * @template {View} V
 */
export class Seat {
  /** @type {V | undefined} */
  view;
  /** @type {(view: V) => void} */
  #show = () => {};
  #stopping = new AbortController();

  /**
   * @param {import("./referee.js").Referee} referee
   * @param {string} gameId
   * @param {string} token
   */
  constructor(referee, gameId, token) {
    this.referee = referee;
    this.gameId = gameId;
    this.token = token;
    this.path = `${kindOf(gameId).path}/${gameId}`;
  }

  /**
   * Shows each new view, through any loss of connection, and resolves with the reason that no more will come.
   * @param {(view: V) => void} show
   * @param {{pastTheEnd?: boolean}} [options] To hear of a rematch, or of an undo after the end.
   * @returns {Promise<Ending>}
   */
  async follow(show, { pastTheEnd = false } = {}) {
    this.#show = show;
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      try {
        // With no wait, so that news of the server being back comes at once.
        await this.refresh();
        while (!this.#isOver() && (await this.#listen()));
        if (!this.#isOver()) continue;
        if (!pastTheEnd) return "finished";
        while (this.#isOver() && !this.view?.rematch_id) await this.refresh(POLL_SECONDS);
        if (this.#isOver()) return "finished";
      } catch (error) {
        if (signal.aborted) break;
        if (!(error instanceof Problem)) throw error;
        if (error.status === 401) return "revoked";
        if (error.status === 404) return "gone";
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
    return "stopped";
  }

  /** Reads the game now, or once it changes within `wait` seconds. */
  async refresh(wait = 0) {
    const known = this.view?.version;
    const query = wait ? `?after=${known}&wait=${wait}` : "";
    const options = { token: this.token, signal: this.#stopping.signal, tries: 1 };
    return this.#take(await this.referee.get(this.path + query, options), known);
  }

  /**
   * Makes a move on the version last seen. `version: undefined` in the body makes it on any.
   * @param {string} name As in the view's `allowed_moves`.
   * @param {object} [body]
   * @returns {Promise<V>}
   */
  async move(name, body) {
    const inBody = this.gameId.startsWith("m") && MELEE_MOVES.includes(name);
    const move = { version: this.view?.version, ...(inBody && { melee_id: this.gameId }), ...body };
    const path = inBody ? `/melee/${name}` : `${this.path}/${name}`;
    return this.#take(await this.referee.post(path, move, { token: this.token }));
  }

  /** @param {string} part Such as `advice`, `proof` or `log?after=100`. */
  get(part) {
    return this.referee.get(`${this.path}/${part}`, { token: this.token });
  }

  /**
   * For what is not answered with this game's view, such as `invites` and `rematch`.
   * @param {string} part
   * @param {object} body
   */
  post(part, body) {
    return this.referee.post(`${this.path}/${part}`, body, { token: this.token });
  }

  /** The log's lines after that number, from as many pages as it takes. */
  async log(after = 0) {
    /** @type {any[]} */
    const entries = [];
    for (let page = { entries: [], next_after: after }; page.next_after !== undefined; ) {
      page = await this.get(`log?after=${page.next_after}`);
      entries.push(...page.entries);
    }
    return entries;
  }

  stop() {
    this.#stopping.abort();
  }

  #isOver() {
    return this.view?.phase === "finished";
  }

  /** Says whether all is well. */
  async #listen() {
    const { signal } = this.#stopping;
    const socket = await this.referee.socket();
    signal.throwIfAborted();
    if (socket) {
      const known = this.view?.version;
      const frame = { follow: this.gameId, token: this.token, api_key: this.referee.apiKey };
      const last = await socket.follow(frame, (view, isFirst) => this.#take(view, isFirst ? known : undefined), signal);
      if (last?.status) throw new Problem(last.body);
      // Whatever else ended it, a read will tell. Not at once, lest a broken socket be tried without rest.
      if (!last) await new Promise((resolve) => setTimeout(resolve, 250));
      return false;
    }
    await this.refresh(POLL_SECONDS);
    return true;
  }

  /**
   * Replies and news race each other, so an older view is ignored. But one that is older than what was known
   * when it was asked for means that the store has lost moves, and it is the truth.
   * @param {V} view
   * @param {number} [knownWhenAsked]
   */
  #take(view, knownWhenAsked = 0) {
    const isNews = view.version > (this.view?.version ?? 0) || view.version < knownWhenAsked;
    if (isNews && !this.#stopping.signal.aborted) {
      this.view = view;
      this.#show(view);
    }
    return view;
  }
}
