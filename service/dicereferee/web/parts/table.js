import { kindOf, Problem, Seat } from "../client/index.js";
import { moveClock } from "../elements/move-clock.js";
import { Component } from "./component.js";
import { element, quiet } from "./dom.js";
import { asHeld, hold, noteStanding } from "./games.js";
import { rematchSeat } from "./rematches.js";
import { referee } from "./service.js";
import { isYourMove, ownFighters, standingOf, titleOf } from "./standing.js";
import { dotted } from "./words.js";

/** @typedef {import("./games.js").Held} Held */
/** @import {MoveArguments, MoveName, View as AnyView} from "../client/routes.js" */
/** @typedef {{held: Held, sit: (held: Held) => void, embedded?: boolean}} TableProps */

const MOST_RACES = 5;

/**
 * What the tables of all three games share: a seat that is followed for as long as the table is shown.
 * @template {AnyView} View
 * @extends {Component<TableProps>}
 */
export class Table extends Component {
  seat = /** @type {Seat<View>} */ ({});
  witness = /** @type {import("../client/witness.js").Witness} */ ({});
  ending = "";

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
    if (this.ending === "gone") return say(`This ${kindOf(gameId).noun} has been called off, or has expired.`);
    if (this.ending && this.props.embedded)
      return say(view ? "The GM has given this seat to someone else." : "This token holds no seat in this game.");
    if (this.ending) return say("This seat's link has been replaced by a newer one. Ask for the new link.");
    if (!view) return [quiet("Taking your seat…")];
    if (!this.props.embedded) document.title = dotted(standingOf(view), titleOf(view), "Dice Referee");
    return [this.#bar(view), ...this.drawView(view)];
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
    return `${view.round} ${view.phase}`;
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
    const isAside = ["correct", "condition", "leave", "add"].includes(name);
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
   * The cloth: what has just happened, what is asked now, and the controls, close together.
   * @param {import("./dom.js").Content} result
   * @param {string} prompt
   * @param {import("./dom.js").Content[]} controls
   */
  felt(result, prompt, ...controls) {
    return element(
      "div",
      { class: "felt" },
      element("div", { class: "result", role: "status" }, result),
      element("p", { class: "prompt", role: "status", tabindex: -1 }, prompt),
      this.#isSealedElsewhere() &&
        quiet("You first opened this game in another browser. Open it there, so that it can begin."),
      ...controls,
    );
  }

  /** @param {Api<"MeleeView"> | Api<"SkirmishView">} view */
  rematchButton(view) {
    if (view.phase !== "finished" || (view.you === "spectator" && !view.rematch_id)) return undefined;
    const label = view.you === "spectator" ? "Watch the rematch" : view.rematch_id ? "Join the rematch" : "Rematch";
    const ask = async () => this.props.sit(await rematchSeat(this.held, view));
    return this.button(label, ask, { class: "primary", key: "rematch" });
  }

  /**
   * Gives a seat a new link, or to someone's own token.
   * @param {{seat: "first" | "second"} | {player: string}} whose
   * @param {string} [tokenHash]
   */
  async replaceSeat(whose, tokenHash) {
    const { game, token, gm = token } = this.held;
    const { invite = "" } = await referee.seat(game, gm).post("invites", { ...whose, token_hash: tokenHash });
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
      element("span", {}, dotted(standingOf(view), ...ownFighters(view))),
      deadline && moveClock({ deadline, phase: view.phase }),
      isYourMove(view) && go,
    );
  }

  /** The whole cloth if it fits, and in any case the start of the result. */
  #bringIntoSight() {
    const [felt, result] = [".felt", ".result"].map((part) => this.querySelector(part));
    felt?.scrollIntoView({ block: "nearest" });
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
