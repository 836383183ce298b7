import { Component, define } from "../parts/component.js";
import { element } from "../parts/dom.js";
import { referee } from "../parts/service.js";
import { counted } from "../parts/words.js";

/** @extends {Component<{deadline: string, phase: string}>} */
class MoveClock extends Component {
  #timer = 0;

  connectedCallback() {
    this.#timer = setInterval(() => this.update(), 500);
    this.update();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  draw() {
    const seconds = Math.max(Math.ceil((Date.parse(this.props.deadline) - Date.now() - referee.clockSkew) / 1000), 0);
    const left = seconds > 7200 ? counted(Math.round(seconds / 3600), "hour") : `${seconds} s`;
    const then =
      this.props.phase === "awaiting_entropy" ? "until it begins" : "for this move. Then the shrewd bot makes it";
    return [element("p", { role: "timer" }, `${left} left ${then}.`)];
  }
}

export const moveClock = define("dice-move-clock", MoveClock);
