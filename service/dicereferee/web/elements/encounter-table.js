import { define } from "../parts/component.js";
import { dice } from "../parts/dice.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { numberField, submit } from "../parts/fields.js";
import { bringHome, following, isSheetOf, keep, noteLeavers, shelve, shelved } from "../parts/library.js";
import { enlist, lineUp, recruitsIn } from "../parts/line-up.js";
import { awaitedIn, isOwn } from "../parts/standing.js";
import { Table } from "../parts/table.js";
import { listed } from "../parts/words.js";
import { combatantRow } from "./combatant-row.js";
import { declarations } from "./declarations.js";
import { gameLog } from "./game-log.js";
import { playerLinks } from "./player-links.js";
import { turnControls } from "./turn-controls.js";

/** @typedef {Api<"EncounterView">} View */
/** @typedef {{table: EncounterTable, view: View}} Seen */

const RESULTS_SHOWN = 4;
const NAMES_SHOWN = 6;
const ROUTINE = ["round", "turn", "join"];

/**
 * The GM's screen, and a player's or a spectator's: each is drawn from that seat's view.
 * @extends {Table<View>}
 */
export class EncounterTable extends Table {
  /** @param {View} view */
  moment(view) {
    return `${super.moment(view)} ${view.turn} ${this.combatant(view.turn)?.actions_left}`;
  }

  /** @param {View} view */
  noteView(view) {
    if (view.you !== "gm") return;
    noteLeavers(view);
    this.attempt(() => bringHome(following(view.encounter_id)));
  }

  /** @param {string | undefined} id */
  combatant(id) {
    return this.seat.view?.combatants.find((one) => one.id === id);
  }

  /** @param {View["allowed_moves"][number]} move */
  may(move) {
    return this.seat.view?.allowed_moves.includes(move);
  }

  /** @param {View} view */
  drawView(view) {
    const seen = { table: this, view };
    const end = () => confirm("End this encounter? Spells under way are lost.") && this.move("end");
    const endRound = () => confirm("End the round? Whoever has yet to act passes.") && this.move("end_round");
    const boost = (/** @type {Api<"BoostableRoll">} */ roll) =>
      this.button(
        `Add a Character Point to ${this.combatant(roll.combatant)?.name}'s ${roll.purpose}`,
        () => this.move("boost", roll),
        { class: "small" },
      );
    return [
      this.felt(
        [...this.#results(view), view.boostable && row(view.boostable.map(boost))],
        prompt(view),
        this.#casters(view),
        this.may("initiative") && this.#initiativeForm(view),
        // These two stay while it is not their time, so that they remember each combatant's last choices.
        declarations(seen),
        turnControls(seen),
        view.phase === "finished" &&
          view.you === "gm" &&
          !this.props.embedded &&
          row(element("a", { href: "#screen" }, "Back to the party")),
        this.troubleLine(),
      ),
      view.you === "gm" && !this.props.embedded && this.#strays(view),
      view.notes?.map((note) => quiet(note)),
      view.you === "gm" &&
        row(
          this.may("undo") && this.button("Undo", () => this.move("undo")),
          this.may("end_round") && this.button("End the round", endRound),
          this.may("end") && this.button("End the encounter", end),
        ),
      element("h3", {}, "Order"),
      element(
        "div",
        { role: "list", "aria-label": "Order" },
        view.combatants.map((combatant) => combatantRow({ ...seen, combatant }, combatant.id)),
      ),
      view.pending_spells.length > 0 && [
        element("h3", { key: "spells" }, "Spells under way"),
        element(
          "ul",
          { "aria-label": "Spells under way" },
          view.pending_spells.map((pending) => element("li", {}, this.#pending(pending))),
        ),
      ],
      view.you === "gm" && !this.props.embedded && playerLinks({ table: this, players: view.players }),
      this.may("add") && !this.props.embedded && folded("Add latecomers", this.#latecomersForm(view)),
      gameLog({ seat: this.seat, view }),
    ];
  }

  /** @param {View} view */
  #results(view) {
    const told = view.latest.filter((entry) => !ROUTINE.includes(entry.type));
    // Of a long run of declarations, those with a dodge matter.
    const shown =
      told.length > RESULTS_SHOWN ? told.filter((one) => one.type !== "declare" || one.rolls || one.gm_rolls) : told;
    return shown.slice(0, RESULTS_SHOWN).map(({ number, text, gm_text, own_text, rolls = [], gm_rolls = [] }) => {
      const hands = [...rolls, ...gm_rolls].map(({ purpose, roll: { faces } }) => {
        const all = faces && [...faces.plain, ...faces.wild, ...(faces.character_points ?? []).flat()];
        return all && dice(`The ${purpose} dice`, all, (_, place) => place >= faces.plain.length);
      });
      return element(
        "div",
        { key: number },
        element("div", { class: "hands" }, hands),
        element("p", {}, gm_text ?? own_text ?? text),
      );
    });
  }

  /**
   * Heroes whose sheets have been taken shopping or to another fight, or were never in this browser.
   * @param {View} view
   */
  #strays(view) {
    const [party, fight] = [shelved("party"), view.encounter_id];
    const heroes = view.combatants.filter(({ id }) => /^hero_[0-9a-f]{8}_/.test(id));
    return heroes.flatMap(({ id, name }) => {
      const isFollowed = party.some((one) => one.fight === fight && isSheetOf(one, id));
      const takeBack = async () => {
        const { sheets, combatants } = await this.seat.get("sheets");
        const [sheet, kept] = [sheets[combatants.indexOf(id)], shelved("party")];
        const entry = kept.find((one) => isSheetOf(one, id)) ?? kept.find((one) => one.sheet.name === name);
        if (entry && !confirm(`Replace ${entry.sheet.name}'s sheet in the party with the one in this fight?`)) return;
        keep({ ...(entry ?? shelve("party", sheet)), sheet, fight, combatant: id, hasLeft: undefined });
      };
      const button = this.button(`Use this fight's ${name}`, takeBack, { class: "small" });
      const words = `No sheet in this browser's party follows ${name} in this fight. `;
      return isFollowed ? [] : element("p", { key: id, class: "warning" }, words, button);
    });
  }

  /**
   * Why one's own casters are offered nothing.
   * @param {View} view
   */
  #casters(view) {
    return view.pending_spells.flatMap(({ caster, spell, due }) => {
      const one = this.combatant(caster);
      const isIdle = one && (view.you === "gm" || isOwn(view, one)) && !awaitedIn(view).includes(one);
      return isIdle && !one.actions_left?.length
        ? quiet(`${one.name} is casting ${spell}, and can do nothing else until it goes off ${due.text}.`)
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
  #latecomersForm(view) {
    const outside = shelved().filter((entry) => !view.combatants.some(({ id }) => isSheetOf(entry, id)));
    return this.form(
      "latecomers",
      async (fields, form) => {
        const recruits = await recruitsIn(fields, view);
        await this.move("add", { combatants: recruits.map((recruit) => recruit.combatant) });
        enlist(recruits, view.encounter_id);
        form.reset();
      },
      lineUp(outside, view.combatants),
      quiet("For someone new, ", element("a", { href: "#screen" }, "add their sheet"), " first. This fight will wait."),
      outside.length > 0 && row(submit("Bring them in")),
    );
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
