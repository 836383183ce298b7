import { NotProved, Withheld } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, folded, quiet } from "../parts/dom.js";
import { counted } from "../parts/words.js";

/**
 * Checks a finished game's dice, here in the browser, against all that this browser was shown.
 * @extends {Component<{witness: import("../client/witness.js").Witness}>}
 */
class ProofCheck extends Component {
  #verdict = "Checking the dice…";

  connectedCallback() {
    this.update();
    this.attempt(() => this.#check());
  }

  draw() {
    const { kept, hasGiven } = this.props.witness;
    return [
      element("p", { class: "proof", role: "status" }, this.#verdict),
      this.troubleLine(),
      hasGiven &&
        folded(
          "What a proof shows",
          quiet(
            "The server fixed its secrets, and each player sealed a random string, before this browser sent its own. ",
            "So if it all adds up, nobody chose or changed the dice. That does not show that nobody looked at them. ",
            "This page came from the same server: to trust it less, check the game with “dicereferee verify”.",
          ),
          quiet(`Root: ${kept?.root}`),
          quiet(`Your entropy: ${kept?.entropy}`),
          quiet(`Seals: ${kept?.seals}`),
        ),
    ];
  }

  async #check() {
    const { witness } = this.props;
    if (!witness.hasGiven) {
      this.#verdict = "The dice cannot be checked here, because this browser did not have the game open when it began.";
      return;
    }
    try {
      const { checked, sealed } = await witness.verify();
      const unseen = sealed ? ` ${counted(sealed, "hidden roll")} that nobody challenged will never be shown.` : "";
      this.#verdict = `The dice were fair: this browser has checked ${counted(checked, "roll")}.${unseen}`;
    } catch (error) {
      this.#verdict = "The dice could not be checked.";
      if (!(error instanceof NotProved)) throw error;
      this.#verdict = `The dice ${error instanceof Withheld ? "add up, but are not" : "are NOT"} proved. ${error.message}`;
    }
  }
}

export const proofCheck = define("dice-proof-check", ProofCheck);
