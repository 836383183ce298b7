import { kindOf } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, quiet } from "../parts/dom.js";
import { addressOf, forget, heldSeats, seatName } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { capital, dotted } from "../parts/words.js";

/** @typedef {import("../parts/games.js").Held} Held */

/**
 * Every seat that this browser holds; or with `only`, the games of that kind which are still under way.
 * @extends {Component<{only?: string, missing?: string}>}
 */
class GameList extends Component {
  draw() {
    const { only, missing } = this.props;
    const seats = heldSeats().filter((held) => !only || (kindOf(held.game).noun === only && !held.over));
    return [
      missing && element("p", { class: "trouble", key: "missing", role: "alert" }, missing),
      this.troubleLine(),
      only && seats.length > 0 && element("h3", {}, "Under way"),
      !only && quiet(seats.length ? "These seats are kept in this browser alone." : "You have no games yet."),
      element(
        "ul",
        { class: "lines" },
        seats.map((held) => this.#line(held)),
      ),
    ];
  }

  /** @param {Held} held */
  #line(held) {
    const title = held.title ?? capital(kindOf(held.game).noun);
    const role = { gm: "as the GM", spectator: "watching" }[seatName(held)];
    const gm = seatName(held) === "gm" ? held.token : held.gm;
    const warning = held.over ? "" : " It is not over, and you could not get back in without a new link.";
    const remove = async () => {
      if (!confirm(`Delete “${title}” for everyone? This cannot be undone.`)) return;
      await referee.delete(referee.seat(held.game, held.token).path, { token: gm }).catch((error) => {
        if (error.status !== 404) throw error;
      });
      forget(held);
    };
    return element(
      "li",
      { key: addressOf(held) },
      element(
        "div",
        {},
        element("a", { href: addressOf(held) }, title),
        quiet(dotted(role, held.over && "over", new Date(held.at ?? 0).toLocaleDateString())),
      ),
      !this.props.only && [
        this.button("Forget", () => confirm(`Forget “${title}”?${warning}`) && forget(held), { class: "small" }),
        gm && this.button("Delete", remove, { class: "small" }),
      ],
    );
  }
}

export const gameList = define("dice-game-list", GameList);
