import { NotProved, verifyProof } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, folded, quiet } from "../parts/dom.js";
import { counted } from "../parts/words.js";

/** @typedef {import("../client/proof.js").Played} Played */

/**
 * Checks a finished game's dice, here in the browser, against what this browser kept.
 * @extends {Component<{table: import("../parts/table.js").Table<any>, played: () => Promise<Played[]>}>}
 */
class ProofCheck extends Component {
  #verdict = "Checking the dice…";

  connectedCallback() {
    this.update();
    this.attempt(() => this.#check());
  }

  draw() {
    const { root, entropy } = this.props.table.held.proof ?? {};
    return [
      element("p", { class: "proof", role: "status" }, this.#verdict),
      this.troubleLine(),
      root &&
        folded(
          "What this shows",
          quiet(
            "The server fixed its secrets before this browser added randomness of its own, so it neither chose nor ",
            "changed these dice. That does not show that nobody looked at them. This page came from the same server: ",
            "to trust it less, check the game with the command “dicereferee verify”.",
          ),
          quiet(`Root: ${root}`),
          quiet(`Your entropy: ${entropy}`),
        ),
    ];
  }

  async #check() {
    const { table, played } = this.props;
    const own = table.held.proof;
    if (!own) {
      this.#verdict = "The dice cannot be checked here, because this browser did not have the game open when it began.";
      return;
    }
    try {
      const { checked, sealed } = verifyProof(await table.seat.get("proof"), { ...own, played: await played() });
      const unseen = sealed ? ` ${counted(sealed, "hidden roll")} that nobody challenged will never be shown.` : "";
      this.#verdict = `The dice were fair: this browser has checked ${counted(checked, "roll")}.${unseen}`;
    } catch (error) {
      this.#verdict =
        error instanceof NotProved ? `The dice are NOT proved. ${error.message}` : "The dice could not be checked.";
      if (!(error instanceof NotProved)) throw error;
    }
  }
}

export const proofCheck = define("dice-proof-check", ProofCheck);
