import { kindOf, newKey, Problem } from "../client/index.js";
import { Component } from "./component.js";
import { element, quiet } from "./dom.js";
import { asHeld, heldSeats, hold } from "./games.js";
import { referee } from "./service.js";

/** @typedef {import("./games.js").Held} Held */
/** @typedef {Api<"MeleeView"> | Api<"SkirmishView"> | Api<"EncounterView">} AnyView */
/** @typedef {{held: Held, sit: (held: Held) => void, embedded?: boolean}} TableProps */

const MOST_RACES = 5;

/**
 * What the tables of all three games share: a seat that is followed for as long as the table is shown.
 * @template {AnyView} View
 * @extends {Component<TableProps>}
 */
export class Table extends Component {
  seat = /** @type {import("../client/index.js").Seat<View>} */ ({});
  ending = "";
  #givingEntropy = false;

  get held() {
    return { ...asHeld(this.props.held), game: this.props.held.game, token: this.props.held.token };
  }

  /** @param {Partial<Held>} news */
  remember(news) {
    // A seat that was forgotten in another tab stays forgotten.
    if (asHeld(this.props.held)) hold({ ...this.held, ...news, token: asHeld(this.props.held)?.token ?? "" });
  }

  async connectedCallback() {
    this.seat = referee.seat(this.props.held.game, this.props.held.token);
    this.update();
    const ending = await this.seat.follow((view) => this.#show(view), { pastTheEnd: true });
    if (ending !== "gone" && ending !== "revoked") return;
    this.ending = ending;
    if (ending === "gone") this.remember({ over: true });
    this.update();
  }

  disconnectedCallback() {
    this.seat.stop();
  }

  draw() {
    const { view, gameId } = this.seat;
    const say = (/** @type {string} */ text) => [element("p", { class: "trouble", role: "alert" }, text)];
    if (this.ending === "gone") return say(`This ${kindOf(gameId).noun} has been called off, or has expired.`);
    if (this.ending) return say("This seat's link has been replaced by a newer one. Ask for the new link.");
    return view ? this.drawView(view) : [quiet("Taking your seat…")];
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

  /** @param {View} _view */
  noteView(_view) {}

  /**
   * @param {string} name
   * @param {object} [body]
   */
  async move(name, body) {
    const about = this.seat.view && this.moment(this.seat.view);
    // A change made in the order, further down the page, shows its result there.
    const isAside = ["correct", "condition", "leave", "add"].includes(name);
    for (let races = 0; ; races++) {
      try {
        const view = await this.seat.move(name, body);
        // The whole cloth if it fits, and in any case the result.
        const shown = [".felt", ".result"].map((part) => this.querySelector(part));
        if (!isAside) for (const part of shown) part?.scrollIntoView({ block: "nearest" });
        return view;
      } catch (error) {
        const lostRace = error instanceof Problem && error.code === "stale_version";
        // What an undo takes back depends on every move, so it is never sent again.
        if (!lostRace || races === MOST_RACES || this.moment(await this.seat.refresh()) !== about) throw error;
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
      ...controls,
    );
  }

  /** @param {View & {rematch_id?: string}} view */
  rematchButton(view) {
    if (view.phase !== "finished" || (view.you === "spectator" && !view.rematch_id)) return undefined;
    const label = view.you === "spectator" ? "Watch the rematch" : view.rematch_id ? "Join the rematch" : "Rematch";
    const ask = async () => {
      const next = view.rematch_id ? undefined : await this.seat.post("rematch", {});
      const { token, gm, spectator, invites } = this.held;
      this.props.sit({ game: view.rematch_id ?? next.melee_id ?? next.skirmish_id, token, gm, spectator, invites });
    };
    return this.button(label, ask, { class: "primary", key: "rematch" });
  }

  /**
   * Keeps one's own hidden dice, to check them against the proof.
   * @param {number} roll
   * @param {number[] | undefined} faces
   */
  noteDice(roll, faces) {
    const { proof } = this.held;
    if (proof && faces) this.remember({ proof: { ...proof, saw: { [roll]: faces, ...proof.saw } } });
  }

  /** @param {View} view */
  #show(view) {
    const takesFocus = !this.props.embedded && !this.querySelector(".felt");
    this.trouble = "";
    for (const held of heldSeats(this.seat.gameId)) hold({ ...held, over: view.phase === "finished" });
    this.noteView(view);
    this.update();
    if (takesFocus) /** @type {HTMLElement | null} */ (this.querySelector(".prompt"))?.focus({ preventScroll: true });
    if ("proof_root" in view && view.proof_root && view.allowed_moves.some((move) => move === "entropy")) {
      this.attempt(() => this.#giveEntropy(view.proof_root ?? ""));
    }
  }

  /**
   * The root is kept before the entropy is chosen: that order is what the proof rests on.
   * @param {string} root
   */
  async #giveEntropy(root) {
    if (this.#givingEntropy) return;
    this.#givingEntropy = true;
    const proof = this.held.proof ?? { root, entropy: newKey(), saw: {} };
    this.remember({ proof });
    try {
      await this.seat.move("entropy", { entropy: proof.entropy, version: undefined });
    } catch (error) {
      // Another tab with this seat got there first.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    } finally {
      this.#givingEntropy = false;
    }
  }
}
