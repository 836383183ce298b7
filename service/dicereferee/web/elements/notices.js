import { pause } from "../client/pause.js";
import { Component, define } from "../parts/component.js";
import { element, row } from "../parts/dom.js";
import { submit, textField } from "../parts/fields.js";
import { referee } from "../parts/service.js";
import { isForgetful, kept, save } from "../parts/storage.js";

/**
 * What concerns the whole page: the connection, the API key and the browser's storage.
 * @extends {Component<{}>}
 */
class Notices extends Component {
  #keyIsWantedOn = "";
  #isAsking = false;

  connectedCallback() {
    this.listen(referee, "connection", () => this.#noteConnection());
    this.listen(referee, "call", (event) => this.#noteCall(event));
    this.listen(kept, "change", () => this.update());
    this.update();
  }

  draw() {
    return [
      element("p", { role: "status" }, !referee.isAnswering && "The server is not answering. Trying again…"),
      isForgetful() && element("p", { key: "storage" }, "This browser is keeping nothing: closing it loses your seat."),
      this.#keyIsWantedOn === location.href &&
        this.form(
          "key",
          ({ key }) => this.#useKey(key),
          row(
            textField(
              referee.apiKey ? "This server refuses that API key. Give another" : "This server needs an API key",
              "key",
              { type: "password", required: true, maxlength: 500 },
            ),
            submit("Use it"),
          ),
        ),
    ];
  }

  /** Asks until it is answered, so that the notice is true, and goes when the outage does. */
  async #noteConnection() {
    this.update();
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (!referee.isAnswering && this.isConnected) {
      await pause(2);
      if (!referee.isAnswering) await referee.get("/ready", { tries: 1 }).catch(() => {});
    }
    this.#isAsking = false;
  }

  /** @param {CustomEvent} event */
  #noteCall({ detail }) {
    if (detail.reply.body?.code !== "invalid_api_key") return;
    this.#keyIsWantedOn = location.href;
    this.update();
  }

  /** @param {string} key */
  #useKey(key) {
    // Anything else could not go in a header.
    referee.apiKey = key.replace(/[^!-~]/g, "");
    save("api-key", referee.apiKey);
    this.#keyIsWantedOn = "";
    referee.dispatchEvent(new Event("key"));
  }
}

export const notices = define("dice-notices", Notices);
