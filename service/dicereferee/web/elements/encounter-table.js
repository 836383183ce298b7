import { define } from "../parts/component.js";
import { linesWithDice } from "../parts/dice.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { numberField, submit } from "../parts/fields.js";
import { isTheLastFoeDown, soakToWaitFor } from "../parts/ranks.js";
import { awaitedIn, isOwn } from "../parts/standing.js";
import { Table } from "../parts/table.js";
import { counted, listed } from "../parts/words.js";
import { combatantRow } from "./combatant-row.js";
import { declarations } from "./declarations.js";
import { fightPlanner } from "./fight-planner.js";
import { gameLog } from "./game-log.js";
import { playerLinks } from "./player-links.js";
import { sheetEditor } from "./sheet-editor.js";
import { turnControls } from "./turn-controls.js";

/** @typedef {Api<"EncounterView">} View */
/** @typedef {{table: EncounterTable, view: View}} Seen */

const NAMES_SHOWN = 6;
const ROUTINE = ["round", "turn", "join"];

/**
 * The GM's screen, and a player's or a spectator's: each is drawn from that seat's view.
 * @extends {Table<View>}
 */
class EncounterTable extends Table {
  /** @param {View} view */
  moment(view) {
    return `${super.moment(view)} ${view.turn} ${this.combatant(view.turn)?.actions_left}`;
  }

  /** @param {string | undefined} id */
  combatant(id) {
    return this.seat.view?.combatants.find((one) => one.id === id);
  }

  /** @param {View} view */
  drawView(view) {
    const seen = { table: this, view };
    const end = () =>
      confirm(`End this encounter? Spells under way are lost${view.campaign_id ? ", and it cannot be undone" : ""}.`) &&
      this.move("end");
    const endRound = () => confirm("End the round? Whoever has yet to act passes.") && this.move("end_round");
    const boost = (/** @type {Api<"BoostableRoll">} */ roll) =>
      this.button(
        `Add a Character Point to ${this.combatant(roll.combatant)?.name}'s ${roll.purpose}`,
        () => this.move("boost", roll),
        { class: "small" },
      );
    const [isGm, { campaign, embedded }, soaker] = [view.you === "gm", this.props, soakToWaitFor(view)];
    const [standing, fallen] = [true, false].map((stands) =>
      view.combatants.filter((one) => (one.in_fight || Boolean(one.player)) === stands),
    );
    const list = (/** @type {string} */ label, /** @type {Api<"Combatant">[]} */ some) =>
      element(
        "div",
        { role: "list", "aria-label": label },
        some.map((combatant) => combatantRow({ ...seen, combatant }, combatant.id)),
      );
    const isWon = isTheLastFoeDown(view);
    return [
      this.felt(
        this.#results(view),
        isWon && view.phase !== "finished" ? `The last foe is down. ${prompt(view)}` : prompt(view),
        isWon && this.may("end") && row(this.button("End the fight", () => this.move("end"), { class: "primary" })),
        this.may("initiative") && this.#initiativeForm(view),
        // These two stay while it is not their time, so that they remember each combatant's last choices.
        declarations(seen),
        turnControls(seen),
        isGm &&
          soaker &&
          element(
            "p",
            { class: "warning" },
            `${soaker.player} can still add a point to ${soaker.name}'s soak, until the next move.`,
          ),
        view.boostable && row(view.boostable.map(boost)),
        this.#casters(view),
        this.troubleLine(),
      ),
      view.notes?.map((note) => quiet(note)),
      view.you === "gm" &&
        row(
          this.may("undo") && this.button("Undo", () => this.move("undo", { moves: this.movesToUndo(view) })),
          this.may("end_round") && this.button("End the round", endRound),
          this.may("end") && this.button("End the encounter", end),
        ),
      element("h3", {}, "Order"),
      list("Order", standing),
      fallen.length > 0 &&
        element(
          "details",
          { key: "fallen" },
          element("summary", {}, `${fallen.length} fallen`),
          list("The fallen", fallen),
        ),
      view.pending_spells.length > 0 && [
        element("h3", { key: "spells" }, "Spells under way"),
        element(
          "ul",
          { "aria-label": "Spells under way" },
          view.pending_spells.map((pending) => element("li", {}, this.#pending(pending))),
        ),
      ],
      isGm && !embedded && !view.campaign_id && playerLinks({ table: this, players: view.players }),
      this.may("add") &&
        folded(
          "Add latecomers",
          campaign?.seat.view
            ? fightPlanner({ table: campaign, view: campaign.seat.view, present: view.combatants })
            : this.#newcomerForm(view),
        ),
      gameLog({ seat: this.seat, view }),
    ];
  }

  /** @param {View} view */
  #results(view) {
    // Of declarations, those with a dodge matter.
    const told = this.latest(view).filter(
      (one) => !ROUTINE.includes(one.type) && (one.type !== "declare" || one.rolls || one.gm_rolls),
    );
    const fell = told
      .filter(({ type }) => type === "fall")
      .map(({ combatant }) => this.combatant(combatant)?.name ?? "");
    const summary = [`${counted(told.length, "result")} below.`, fell.length > 0 && ` Fallen: ${listed(fell)}.`];
    return [told.length > 1 && element("p", {}, element("strong", {}, summary)), ...linesWithDice(told)];
  }

  /**
   * Why one's own casters are not asked for a move.
   * @param {View} view
   */
  #casters(view) {
    return view.pending_spells.flatMap(({ caster, spell, due }) => {
      const one = this.combatant(caster);
      const isIdle = one && (view.you === "gm" || isOwn(view, one)) && !awaitedIn(view).includes(one);
      return isIdle && !one.actions_left?.length
        ? quiet(`${one.name} is casting ${spell}, which goes off ${due.text}.`)
        : [];
    });
  }

  /** @param {Api<"PendingSpell">} pending */
  #pending({ caster, spell, target, targets = target ? [target] : [], due, success }) {
    const on = targets.length
      ? ` on ${targets.map((id) => this.combatant(id)?.name ?? "someone gone").join(", ")}`
      : "";
    const fate = success === undefined ? "" : ` It will ${success ? "work" : "fail"}.`;
    return `${this.combatant(caster)?.name}'s ${spell}${on}: ${due.text}.${fate}`;
  }

  /** @param {View} view */
  #initiativeForm(view) {
    const standing = view.combatants.filter((one) => one.in_fight);
    const roll = (/** @type {Fields} */ fields) => {
      const given = Object.entries(fields).filter(([, total]) => total);
      return this.move("initiative", {
        rolls: given.map(([combatant, total]) => ({ combatant, roll: { total: Number(total) } })),
      });
    };
    return this.form(
      this.moment(view),
      roll,
      folded("The table's own totals", row(standing.map(({ id, name }) => numberField(name, id, [0, 10000])))),
      row(submit("Roll initiative")),
    );
  }

  /** @param {View} view */
  #newcomerForm(view) {
    const add = (/** @type {() => Api<"Sheet">} */ edit) =>
      this.move("add", { combatants: [{ sheet: edit(), hidden: true }] });
    return sheetEditor({ draft: `${view.encounter_id} newcomer`, inFight: true, save: add });
  }
}

/**
 * The view's own line is for the whole table, and so names nobody who is unseen.
 * @param {View} view
 */
function prompt(view) {
  const awaited = awaitedIn(view);
  const names = awaited.map(({ name, unseen }) => (unseen ? `${name} (unseen)` : name));
  const { actions_left: left, hidden, unseen } = awaited.at(0) ?? {};
  if (view.turn && left && (hidden || unseen))
    return `Round ${view.round}: ${names[0]} is to act or pass, with ${listed(left)} left.`;
  if (view.turn || !awaited.some((one) => one.unseen)) return view.text;
  const shown =
    names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), `${names.length - NAMES_SHOWN} more`] : names;
  return `Round ${view.round}: ${listed(shown)} ${names.length > 1 ? "are" : "is"} to declare.`;
}

export const encounterTable = define("dice-encounter-table", EncounterTable);
