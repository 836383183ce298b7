import { newKey } from "./keys.js";
import { ownToken } from "./own-tokens.js";
import { pause } from "./pause.js";
import { Problem } from "./problem.js";
import { idOf, isOfAGame, Seat } from "./seat.js";
import { sha256 } from "./sha256.js";
import { Socket } from "./socket.js";

/** @import {Role} from "./own-tokens.js" */
/** @import {AnyView, Body, Path, Query, Reply as ReplyTo, View} from "./routes.js" */
/** @typedef {{method: string, path: string, body?: unknown, token?: string, key?: string}} Call */
/** @typedef {{token?: string, key?: string, signal?: AbortSignal, tries?: number}} Options */
/** @typedef {{status: number, body: any, retryAfter?: number}} Reply */

const MOST_TRIES = 30;
// A longer wait than this is the caller's to decide on.
const MOST_WAIT_SECONDS = 30;
// Longer than a long poll, so that only a dead connection meets it.
const TIMEOUT_SECONDS = 35;
// A server that takes longer than this over anything but a long poll counts as not answering, until it does.
const SLOW_SECONDS = 4;
const SOCKET_REST_SECONDS = 20;
// In characters, of up to three bytes each. A longer body, such as a campaign's tables, goes by HTTP.
const LONGEST_FRAME = 80_000;

/**
 * One server. It sends a `call` event for each reply, and a `connection` event when `isAnswering` changes.
 */
export class Referee extends EventTarget {
  /** @type {Socket | undefined} */
  #socket;
  #noSocketUntil;
  #Connection;
  #storage;
  /**
   * The server sends a socket no news that it has just sent it as a reply. So a reply goes to all who follow that seat.
   * @type {Set<{gameId: string, token: string, hear: (view: any) => unknown}>}
   */
  followers = new Set();
  isAnswering = true;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  clockSkew = 0;

  /**
   * @param {string | URL} url
   * @param {object} [options]
   * @param {string} [options.apiKey]
   * @param {boolean} [options.socket] With false, or with no WebSocket, games are followed by long polls.
   * @param {new (url: string) => unknown} [options.WebSocket] For a platform that has none, such as Node 20.
   * @param {import("./own-tokens.js").Storage} [options.storage] Where own tokens are kept. By default localStorage.
   */
  constructor(url, { apiKey, socket = true, WebSocket = globalThis.WebSocket, storage } = {}) {
    super();
    this.url = String(url).replace(/\/$/, "");
    this.apiKey = apiKey;
    this.#Connection = /** @type {typeof globalThis.WebSocket} */ (WebSocket);
    this.#storage = storage;
    this.#noSocketUntil = socket && WebSocket ? 0 : Infinity;
  }

  /**
   * @template {string} P
   * @param {Path<"get", P>} path
   * @param {Options & {query?: Query<P>}} [options]
   * @returns {Promise<ReplyTo<"get", P>>}
   */
  get(path, options) {
    const pairs = Object.entries(options?.query ?? {}).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => [name, String(value)]),
    );
    const query = pairs.length ? `${path.includes("?") ? "&" : "?"}${new URLSearchParams(pairs)}` : "";
    return this.send("GET", path + query, undefined, options);
  }

  /**
   * A change to a game gets an Idempotency-Key, and is sent again until it is known to have been made, once.
   * @template {string} P
   * @param {Path<"post", P>} path
   * @param {Body<P>} body
   * @param {Options} [options]
   * @returns {Promise<ReplyTo<"post", P>>}
   */
  post(path, body, options) {
    return this.send("POST", path, body, options);
  }

  /**
   * @template {string} P
   * @param {Path<"delete", P>} path
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  delete(path, options) {
    return this.send("DELETE", path, undefined, options);
  }

  /**
   * @template {AnyView} [V=View]
   * @param {string | V} game Its id, or any seat's view of it, which also tells the compiler its kind.
   * @param {string} token
   * @returns {Seat<V>}
   */
  seat(game, token) {
    return new Seat(this, typeof game === "string" ? game : idOf(game), token);
  }

  /**
   * What a game's creator needs in order to seat this device. It is no secret.
   * @param {Role} role
   */
  ownHash(role) {
    return sha256(ownToken(this.url, role, this.#storage));
  }

  /**
   * The seat that was given to `ownHash(role)`.
   * @template {AnyView} [V=View]
   * @param {string | V} game
   * @param {Role} role
   * @returns {Seat<V>}
   */
  ownSeat(game, role) {
    return this.seat(game, ownToken(this.url, role, this.#storage));
  }

  /** The socket that all this referee's seats share, or nothing if there is none to be had for now. */
  async socket() {
    if (Date.now() < this.#noSocketUntil) return undefined;
    if (!this.#socket || this.#socket.isClosed)
      this.#socket = new Socket(`ws${this.url.slice(4)}/socket`, this.#Connection);
    const socket = this.#socket;
    if (await socket.opened) return socket;
    this.#noSocketUntil = Date.now() + SOCKET_REST_SECONDS * 1000;
  }

  /** Lets a program end, once it has stopped its seats. */
  close() {
    this.#noSocketUntil = Infinity;
    this.#socket?.close();
  }

  /**
   * What `get`, `post` and `delete` do, for a path that the compiler cannot check.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Options} [options]
   * @returns {Promise<any>}
   */
  async send(method, path, body, { token, key, signal, tries = MOST_TRIES } = {}) {
    // Anything else could make the address that of another server, and send it the token.
    if (!path.startsWith("/")) throw new Error(`A path begins with a slash, and ${path} does not.`);
    checkSendable(token, "invalid_token", "token");
    checkSendable(this.apiKey, "invalid_api_key", "API key");
    key ??= method === "POST" && isOfAGame(path) ? newKey() : undefined;
    const call = { method, path, body, token, key: method === "POST" ? key : undefined };
    for (let tried = 1; ; tried++) {
      // A socket stays with one instance, so a retry goes by HTTP, which may reach another.
      const bySocket = call.key && tried === 1 && this.#socket?.isOpen && JSON.stringify([body]).length < LONGEST_FRAME;
      const slow = /[?&]wait=/.test(path)
        ? undefined
        : setTimeout(() => this.#noteAnswering(false), SLOW_SECONDS * 1000);
      const reply = await (bySocket ? this.#bySocket(call) : this.#byHttp(call, signal)).finally(() =>
        clearTimeout(slow),
      );
      signal?.throwIfAborted();
      this.#noteAnswering(reply !== undefined && reply.status < 500);
      if (reply) this.dispatchEvent(new CustomEvent("call", { detail: { ...call, reply } }));
      if (reply?.body?.allowed_moves && method === "POST")
        for (const one of this.followers)
          if (one.token === token && one.gameId === idOf(reply.body)) one.hear(reply.body);
      if (reply && reply.status < 400) return reply.body;
      const passing = !reply || reply.status === 429 || reply.status > 500;
      const seconds = reply?.retryAfter || 1;
      if (!passing || tried >= tries || seconds > MOST_WAIT_SECONDS) {
        throw new Problem(reply?.body ?? { status: 0, code: "no_answer", detail: "The server cannot be reached." });
      }
      await pause(seconds);
    }
  }

  /**
   * @param {Call} call
   * @returns {Promise<Reply | undefined>}
   */
  async #bySocket({ path, body, token, key }) {
    const answer = await this.#socket?.ask({ post: path, body, token, key, api_key: this.apiKey });
    return answer?.status ? { status: answer.status, body: answer.body, retryAfter: answer.retry_after } : undefined;
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply | undefined>}
   */
  async #byHttp({ method, path, body, token, key }, signal) {
    const headers = {
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
      ...(this.apiKey && { "X-API-Key": this.apiKey }),
    };
    const giving = new AbortController();
    const giveUp = () => giving.abort();
    // Made before anything is caught, so that a fault of the caller's is not taken for an outage.
    const request = { method, headers, body: JSON.stringify(body), signal: giving.signal };
    const { url } = new Request(this.url + path, request);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", giveUp);
    const timer = setTimeout(giveUp, TIMEOUT_SECONDS * 1000);
    const response = await fetch(url, request).catch(() => undefined);
    // What is not JSON is a proxy's own error page, and so no answer from the referee either.
    const answer = await response?.json().catch(() => undefined);
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    if (!response || (answer === undefined && response.status !== 204)) return undefined;
    // Only a game's replies, since the others may come from a cache. The header is rounded down to a second.
    if (token) this.clockSkew = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
    return { status: response.status, body: answer, retryAfter: Number(response.headers.get("Retry-After")) };
  }

  /** @param {boolean} isAnswering */
  #noteAnswering(isAnswering) {
    if (isAnswering === this.isAnswering) return;
    this.isAnswering = isAnswering;
    this.dispatchEvent(new Event("connection"));
  }
}

/**
 * A header cannot hold every character, so the server would never get to refuse such a secret itself.
 * @param {string | undefined} secret
 * @param {string} code
 * @param {string} noun
 */
function checkSendable(secret, code, noun) {
  if (!/[^ -~]/.test(secret?.trim() ?? "")) return;
  throw new Problem({
    status: 401,
    code,
    detail: `This ${noun} has a character that no ${noun} has. Was it mistyped?`,
  });
}
