import { Component, define } from "../parts/component.js";
import { element, quiet } from "../parts/dom.js";
import { referee } from "../parts/service.js";

/** @typedef {import("../client/referee.js").Call & {reply: import("../client/referee.js").Reply}} Made */

const MOST_SHOWN = 8;
// People share their screens.
const SECRETS = ["token", "tokens", "invite", "invites", "link", "rows"];

/** @type {(name: string, value: unknown) => unknown} */
const masked = (name, value) => (SECRETS.includes(name) ? "…" : value);
const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * The page's latest calls, each as curl would make it.
 * @extends {Component<{}>}
 */
class CallList extends Component {
  /** @type {{key: number, made: Made, isOpen: boolean}[]} */
  #calls = [];

  connectedCallback() {
    this.listen(referee, "call", ({ detail: made }) => {
      const call = { key: (this.#calls[0]?.key ?? 0) + 1, made, isOpen: false };
      // One that is open is being read.
      this.#calls = [call, ...this.#calls].filter((one, place) => place < MOST_SHOWN || one.isOpen);
      this.update();
    });
    this.update();
  }

  draw() {
    return [
      quiet("This page uses only the public API. Open a call to see it as curl, with its reply."),
      this.#calls.map((call) => {
        const { method, path, reply } = call.made;
        const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
          call.isOpen = target.open;
          this.update();
        };
        return element(
          "details",
          { key: call.key, class: "call", ontoggle },
          element("summary", {}, `${method} ${path.replace(/([a-z]_\w{6})\w{26}/, "$1…")} → ${reply.status}`),
          call.isOpen && [
            element("pre", { tabindex: 0 }, asCurl(call.made)),
            element("pre", { tabindex: 0 }, JSON.stringify(reply.body, masked, 2)),
          ],
        );
      }),
    ];
  }
}

/** @param {Made} call */
const asCurl = ({ method, path, body, token, key }) =>
  [
    `curl ${method === "DELETE" ? "-X DELETE " : ""}${quoted(referee.url + path)}`,
    body !== undefined && '-H "Content-Type: application/json"',
    token && '-H "Authorization: Bearer $TOKEN"',
    key && '-H "Idempotency-Key: $(uuidgen)"',
    referee.apiKey && '-H "X-API-Key: $API_KEY"',
    body !== undefined && `-d ${quoted(JSON.stringify(body, masked))}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");

export const callList = define("dice-call-list", CallList);
