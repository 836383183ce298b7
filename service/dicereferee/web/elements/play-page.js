import { kindOf } from "../client/index.js";
import { sha256 } from "../client/sha256.js";
import { Component, define } from "../parts/component.js";
import { element } from "../parts/dom.js";
import { addressOf, heldSeats, hold, open, seatName } from "../parts/games.js";
import { callList } from "./call-list.js";
import { campaignTable } from "./campaign-table.js";
import { duelSetup } from "./duel-setup.js";
import { encounterTable } from "./encounter-table.js";
import { gameList } from "./game-list.js";
import { invitation } from "./invitation.js";
import { meleeTable } from "./melee-table.js";
import { notices } from "./notices.js";
import { oddsChart } from "./odds-chart.js";
import { rangedShot } from "./ranged-shot.js";
import { screenSetup } from "./screen-setup.js";
import { seatTaker } from "./seat-taker.js";
import { skirmishSetup } from "./skirmish-setup.js";
import { skirmishTable } from "./skirmish-table.js";
import { warriorCard } from "./warrior-card.js";

/** @typedef {{name?: string, title: string, content: Component<any>, hasAside?: boolean, isForAGuest?: boolean}} Page */

const NAMES = { duel: "Duel", skirmish: "Skirmish", screen: "GM's screen", games: "My games" };
/** @type {Record<string, {name: string, title: string, table: typeof meleeTable}>} */
const TABLES = {
  melee: { name: "duel", title: "The bluffing melee", table: meleeTable },
  skirmish: { name: "skirmish", title: "A skirmish", table: skirmishTable },
  encounter: { name: "screen", title: "The encounter", table: encounterTable },
  campaign: { name: "screen", title: "The campaign", table: campaignTable },
};

/**
 * @param {string} title
 * @param {Node} content
 */
const section = (title, content) =>
  element("section", { key: title, "aria-label": title }, element("h2", {}, title), content);

/** @extends {Component<{}>} */
class PlayPage extends Component {
  /** @type {Map<string, Component<any>>} */
  #left = new Map();

  connectedCallback() {
    addEventListener("hashchange", () => {
      this.update();
      scrollTo(0, 0);
    });
    this.update();
  }

  draw() {
    const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const { name, title, content, hasAside, isForAGuest } = pageFor(asked);
    document.title = `${title} · Dice Referee`;
    const links = Object.entries(isForAGuest ? { games: NAMES.games } : NAMES).map(([page, words]) =>
      element("a", { href: `#${page}`, "aria-current": page === name && "page" }, words),
    );
    return [
      element(
        "header",
        {},
        element("h1", {}, element("img", { src: "web/icon.svg", alt: "", width: 30, height: 30 }), "Dice Referee"),
        element("nav", { "aria-label": "Pages" }, links, !isForAGuest && element("a", { href: "docs" }, "API docs")),
      ),
      element(
        "main",
        { class: hasAside ? "page beside" : "page" },
        notices({}),
        element(
          "div",
          { class: "column" },
          section(title, this.#asLeft(content)),
          !isForAGuest && section("The calls behind it", callList({})),
        ),
        hasAside &&
          element(
            "div",
            { class: "column" },
            section("A retired warrior", warriorCard({})),
            section("A ranged shot", rangedShot({})),
            section("The odds", oddsChart({})),
          ),
      ),
    ];
  }

  /**
   * A page that is come back to is the same element, with all that was typed in it.
   * @param {Component<any>} fresh
   */
  #asLeft(fresh) {
    const name = `${fresh.nodeName} ${fresh.dataset.key}`;
    const left = this.#left.get(name) ?? fresh;
    this.#left.set(name, left);
    if (left.isConnected) return fresh;
    Object.assign(left, { props: fresh.props, trouble: "" });
    return left;
  }
}

/**
 * @param {Fields} asked
 * @returns {Page}
 */
function pageFor(asked) {
  const { game } = asked;
  if (game !== undefined) {
    try {
      return gamePage(game, asked);
    } catch (error) {
      return {
        name: "games",
        title: NAMES.games,
        content: gameList({ missing: /** @type {Error} */ (error).message }),
      };
    }
  }
  if (asked.warrior) {
    const content = warriorCard({ id: asked.warrior, name: asked.name }, location.hash);
    return { title: "A retired warrior", content };
  }
  if ("games" in asked) return { name: "games", title: NAMES.games, content: gameList({}) };
  if ("screen" in asked) return { name: "screen", title: "The GM's screen", content: screenSetup({}) };
  if ("skirmish" in asked) return { name: "skirmish", title: "A skirmish", content: skirmishSetup({}), hasAside: true };
  return { name: "duel", title: TABLES.melee.title, content: duelSetup({}), hasAside: true };
}

/**
 * @param {string} game
 * @param {Fields} asked
 * @returns {Page}
 */
function gamePage(game, { invite, watch, player, as, seat }) {
  const { name, title, table } = TABLES[kindOf(game).noun];
  // At a GM's table, a player is shown the game and nothing else.
  const isForAGuest = name === "screen" && !(as ?? seat ?? invite)?.startsWith("gm");
  if (seat) return { title: "Your seat", isForAGuest, content: seatTaker({ game, seat, watch }, sha256(game + seat)) };
  let held = heldSeats(game).find((one) => (invite ? one.joinedBy === invite : seatName(one) === as));
  if (invite && !held)
    return { title: "An invitation", isForAGuest, content: invitation({ game, invite, watch, player }, game + invite) };
  if (!held && watch?.startsWith("spectator.")) held = hold({ game, token: watch });
  if (!held) throw new Error("This browser holds no seat in that game. To join it, ask for an invitation.");
  // The address bar is left with nothing secret in it.
  history.replaceState(null, "", addressOf(held));
  // A guest may have no API key, which the things at the side need.
  const hasAside = name === "duel" && Boolean(held.gm);
  return { name, title, hasAside, isForAGuest, content: table({ held, sit: open }, sha256(game + held.token)) };
}

define("dice-play-page", PlayPage);
