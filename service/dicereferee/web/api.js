// A careful client in one file: safe retries, and following a game by long poll.
import { showCall } from "./calls.js";
import { byId } from "./dom.js";

const MOST_TRIES = 30;
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export class Problem extends Error {
  constructor({ status, code, detail }) {
    super(detail);
    Object.assign(this, { status, code });
  }
}

// Not crypto.randomUUID, which a page served over plain HTTP to a phone does not have.
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** How far the server's clock is ahead of this device's, in milliseconds. */
export let clockSkew = 0;

/** GET, or POST if there is a body. With a `key`, a change is retried until it is known to be made, once. */
export async function call(path, { body, token, key, signal, tries = key || !body ? MOST_TRIES : 1 } = {}) {
  const apiKey = sessionStorage.getItem("api-key");
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
    ...(apiKey && { "X-API-Key": apiKey }),
  };
  const request = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  for (let tried = 1; ; tried++) {
    const { response, reply } = await send(path, request, signal);
    const passing = !response || response.status === 429 || response.status >= 502;
    byId("offline").textContent = passing && tried < tries ? "The server is not answering. Trying again…" : "";
    if (passing && tried < tries) {
      await pause(Number(response?.headers.get("Retry-After")) || 1);
      continue;
    }
    if (!response) throw new Error("The server cannot be reached.");
    showCall(path, request, response.status, reply);
    if (reply.code === "invalid_api_key") byId("key-form").hidden = false;
    if (!response.ok) throw new Problem(reply);
    if (token) clockSkew = Date.parse(response.headers.get("Date")) + 500 - Date.now() || 0;
    return reply;
  }
}

async function send(path, request, signal) {
  // Longer than a long poll: a connection that died silently must not hang for ever.
  const signals = [AbortSignal.timeout(35_000), signal].filter(Boolean);
  try {
    const response = await fetch(`.${path}`, { ...request, signal: AbortSignal.any(signals) });
    return { response, reply: await response.json() };
  } catch {
    signal?.throwIfAborted();
    return {};
  }
}

/** Shows each new view of a game, through any loss of connection, until it finishes or is stopped. */
export class Follower {
  #stopping = new AbortController();

  constructor(path, token, show) {
    Object.assign(this, { path, token, show });
  }

  async run() {
    const options = { token: this.token, signal: this.#stopping.signal, tries: Infinity };
    try {
      while (this.view?.phase !== "finished") {
        const after = this.view?.version;
        const view = await call(after ? `${this.path}?after=${after}&wait=25` : this.path, options);
        // An older version than was asked after means that a failover has set the game back.
        if (view.version < after) this.view = undefined;
        this.take(view);
      }
    } catch (error) {
      if (!this.#stopping.signal.aborted) throw error;
    }
  }

  /** A move's reply and the long poll race each other, and either may come first. */
  take(view) {
    if (this.#stopping.signal.aborted || view.version <= this.view?.version) return;
    this.view = view;
    this.show(view);
  }

  async move(path, body) {
    const move = { ...body, version: this.view.version };
    this.take(await call(path, { body: move, token: this.token, key: newKey() }));
  }

  stop() {
    this.#stopping.abort();
  }
}
