import { Problem } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { quiet, row } from "../parts/dom.js";
import { addressOf, hold } from "../parts/games.js";
import { referee } from "../parts/service.js";

/**
 * A seat that is carried here by its own link. It is kept only once it is known to work.
 * @extends {Component<{game: string, seat: string, watch?: string}>}
 */
class SeatTaker extends Component {
  connectedCallback() {
    this.update();
    this.attempt(() => this.#sit());
  }

  draw() {
    const again = row(this.button("Try again", () => this.#sit(), { class: "primary" }));
    return [this.troubleLine(), this.trouble ? again : quiet("Taking your seat…")];
  }

  async #sit() {
    const { game, seat: token, watch } = this.props;
    try {
      await referee.seat(game, token).refresh();
    } catch (error) {
      if (!(error instanceof Problem && error.code === "invalid_token")) throw error;
      throw new Error("This link holds no seat in that game. It has been replaced, or was cut short.");
    }
    const held = hold({ game, token, hasKeptLink: true, ...(watch && { spectator: watch }) });
    if (this.isConnected) location.replace(addressOf(held));
  }
}

export const seatTaker = define("dice-seat-taker", SeatTaker);
