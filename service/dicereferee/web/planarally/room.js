// The mod for PlanarAlly: a panel for everyone, and for the DM the menu entries that start a fight.
import "../elements/embedded-game.js";
import { pause } from "../client/pause.js";
import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { guestRoot, styles } from "../parts/guest.js";
import { referee } from "../parts/service.js";
import { inPlainWords } from "../parts/words.js";
import { Campaign } from "./campaign.js";
import { campaignTools } from "./campaign-tools.js";
import { Desk } from "./desk.js";
import { Fight } from "./fight.js";
import { fightForm } from "./fight-form.js";
import { musterForm } from "./muster-form.js";
import { hashBlock, RollCall } from "./roll-call.js";
import { Tabletop, write } from "./tabletop.js";
import { Teller } from "./teller.js";
import { moveToTheDesk } from "./upgrade.js";

/** @typedef {{tabletop: Tabletop, desk: Desk, teller: Teller, rollCall: RollCall}} Room */
/** @typedef {Partial<import("./fight.js").Notice> & {seatings?: number, by?: string}} Notice */
/** @typedef {"fight" | "campaign"} Shelf A duel or a skirmish is shown over the campaign, until it is closed. */

// Beside PlanarAlly's box for the selected token, and when folded, above it.
const PLACE = "position: fixed; top: 0.5em; right: min(17em, 25vw); z-index: 10; font-size: medium";
const SHELVES = /** @type {const} */ (["fight", "campaign"]);

/** @extends {Component<Room>} */
class RoomPanel extends Component {
  /** @type {Partial<Record<Shelf, import("./planarally.js").Block<Notice>>>} */
  #notices = {};
  /** @type {Fight | undefined} */
  #fight;
  /** @type {Campaign | undefined} */
  #campaign;
  /** @type {(() => Node) | undefined} The form that the DM has asked for. */
  #asked;
  /** Why a player cannot be seated just now. */
  #obstacle = "";
  /** @type {Partial<Record<Shelf, string>>} */
  #announced = {};
  /** A rematch that this person has gone on to, before the DM's browser has announced it. */
  #rematch = { of: "", game: "" };

  async connectedCallback() {
    const { tabletop, desk, teller } = this.props;
    for (const shelf of SHELVES) this.#notices[shelf] = await tabletop.block(shelf, () => this.update());
    this.update();
    if (tabletop.isDm) {
      await moveToTheDesk(this.props, this.#notices.fight?.data?.game);
      await teller.takeOver();
      tabletop.offerOnTokens((selected) => this.#entries(selected));
    }
    for (; !tabletop.isLeft; await pause(0.5)) {
      if (!tabletop.isDm || !tabletop.isReady) continue;
      await desk.open();
      await this.#tend();
    }
    for (const game of [this.#fight, this.#campaign]) game?.seat.stop();
    /** @type {ShadowRoot} */ (this.getRootNode()).host.remove();
  }

  draw() {
    const { tabletop, rollCall, desk } = this.props;
    const shelf = SHELVES.find((one) => (tabletop.isDm && desk.papers[one]) || this.#notices[one]?.data?.game);
    if (!shelf && !tabletop.isDm) return [];
    const close = () => this.#mayLeaveFight() && this.#close();
    const newBrowser = (/** @type {string} */ name) =>
      element(
        "p",
        { key: name, class: "warning" },
        `${name} has a new browser, or someone is posing as them. Ask ${name} first. `,
        this.button(`Seat ${name}'s new browser`, () => rollCall.accept(name), { class: "small" }),
      );
    const key = [shelf && this.#notices[shelf]?.data?.game, Boolean(this.#asked), rollCall.changed.length > 0].join();
    return [
      element(
        "details",
        { key, class: "dice-referee embedded panel", open: Boolean(shelf || this.#asked || rollCall.changed.length) },
        element("summary", {}, "Dice Referee"),
        rollCall.changed.map(newBrowser),
        this.troubleLine(),
        this.#obstacle && element("p", { class: "warning" }, this.#obstacle),
        this.#asked?.(),
        !this.#asked &&
          tabletop.isDm &&
          shelf !== "fight" &&
          campaignTools({ room: this.props, campaign: this.#campaign }),
        !this.#asked && shelf && this.#tables(shelf),
        !this.#asked &&
          tabletop.isDm &&
          shelf === "fight" &&
          row(this.button("Close for everyone", close, { class: "small" })),
      ),
    ];
  }

  /** @param {Shelf} shelf */
  #tables(shelf) {
    const { tabletop, desk } = this.props;
    const kept = tabletop.isDm ? desk.papers[shelf] : undefined;
    /** @type {Notice} */
    const { game: announced = "", spectator, seated, seatings } = kept ?? this.#notices[shelf]?.data ?? {};
    const game = this.#rematch.of === announced ? this.#rematch.game : String(announced);
    const table = (/** @type {import("../parts/dom.js").Attributes} */ seat) => {
      const made = element("dice-referee-game", { key: seat.token ?? seatings, game, ...seat });
      made.addEventListener("rematch", (event) => {
        this.#rematch = { of: announced, game: /** @type {CustomEvent} */ (event).detail };
      });
      return made;
    };
    if (kept)
      return ("played" in kept && kept.played.length ? kept.played : [kept.gm]).map((token) => table({ token }));
    const hash = seated?.[tabletop.me?.name ?? ""];
    if (hash === referee.ownHash("player")) return [table({ own: "player" })];
    const isAwaited = typeof hash === "string" || shelf === "campaign";
    const why = tabletop.isDm
      ? "Another DM runs this game, so you are watching."
      : isAwaited && "You are watching until the DM seats this browser.";
    return [why && quiet(why), table({ token: spectator })];
  }

  /**
   * @param {number} selected
   * @returns {[string, () => Promise<void>][]}
   */
  #entries(selected) {
    const { tabletop, teller } = this.props;
    const done = () => {
      this.#asked = undefined;
      this.update();
    };
    const start = (/** @type {"duel" | "skirmish"} */ kind) => async () => {
      if (!this.#mayLeaveFight()) return;
      const tokens = await Promise.all(
        tabletop.selectedTokens().map(async (token) => ({ token, remembered: await token.remembered() })),
      );
      return () => fightForm({ kind, tokens, room: this.props, done });
    };
    const muster = (/** @type {boolean} */ toFight) => async () => {
      const [campaign, tokens] = [this.#campaign, tabletop.selectedTokens()];
      if (!campaign) throw new Error("Open a campaign here first.");
      if (toFight && !this.#mayLeaveFight()) return;
      if (toFight) await this.#close();
      const { creatures } = await campaign.seat.get("bestiary");
      return () => musterForm({ campaign, tokens, creatures, toFight, done });
    };
    const offers = /** @type {const} */ ([
      ["Start a fight", muster(true), 1, Infinity],
      ["Link to the campaign", muster(false), 1, Infinity],
      ["Start a duel", start("duel"), 2, 2],
      ["Start a skirmish", start("skirmish"), 2, Infinity],
    ]);
    const ask = async (/** @type {() => Promise<(() => Node) | undefined>} */ form) => {
      await teller.takeOver();
      this.#asked = await form().catch((error) => {
        this.querySelector("details")?.setAttribute("open", "");
        throw error;
      });
    };
    return offers
      .filter(([, , least, most]) => least <= selected && selected <= most)
      .map(([title, form]) => [title, () => this.attempt(() => ask(form))]);
  }

  #mayLeaveFight() {
    const phase = this.#fight?.seat.view?.phase ?? "finished";
    return phase === "finished" || confirm("A fight is under way. Leave it unfinished?");
  }

  async #close() {
    await this.props.desk.file(() => ({ fight: undefined }));
    if (this.#notices.fight?.data?.game) write(this.#notices.fight, {});
  }

  /** The games that are followed, and what the room is told, all follow from the DM's papers. */
  async #tend() {
    const { desk, teller, rollCall } = this.props;
    this.#fight = followed(this.#fight, desk.papers.fight, (kept) => new Fight(kept, this.props));
    this.#campaign = followed(this.#campaign, desk.papers.campaign, (kept) => new Campaign(kept, this.props));
    await rollCall.take();
    try {
      for (const game of [this.#fight, this.#campaign]) await game?.tend();
      this.#obstacle = "";
    } catch (error) {
      this.#obstacle = inPlainWords(error);
    }
    if (teller.isHere) for (const shelf of SHELVES) this.#announce(shelf);
    this.update();
  }

  /**
   * Another DM's game is left standing, until this one comes in or begins another.
   * @param {Shelf} shelf
   */
  #announce(shelf) {
    const [block, by] = [this.#notices[shelf], this.props.tabletop.me?.name];
    /** @type {Notice} */
    const { game, spectator, seated, seatings } = this.props.desk.papers[shelf] ?? {};
    const notice = game ? { game, spectator, seated, seatings, by } : {};
    const [text, isOwn] = [JSON.stringify(notice), block?.data?.by === by];
    const isNews = game && text !== this.#announced[shelf];
    if (block && text !== JSON.stringify(block.data) && (isOwn || isNews)) write(block, notice);
    this.#announced[shelf] = text;
  }
}

/**
 * @template {Fight | Campaign} Game
 * @template {{game: string, gm: string}} Kept
 * @param {Game | undefined} game
 * @param {Kept | undefined} kept
 * @param {(kept: Kept) => Game} make
 */
function followed(game, kept, make) {
  if (game?.seat.gameId === kept?.game && game?.seat.token === kept?.gm) return game;
  game?.seat.stop();
  const made = kept && make(kept);
  made?.run();
  return made;
}

const roomPanel = define("dice-room-panel", RoomPanel);
let hasEntered = false;

/** @param {import("./planarally.js").Mod} mod */
export async function enterRoom(mod) {
  // A room may have had the mod uploaded twice.
  if (hasEntered) return;
  hasEntered = true;
  const tabletop = new Tabletop(mod);
  while (!tabletop.isReady || !tabletop.me) await pause(0.2);
  const [block, hash] = [await hashBlock(tabletop, tabletop.me), referee.ownHash("player")];
  if (!tabletop.isDm && block.data?.hash !== hash) write(block, { hash });
  const [host, desk] = [element("div"), new Desk(mod, tabletop)];
  host.style.cssText = PLACE;
  const room = { tabletop, desk, teller: new Teller(tabletop, desk), rollCall: new RollCall(tabletop, desk) };
  guestRoot(host).append(styles(), roomPanel(room));
  document.body.append(host);
}
