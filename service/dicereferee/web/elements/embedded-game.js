import { kindOf } from "../client/index.js";
import { element, patch } from "../parts/dom.js";
import { hold } from "../parts/games.js";
import { meleeTable } from "./melee-table.js";
import { notices } from "./notices.js";
import { skirmishTable } from "./skirmish-table.js";

const STYLES = String(new URL("../play.css", import.meta.url));

/** In a shadow root, so that neither site's styles reach the other. A rematch changes `game`, and sends `rematch`. */
class EmbeddedGame extends HTMLElement {
  static observedAttributes = ["game", "token"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    const [game, token] = EmbeddedGame.observedAttributes.map((name) => this.getAttribute(name));
    patch(
      this.#root,
      element("link", { rel: "stylesheet", href: STYLES }),
      game && token && element("div", { class: "dice-referee embedded" }, notices({}), this.#table(game, token)),
    );
  }

  /**
   * @param {string} game
   * @param {string} token
   */
  #table(game, token) {
    const table = /^[ms]_[0-9a-f]{32}$/.test(game) && (kindOf(game).noun === "melee" ? meleeTable : skirmishTable);
    if (!table) return element("p", { role: "alert" }, "The game attribute takes the id of a melee or a skirmish.");
    const sit = (/** @type {{game: string}} */ next) => {
      this.setAttribute("game", next.game);
      this.dispatchEvent(new CustomEvent("rematch", { detail: next.game }));
    };
    return table({ held: hold({ game, token }), sit, embedded: true }, `${game} ${token}`);
  }
}

customElements.define("dice-referee-game", EmbeddedGame);
