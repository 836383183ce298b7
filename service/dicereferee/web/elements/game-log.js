import { Component, define } from "../parts/component.js";
import { element, row } from "../parts/dom.js";
import { download } from "../parts/storage.js";

/** @typedef {{number: number, text: string, gm_text?: string, own_text?: string, undoes_from?: number}} Line */
/** @typedef {Api<"SkirmishView"> | Api<"EncounterView"> | Api<"CampaignView">} View */

const SHOWN_AT_FIRST = 100;

/**
 * A game's log, newest first. The older lines are fetched only when they are asked for.
 * @extends {Component<{seat: import("../client/index.js").Seat<View>, view: View}>}
 */
class GameLog extends Component {
  /** @type {Line[]} */
  #lines = [];
  /** The number of the last line that has not been fetched. */
  #after = 0;
  #redrawing = 0;
  /** @type {unknown} */
  #heard;

  /** A table that is come back to has a new seat. */
  #listen() {
    this.#heard = this.props.seat;
    [this.#lines, this.#after] = [[], Math.max(this.props.view.log_length - SHOWN_AT_FIRST, 0)];
    this.props.seat.story(
      (line) => {
        // A number that comes again means that the server has lost moves.
        while ((this.#lines.at(-1)?.number ?? 0) >= line.number) this.#lines.pop();
        this.#lines.push(line);
        // Once for all the lines of a move, or of a whole log.
        clearTimeout(this.#redrawing);
        this.#redrawing = setTimeout(() => this.update());
      },
      { after: this.#after },
    );
  }

  draw() {
    if (this.#heard !== this.props.seat) this.#listen();
    const showAll = async () => {
      const older = this.#after ? await this.props.seat.log() : [];
      [this.#lines, this.#after] = [[...older.filter(({ number }) => number <= this.#after), ...this.#lines], 0];
    };
    const save = async () => {
      await showAll();
      download(
        "log.txt",
        this.#marked()
          .map(({ text, undone }) => `${text}${undone ? " (undone)" : ""}\n`)
          .join(""),
      );
    };
    return [
      element("h3", {}, "Log"),
      element(
        "ol",
        { class: "log", "aria-label": "Log", tabindex: 0 },
        this.#marked()
          .toReversed()
          .map(({ number, text, undone }) => element("li", { key: number, class: undone && "undone" }, text)),
      ),
      row(
        this.#after > 0 && this.button("Show the older lines", showAll, { class: "small" }),
        this.button("Save the log", save, { class: "small" }),
      ),
      this.troubleLine(),
    ];
  }

  #marked() {
    let undoneFrom = Infinity;
    const newestFirst = this.#lines
      .filter(({ number }) => number <= this.props.view.log_length)
      .reverse()
      .map(({ number, text, gm_text, own_text, undoes_from = Infinity }) => {
        const undone = number >= undoneFrom;
        undoneFrom = Math.min(undoneFrom, undoes_from);
        return { number, text: gm_text ?? own_text ?? text, undone };
      });
    return newestFirst.reverse();
  }
}

export const gameLog = define("dice-game-log", GameLog);
