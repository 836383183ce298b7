import { kindOf, Problem } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, quiet } from "../parts/dom.js";
import { addressOf, asHeld, forget, heldSeats, hold, noteStanding, seatName } from "../parts/games.js";
import { catchUpKeptSheets } from "../parts/party-file.js";
import { isDeleted } from "../parts/rematches.js";
import { referee } from "../parts/service.js";
import { isOver } from "../parts/standing.js";
import { kept } from "../parts/storage.js";
import { capital, dotted, moment } from "../parts/words.js";

/** @typedef {import("../parts/games.js").Held} Held */

const SECONDS_BETWEEN_LOOKS = 10;
const SECONDS_BETWEEN_LOOKS_FOR_A_REMATCH = 60;
const HEADINGS = { melee: "Your duels", skirmish: "Your skirmishes", campaign: "Your campaigns" };

/**
 * Every seat that this browser holds; or with `only`, those in games of that kind which are still open.
 * @extends {Component<{only?: keyof HEADINGS, missing?: string}>}
 */
class GameList extends Component {
  #timer = 0;
  /** @type {Map<string, () => boolean>} For each seat that has been looked at, whether to look again now. */
  #isDue = new Map();
  /** Rematches that are no more. */
  #deleted = new Set();

  connectedCallback() {
    this.listen(kept, "change", () => this.update());
    this.#isDue.clear();
    this.#timer = setInterval(() => document.hidden || this.#look(), SECONDS_BETWEEN_LOOKS * 1000);
    this.#look();
    this.update();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  #seats() {
    const { only } = this.props;
    return heldSeats().filter((held) => !only || (kindOf(held.game).noun === only && !held.gone));
  }

  async #look() {
    for (const held of this.#seats()) {
      const address = addressOf(held);
      if (!this.isConnected || this.#isDue.get(address)?.() === false) continue;
      this.#isDue.set(address, () => false);
      try {
        const view = await referee.seat(held.game, held.token).peek();
        noteStanding(held, view, false);
        this.#isDue.set(address, nextLookAt(view));
        const rematch = "rematch_id" in view && view.rematch_id;
        if (rematch && (await isDeleted(rematch, held.token))) this.#deleted.add(rematch);
        this.update();
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        const [latest, isGone] = [asHeld(held), error.isGone || error.code === "invalid_token"];
        if (!isGone) this.#isDue.delete(address);
        else if (latest?.token === held.token) hold({ ...latest, gone: true, over: error.isGone || latest.over });
      }
    }
  }

  draw() {
    const { only, missing } = this.props;
    const seats = this.#seats();
    return [
      missing && element("p", { class: "trouble", key: "missing", role: "alert" }, missing),
      this.troubleLine(),
      only && seats.length > 0 && element("h3", {}, HEADINGS[only]),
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
    const next = held.rematch && asHeld({ ...held, game: held.rematch });
    const standing = held.gone && !held.ended ? "No longer open to you" : (held.standing ?? (held.over && "Over"));
    const gm = seatName(held) === "gm" ? held.token : held.gm;
    const warning = held.over || held.gone ? "" : " It is not over, and you could not get back in without a new link.";
    const leave = async () => {
      if (!confirm(`Forget “${title}”?${warning}`)) return;
      if (!held.gone) await catchUpKeptSheets();
      forget(held);
    };
    const remove = async () => {
      if (!confirm(`Delete “${title}” for everyone? This cannot be undone.`)) return;
      await catchUpKeptSheets();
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
        element(
          "p",
          { key: "standing" },
          String(standing).startsWith("Your move") ? element("strong", {}, standing) : dotted(standing, held.ended),
          held.rematch && [
            " · ",
            this.#deleted.has(held.rematch)
              ? "its rematch has been deleted"
              : element("a", { href: addressOf(next || held) }, next ? "its rematch" : "a rematch is waiting"),
          ],
        ),
        quiet(dotted(held.role, `begun ${moment(held.at ?? 0)}`)),
      ),
      !this.props.only && [
        this.button("Forget", leave, { class: "small" }),
        gm && this.button("Delete", remove, { class: "small" }),
      ],
    );
  }
}

/** @param {import("../client/routes.js").AnyView} view */
function nextLookAt(view) {
  const rested = Date.now() + SECONDS_BETWEEN_LOOKS_FOR_A_REMATCH * 1000;
  return () => !isOver(view) || (!("combatants" in view) && Date.now() >= rested);
}

export const gameList = define("dice-game-list", GameList);
