import { kindOf, Problem, Seat } from "../client/index.js";
import { moveClock } from "../elements/move-clock.js";
import { Component } from "./component.js";
import { element, quiet } from "./dom.js";
import { asHeld, hold, noteStanding } from "./games.js";
import { isDeleted, rematchSeat } from "./rematches.js";
import { referee } from "./service.js";
import { isYourMove, ownFighters, standingOf, titleOf } from "./standing.js";
import { dotted, inPlainWords } from "./words.js";

/** @typedef {import("./games.js").Held} Held */
/** @import {CampaignTable} from "../elements/campaign-table.js" */
/** @import {AnyView, MoveArguments, MoveName} from "../client/routes.js" */
/** @typedef {{held: Held, sit: (held: Held) => void, embedded?: boolean, campaign?: CampaignTable}} TableProps */

const MOST_RACES = 5;

/**
 * What the tables of every game share: a seat that is followed for as long as the table is shown.
 * @template {AnyView} View
 * @extends {Component<TableProps>}
 */
export class Table extends Component {
  seat = /** @type {Seat<View>} */ ({});
  witness = /** @type {import("../client/witness.js").Witness} */ ({});
  ending = "";
  /** The lines of several moves that one tap has made, and the version that they led to. */
  batch = { version: 0, moves: 0, lines: /** @type {any[]} */ ([]) };

  get held() {
    return { ...asHeld(this.props.held), game: this.props.held.game, token: this.props.held.token };
  }

  /** @param {Partial<Held>} news */
  remember(news) {
    // A seat that was forgotten in another tab stays forgotten.
    if (asHeld(this.props.held)) hold({ ...this.held, ...news, token: asHeld(this.props.held)?.token ?? "" });
  }

  async connectedCallback() {
    // A table that is come back to goes on from its last view, so that what was typed in it stays.
    const { view } = this.seat;
    this.seat = new Seat(referee, this.props.held.game, this.props.held.token);
    this.seat.view = view;
    this.ending = "";
    this.witness = this.seat.seal({ load: () => this.held.proof, save: (proof) => this.remember({ proof }) });
    this.begin();
    this.update();
    const ending = await this.seat.follow((view) => this.#show(view), { pastTheEnd: true });
    if (ending !== "gone" && ending !== "revoked") return;
    this.ending = ending;
    if (ending === "gone") this.remember({ over: true });
    if (asHeld(this.props.held)?.token === this.seat.token) this.remember({ gone: true });
    this.update();
  }

  disconnectedCallback() {
    this.seat.stop();
  }

  draw() {
    const { view, gameId } = this.seat;
    if (this.ending && !this.props.embedded) document.title = "Dice Referee";
    const say = (/** @type {string} */ text) => [element("p", { class: "trouble", role: "alert" }, text)];
    if (this.ending === "gone")
      return say(inPlainWords(new Problem({ status: 404, code: `${kindOf(gameId).noun}_not_found`, detail: "" })));
    if (this.ending && this.props.embedded)
      return say(view ? "The GM has given this seat to someone else." : "This token holds no seat in this game.");
    if (this.ending) return say("This seat's link has been replaced by a newer one. Ask for the new link.");
    if (!view) return [quiet("Taking your seat…")];
    if (!this.props.embedded) document.title = dotted(standingOf(view), titleOf(view), "Dice Referee");
    return [!("party" in view && view.encounter_id) && this.#bar(view), ...this.drawView(view)];
  }

  /**
   * @param {View} _view
   * @returns {import("./dom.js").Content[]}
   */
  drawView(_view) {
    return [];
  }

  /**
   * What a move is about. News that leaves it the same is no reason to refuse the move, or to clear a form.
   * @param {View} view
   */
  moment(view) {
    return "round" in view ? `${view.round} ${view.phase}` : "";
  }

  /** @param {View["allowed_moves"][number]} move */
  may(move) {
    return this.seat.view?.allowed_moves.some((allowed) => allowed === move);
  }

  /** The seat is made, and is about to be followed. */
  begin() {}

  /** @param {View} _view */
  noteView(_view) {}

  /**
   * @template {MoveName<View>} Name
   * @param {Name} name
   * @param {MoveArguments<View, Name>} body
   */
  async move(name, ...body) {
    const about = this.seat.view && this.moment(this.seat.view);
    // A change made in the order, further down the page, shows its result there.
    const isAside = !this.seat.gameId.startsWith("c") && ["correct", "condition", "leave", "add"].includes(name);
    for (let races = 0; ; races++) {
      try {
        const view = await this.seat.move(name, ...body);
        if (!isAside) this.#bringIntoSight();
        return view;
      } catch (error) {
        const lostRace = error instanceof Problem && error.code === "stale_version";
        // The seat has read the game again by now.
        const { view } = this.seat;
        if (!lostRace || races === MOST_RACES || !view || this.moment(view) !== about) throw error;
        // What an undo takes back depends on every move, so it is never sent again.
        if (["undo", "boost"].includes(name)) throw error;
      }
    }
  }

  /**
   * Makes moves one after another, and shows all their results together.
   * @param {() => AsyncIterable<View & {latest: unknown[]}>} moves
   */
  async moveInTurn(moves) {
    const batch = { version: 0, moves: 0, lines: /** @type {unknown[]} */ ([]) };
    for await (const { version, latest } of moves()) {
      this.batch = Object.assign(batch, { version, moves: batch.moves + 1, lines: [...batch.lines, ...latest] });
      this.update();
    }
  }

  /** @type {<Line>(view: {version: number, latest: Line[]}) => Line[]} */
  latest = (view) => (view.version === this.batch.version ? this.batch.lines : view.latest);

  /**
   * What one tap did, one tap takes back.
   * @param {{version: number, undoable_moves?: number}} view
   */
  movesToUndo({ version, undoable_moves: most = 1 }) {
    return version === this.batch.version ? Math.min(this.batch.moves, most) : 1;
  }

  /** @param {Api<"MeleeView"> | Api<"SkirmishView">} view */
  isRematchDeleted({ rematch_id: id }) {
    return id && this.fetched("rematch", id, () => isDeleted(id, this.seat.token));
  }

  /** @param {Api<"MeleeView"> | Api<"SkirmishView">} view */
  rematchNews(view) {
    return this.isRematchDeleted(view) === false ? " A rematch is waiting." : "";
  }

  /**
   * The cloth: what has just happened, what is asked now, and the controls, close together.
   * @param {import("./dom.js").Content} result
   * @param {string} prompt
   * @param {import("./dom.js").Content[]} controls
   */
  felt(result, prompt, ...controls) {
    return element(
      "div",
      { class: "felt" },
      element(
        "div",
        { class: "result", role: "status", tabindex: "combatants" in (this.seat.view ?? {}) && 0 },
        result,
      ),
      element("p", { class: "prompt", role: "status", tabindex: -1 }, prompt),
      this.#isSealedElsewhere() &&
        quiet("You first opened this game in another browser. Open it there, so that it can begin."),
      ...controls,
    );
  }

  /** @param {Api<"MeleeView"> | Api<"SkirmishView">} view */
  rematchButton(view) {
    if (view.phase !== "finished" || (view.you === "spectator" && !view.rematch_id)) return undefined;
    if (this.isRematchDeleted(view)) return element("span", {}, "Its rematch has been deleted.");
    const label = view.you === "spectator" ? "Watch the rematch" : view.rematch_id ? "Join the rematch" : "Rematch";
    const ask = async () => this.props.sit(await rematchSeat(this.held, view));
    return this.button(label, ask, { class: "primary", key: "rematch" });
  }

  /**
   * Gives a seat a new link.
   * @param {{seat: "first" | "second"} | {player: string}} whose
   */
  async replaceSeat(whose) {
    const { game, token, gm = token } = this.held;
    const { invite = "" } = await referee.seat(game, gm).post("invites", whose);
    this.remember({ invites: { ...this.held.invites, [Object.values(whose)[0]]: invite } });
  }

  /**
   * It stays at the top of the screen, however far the table is scrolled.
   * @param {View} view
   */
  #bar(view) {
    const deadline = "deadline" in view && view.deadline;
    const goToIt = () => this.querySelector(".prompt")?.scrollIntoView({ block: "start" });
    const go = element("button", { type: "button", class: "small", onclick: goToIt }, "Go to it");
    return element(
      "div",
      { class: isYourMove(view) ? "bar yours" : "bar" },
      element("span", {}, dotted("party" in view && view.name, standingOf(view), ...ownFighters(view))),
      deadline && "phase" in view && moveClock({ deadline, phase: view.phase }),
      isYourMove(view) && go,
    );
  }

  /** The whole cloth if it fits, and in any case the start of the result. */
  #bringIntoSight() {
    const [felt, result] = [":scope > .felt", ":scope > .felt > .result"].map((part) => this.querySelector(part));
    // An encounter's result has a fixed height, so that the page can stay still from turn to turn.
    (result?.hasAttribute("tabindex") ? result : felt)?.scrollIntoView({ block: "nearest" });
    const covered = this.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0;
    if (result && result.getBoundingClientRect().top < covered) result.scrollIntoView({ block: "start" });
  }

  #isSealedElsewhere() {
    const { view } = this.seat;
    const seals =
      view && "proof_seals" in view && view.allowed_moves.some((move) => move === "entropy") && view.proof_seals;
    return seals && !seals.includes(this.held.proof?.seal ?? "");
  }

  /** @param {View} view */
  #show(view) {
    const takesFocus = !this.props.embedded && !this.querySelector(".felt");
    this.trouble = "";
    noteStanding(this.props.held, view, Boolean(this.querySelector(".felt")));
    this.noteView(view);
    this.update();
    if (takesFocus) /** @type {HTMLElement | null} */ (this.querySelector(".prompt"))?.focus({ preventScroll: true });
  }
}
