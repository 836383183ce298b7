import { define } from "../parts/component.js";
import { hands } from "../parts/dice.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { selectField, submit } from "../parts/fields.js";
import { nameSuggestions, speltAlike } from "../parts/names.js";
import { skirmisherFields, skirmisherIn } from "../parts/skirmishers.js";
import { Table } from "../parts/table.js";
import { counted, listed, setInWords } from "../parts/words.js";
import { bluffControls } from "./bluff-controls.js";
import { fighterRow } from "./fighter-row.js";
import { gameLog } from "./game-log.js";
import { playerLinks } from "./player-links.js";
import { proofCheck } from "./proof-check.js";

/** @typedef {Api<"SkirmishView">} View */

// One move can set off many turns of bots. The rest are in the log.
const RESULTS_SHOWN = 3;

/** @extends {Table<View>} */
class SkirmishTable extends Table {
  /** @type {Api<"SkirmishEntry">[]} */
  #results = [];
  /** @type {Map<string, string>} */
  #lastTargets = new Map();

  /** @param {View} view */
  moment(view) {
    return `${super.moment(view)} ${view.turn}`;
  }

  /** @param {View} view */
  noteView(view) {
    const told = view.latest.filter((entry) => entry.type !== "round");
    if (told.length) this.#results = told;
  }

  /** @param {View} view */
  drawView(view) {
    const isOver = view.phase === "finished";
    const end = () => confirm("End this skirmish? This cannot be undone.") && this.move("end");
    const cost = view.proof_seals ? "Nobody will have" : "Those who are not here will have no";
    const start = () => (!view.proof_root || confirm(`${cost} proof of the dice. Begin?`)) && this.move("start");
    const hasFighter = (/** @type {Api<"Player">} */ { name }) => view.fighters.some((one) => one.player === name);
    return [
      this.felt(
        this.#resultsShown(),
        prompt(view) + this.rematchNews(view),
        this.#leftOut(view),
        this.may("pass") && this.#turnForm(view),
        bluffControls({ table: this, view }, this.moment(view)),
        this.may("start") && row(this.button("Begin without them", start)),
        isOver &&
          row(this.rematchButton(view), !this.props.embedded && element("a", { href: "#skirmish" }, "New skirmish")),
        this.troubleLine(),
      ),
      isOver && view.proof_root && view.you === "player" && proofCheck({ witness: this.witness }),
      view.you === "gm" &&
        !this.props.embedded &&
        !view.rematch_id &&
        playerLinks({ table: this, players: view.players.filter(hasFighter), awaited: view.awaited }),
      element("h3", {}, "Order"),
      element(
        "div",
        { role: "list", "aria-label": "Order" },
        view.fighters.map((fighter) => fighterRow({ table: this, view, fighter }, fighter.id)),
      ),
      this.may("add") && [folded("Add a fighter", this.#addForm(view)), ...nameSuggestions(view.fighters)],
      this.may("end") && row(this.button("End the skirmish", end)),
      gameLog({ seat: this.seat, view }),
    ];
  }

  /** @param {View} view */
  #leftOut(view) {
    if (view.round > 1 || view.phase === "finished") return undefined;
    const names = this.held.leftOut?.filter((name) => !view.fighters.some((one) => one.player === name)) ?? [];
    return names.length > 0 && quiet(`A rematch has the first line-up, which leaves out ${listed(names)}.`);
  }

  #resultsShown() {
    const skipped = this.#results.length - RESULTS_SHOWN - 1;
    // The first is the mover's own, which the bots' turns must not push out of sight.
    const shown = skipped > 0 ? [this.#results[0], ...this.#results.slice(-RESULTS_SHOWN)] : this.#results;
    return shown.map((entry, place) => {
      const played = entry.melee ?? entry.shot;
      const gap =
        place === 0 && skipped > 0 && element("p", { class: "quiet" }, `${counted(skipped, "more line")} in the log`);
      return element("div", { key: entry.number }, played && hands(played), element("p", {}, entry.text), gap);
    });
  }

  /** @param {View} view */
  #turnForm(view) {
    const actor = view.fighters.find((one) => one.id === view.turn);
    const foes = view.fighters.filter((one) => one.in_fight && one.side !== actor?.side);
    const choices = foes.map((one) => [one.id, `${one.name} (${one.hit_points - one.hits_taken} left)`]);
    return this.form(
      this.moment(view),
      ({ target }, _, pressed) => {
        this.#lastTargets.set(view.turn ?? "", target);
        return this.move(pressed === "shoot" ? "shoot" : "attack", { target });
      },
      row(
        selectField("Target", "target", choices, this.#lastTargets.get(view.turn ?? "")),
        submit("Attack", { value: "attack" }),
        view.allowed_moves.includes("shoot") && submit("Shoot", { value: "shoot" }),
        this.button("Pass", () => this.move("pass")),
      ),
    );
  }

  /** @param {View} view */
  #addForm(view) {
    return this.form(
      "add",
      async (fields, form) => {
        await this.move("add", { fighters: speltAlike([skirmisherIn(fields, "new")], view.fighters) });
        form.reset();
      },
      skirmisherFields("new", {}),
      row(submit("Add")),
    );
  }
}

/** @param {View} view */
function prompt(view) {
  const name = (/** @type {string | undefined} */ id) => view.fighters.find((one) => one.id === id)?.name;
  const [attacker, target, round] = [name(view.turn), name(view.target), `Round ${view.round}.`];
  switch (view.phase) {
    case "awaiting_entropy":
      return `Waiting for ${listed(view.awaited ?? [])}. The skirmish begins once every player has it open.`;
    case "awaiting_action":
      return `${round} ${view.allowed_moves.includes("pass") ? `What does ${attacker} do?` : `It is ${attacker}'s turn.`}`;
    case "awaiting_claim":
      return `${round} ${attacker} attacks ${target}${view.your_faces ? ". What do you claim?" : ", and is looking at their dice…"}`;
    case "awaiting_response":
      return `${round} ${attacker} claims ${view.claim && setInWords(view.claim)}. Does ${target} believe it?`;
    default:
      return view.winner ? `Victory to ${view.winner}.` : "The skirmish is over, with no winner.";
  }
}

export const skirmishTable = define("dice-skirmish-table", SkirmishTable);
