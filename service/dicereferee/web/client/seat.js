import { asLine, Narrator } from "./narrator.js";
import { pause } from "./pause.js";
import { Problem } from "./problem.js";
import { Witness } from "./witness.js";

/** @import {AnyView, Body, GamePath, Line, MoveArguments, MoveName, Part, PartPath, Reply, View} from "./routes.js" */
/** @typedef {"finished" | "revoked" | "gone" | "stopped"} Ending */

const POLL_SECONDS = 25;
const KINDS = {
  m: { noun: "melee", path: "/melee" },
  s: { noun: "skirmish", path: "/skirmishes" },
  e: { noun: "encounter", path: "/encounters" },
  c: { noun: "campaign", path: "/campaigns" },
};
const MELEE_MOVES = ["declare", "respond", "concede"];

/** @param {string} gameId */
export function kindOf(gameId) {
  const kind = /^[a-z]_[0-9a-f]{32}$/.test(gameId) && KINDS[/** @type {keyof KINDS} */ (gameId[0])];
  if (!kind) throw new Error("That is not a game's id. Was the link cut short?");
  return kind;
}

/** @param {string} path */
export const isOfAGame = (path) =>
  path !== "/melee/resolve" && Object.values(KINDS).some((kind) => `${path}/`.startsWith(`${kind.path}/`));

/**
 * A campaign and its fight each have the other's id too.
 * @param {AnyView} view
 */
export function idOf(view) {
  if ("party" in view) return view.campaign_id;
  return "melee_id" in view ? view.melee_id : "skirmish_id" in view ? view.skirmish_id : view.encounter_id;
}

/**
 * One token's place in one game.
 * @template {AnyView} [V=View]
 */
export class Seat {
  /** @type {V | undefined} */
  view;
  /** @type {(view: any) => void} */
  #show = () => {};
  #stopping = new AbortController();
  /** @type {Witness | undefined} */
  #witness;
  /** @type {Narrator[]} */
  #narrators = [];

  /**
   * @param {import("./referee.js").Referee} referee
   * @param {string} gameId
   * @param {string} token
   */
  constructor(referee, gameId, token) {
    this.referee = referee;
    this.gameId = gameId;
    this.token = token;
    this.path = /** @type {GamePath<V>} */ (`${kindOf(gameId).path}/${gameId}`);
  }

  get isStopped() {
    return this.#stopping.signal.aborted;
  }

  /**
   * From now on, seals and sends this seat's entropy when a provable game asks for it. Call it before `follow`.
   * @param {import("./witness.js").Keeping} [keeping] Where to keep what the proof is checked against.
   */
  seal(keeping) {
    this.#witness = new Witness(/** @type {Seat<any>} */ (this), keeping);
    if (this.view) this.#witness.seeView(this.view);
    return this.#witness;
  }

  /**
   * While the seat is followed, tells each line of the game's story once, in order, whatever the connection does.
   * @param {(line: Line<V>) => unknown} tell If it returns a promise, the next line waits for that.
   * @param {{after?: number}} [options] The `number` of the last line that was told before, to go on from there.
   */
  story(tell, { after = 0 } = {}) {
    const narrator = new Narrator(
      /** @type {Seat<any>} */ (this),
      (line) => tell(/** @type {Line<V>} */ (line)),
      after,
    );
    this.#narrators.push(narrator);
    if (this.view) narrator.seeView(this.view);
  }

  /**
   * Shows each new view, through any loss of connection, and resolves with the reason that no more will come.
   * @param {(view: V) => void} [show]
   * @param {{pastTheEnd?: boolean}} [options] To hear of a rematch, or of an undo after the end.
   * @returns {Promise<Ending>}
   */
  async follow(show = () => {}, { pastTheEnd = false } = {}) {
    this.#show = show;
    const follower = { gameId: this.gameId, token: this.token, hear: (/** @type {V} */ view) => this.#take(view) };
    this.referee.followers.add(follower);
    const ending = await this.#followUntilEnding(pastTheEnd).finally(() => this.referee.followers.delete(follower));
    await Promise.all(this.#narrators.map((narrator) => narrator.caughtUp));
    return ending;
  }

  /**
   * @param {boolean} pastTheEnd
   * @returns {Promise<Ending>}
   */
  async #followUntilEnding(pastTheEnd) {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      try {
        // With no wait, so that news of the server being back comes at once.
        await this.refresh();
        while (!this.#isOver() && (await this.#listen()));
        if (!this.#isOver()) continue;
        if (!pastTheEnd) return "finished";
        while (this.#isOver() && !(this.view && "rematch_id" in this.view)) await this.refresh(POLL_SECONDS);
        if (this.#isOver()) return "finished";
      } catch (error) {
        if (signal.aborted) break;
        if (!(error instanceof Problem)) throw error;
        if (error.status === 401) return "revoked";
        if (error.isGone) return "gone";
        if (error.status === 404) throw error;
        await pause(1);
      }
    }
    return "stopped";
  }

  /**
   * Reads the game now, or once it changes within `wait` seconds.
   * @returns {Promise<V>}
   */
  async refresh(wait = 0) {
    const known = this.view;
    const query = wait ? `?after=${known?.version}&wait=${wait}` : "";
    const options = { token: this.token, signal: this.#stopping.signal, tries: 1 };
    return this.#take(await this.referee.send("GET", this.path + query, undefined, options), known);
  }

  /**
   * Reads the game without showing up in it, and so starts no dice and no clock.
   * @returns {Promise<V>}
   */
  peek() {
    return this.referee.send("GET", `${this.path}?peek=true`, undefined, { token: this.token, tries: 1 });
  }

  /**
   * Makes a move on the version last seen. `version: undefined` in the body makes it on any.
   * A campaign's moves are made to it as it stands, but for `undo`.
   * @template {MoveName<V>} Name
   * @param {Name} name As in the view's `allowed_moves`.
   * @param {MoveArguments<V, Name>} body
   * @returns {Promise<V>}
   */
  async move(name, ...body) {
    const fields = /** @type {object} */ (body[0] ?? {});
    const inBody = this.gameId.startsWith("m") && MELEE_MOVES.includes(name);
    const path = inBody ? `/melee/${name}` : `${this.path}/${name}`;
    for (;;) {
      const seen = this.view;
      const version = this.gameId.startsWith("c") && name !== "undo" ? undefined : seen?.version;
      const move = { version, ...(inBody && { melee_id: this.gameId }), ...fields };
      try {
        return this.#take(await this.referee.send("POST", path, move, { token: this.token }));
      } catch (error) {
        if (!(error instanceof Problem && error.code === "stale_version")) throw error;
        await this.#lookAgain();
        if (name !== "declare" || "version" in fields || !isSameDeclaring(seen, this.view)) throw error;
      }
    }
  }

  /**
   * @template {string} P
   * @param {Part<"get", V, P>} part Such as `advice`, `proof` or `log?after=100`.
   * @returns {Promise<Reply<"get", PartPath<V, P>>>}
   */
  get(part) {
    return this.#read(part);
  }

  /**
   * For what is not answered with this game's view, such as `invites` and `rematch`.
   * @template {string} P
   * @param {Part<"post", V, P>} part
   * @param {Body<PartPath<V, P>>} body
   * @returns {Promise<Reply<"post", PartPath<V, P>>>}
   */
  post(part, body) {
    return this.referee.send("POST", `${this.path}/${part}`, body, { token: this.token });
  }

  /**
   * The log's lines after that number, from as many pages as it takes. A melee has one for each finished round.
   * @returns {Promise<Line<V>[]>}
   */
  async log(after = 0) {
    if (this.gameId.startsWith("m")) return (await this.#read("rounds")).rounds.slice(after).map(asLine);
    /** @type {Line<V>[]} */
    const entries = [];
    for (let page = { entries: [], next_after: after }; page.next_after !== undefined; ) {
      page = await this.#read(`log?after=${page.next_after}`);
      entries.push(...page.entries);
    }
    return entries;
  }

  stop() {
    this.#stopping.abort();
  }

  /** @param {string} part */
  async #read(part) {
    const reply = await this.referee.send("GET", `${this.path}/${part}`, undefined, { token: this.token });
    this.#witness?.seeReply(reply);
    return reply;
  }

  #isOver() {
    return Boolean(this.view && "phase" in this.view && this.view.phase === "finished");
  }

  /** Says whether all is well. */
  async #listen() {
    const { signal } = this.#stopping;
    const socket = await this.referee.socket();
    signal.throwIfAborted();
    if (socket) {
      const known = this.view;
      const frame = { follow: this.gameId, token: this.token, api_key: this.referee.apiKey };
      const last = await socket.follow(frame, (view, isFirst) => this.#take(view, isFirst ? known : undefined), signal);
      if (last?.status) throw new Problem(last.body);
      // Whatever else ended it, a read will tell. Not at once, lest a broken socket be tried without rest.
      if (!last) await pause(0.25);
      return false;
    }
    await this.refresh(POLL_SECONDS);
    return true;
  }

  /** A read that fails loses nothing: the follow, or the next move, finds out. */
  async #lookAgain() {
    await this.refresh().catch(() => {});
  }

  /**
   * Replies and news race each other, so an older view may be only late. But the store may also have lost moves.
   * A read that began after the last view came tells which.
   * @param {V} view
   * @param {V} [knownWhenAsked]
   */
  #take(view, knownWhenAsked) {
    if (this.isStopped) return view;
    const isNewer = view.version > (this.view?.version ?? 0);
    if (!isNewer && JSON.stringify(view) === JSON.stringify(this.view)) return view;
    if (isNewer || knownWhenAsked === this.view) {
      this.view = view;
      this.#witness?.seeView(view);
      for (const narrator of this.#narrators) narrator.seeView(view);
      this.#show(view);
    } else this.#lookAgain();
    return view;
  }
}

/**
 * In an encounter everyone declares at the same time, so another's declaration is no reason to refuse one's own.
 * @param {AnyView | undefined} before
 * @param {AnyView | undefined} now
 */
const isSameDeclaring = (before, now) =>
  isDeclaring(before) && isDeclaring(now) && now.round === before.round && now.version > before.version;

/** @type {(view: AnyView | undefined) => view is import("./routes.js").Api<"EncounterView">} */
const isDeclaring = (view) => Boolean(view && "phase" in view && view.phase === "declaring");
