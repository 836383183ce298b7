import { sha256 } from "../client/sha256.js";
import { element, patch } from "../parts/dom.js";
import { hold } from "../parts/games.js";
import { guestRoot, styles } from "../parts/guest.js";
import { referee } from "../parts/service.js";
import { campaignTable } from "./campaign-table.js";
import { encounterTable } from "./encounter-table.js";
import { meleeTable } from "./melee-table.js";
import { notices } from "./notices.js";
import { skirmishTable } from "./skirmish-table.js";

/** @type {Record<string, typeof meleeTable>} */
const TABLES = { m: meleeTable, s: skirmishTable, e: encounterTable, c: campaignTable };

/** Any game's table, on another site. A rematch changes `game`, and sends `rematch`. */
class EmbeddedGame extends HTMLElement {
  static observedAttributes = ["game", "token", "own"];
  #root = guestRoot(this);

  connectedCallback() {
    this.attributeChangedCallback();
  }

  disconnectedCallback() {
    patch(this.#root);
  }

  attributeChangedCallback() {
    if (!this.isConnected) return;
    const [game, token, own] = EmbeddedGame.observedAttributes.map((name) => this.getAttribute(name)?.trim());
    patch(
      this.#root,
      styles(),
      game &&
        (token || own) &&
        element("div", { class: "dice-referee embedded" }, notices({}), this.#table(game, token, own)),
    );
  }

  /**
   * @param {string} game
   * @param {string | undefined} given
   * @param {string | undefined} own
   */
  #table(game, given, own) {
    const mistake = (/** @type {string} */ text) => element("p", { class: "trouble", role: "alert" }, text);
    if (!/^._[0-9a-f]{32}$/.test(game) || !TABLES[game[0]]) return mistake("The game attribute takes a game's id.");
    const token = given || ((own === "player" || own === "gm") && referee.ownSeat(game, own).token);
    if (!token) return mistake("The own attribute takes “player” or “gm”.");
    if (!/^[a-z0-9-]+\.[0-9a-f]{32}$/.test(token)) return mistake("That is not a seat's token. Was it mistyped?");
    const sit = (/** @type {{game: string}} */ next) => {
      this.setAttribute("game", next.game);
      this.dispatchEvent(new CustomEvent("rematch", { detail: next.game }));
    };
    const held = hold({ game, token });
    return TABLES[game[0]]({ held, sit, embedded: true }, sha256(game + token));
  }
}

customElements.define("dice-referee-game", EmbeddedGame);
