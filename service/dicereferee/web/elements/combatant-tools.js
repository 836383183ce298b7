import { Problem } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { row } from "../parts/dom.js";
import { changedIn, checkField, numberField, numberIn, submit, textField } from "../parts/fields.js";
import { areSame } from "../parts/merge.js";
import { PLAYER, SIDE, speltAlike } from "../parts/names.js";
import { USUAL } from "../parts/sheet-form.js";
import { listed } from "../parts/words.js";
import { sheetEditor } from "./sheet-editor.js";

const FLAGS = ["hidden", "unseen"];
const WORDS = ["side", "player"];

/**
 * The GM's changes to one combatant.
 * @extends {Component<import("./combatant-row.js").Props>}
 */
class CombatantTools extends Component {
  /** @type {Api<"Sheet"> | undefined} */
  #sheet;

  draw() {
    const { view, combatant } = this.props;
    const { name, conditions = [] } = combatant;
    const isCasting = view.pending_spells.some(({ caster }) => caster === combatant.id);
    const leave = () => this.props.table.move("leave", { combatant: combatant.id });
    const small = { class: "small" };
    const draft = `${view.campaign_id ?? view.encounter_id} ${view.encounter_id} ${combatant.id}`;
    const done = () => {
      this.#sheet = undefined;
      this.update();
    };
    return [
      this.#correctionForm(),
      this.#conditionForm(),
      this.troubleLine(),
      row(
        conditions.map((one) =>
          this.button(`No longer ${one.name}`, () => this.#setCondition({ name: one.name, remove: true }), small),
        ),
        combatant.unseen && this.button("Reveal", () => this.#correct({ unseen: false }), small),
        isCasting && this.button("Break off the spell", () => this.#correct({ lose_spell: true }), small),
        this.button(this.#sheet ? "Close the sheet" : "Edit the sheet", () => this.#toggleSheet(), {
          ...small,
          key: "sheet",
        }),
        this.button("Remove from the fight", () => confirm(`Take ${name} out of the fight?`) && leave(), small),
      ),
      this.#sheet &&
        sheetEditor({ sheet: this.#sheet, inFight: true, draft, save: (edit) => this.#saveSheet(edit), done }),
    ];
  }

  /** @param {Omit<import("../client/routes.js").MoveBody<Api<"EncounterView">, "correct">, "combatant">} changes */
  #correct(changes) {
    return this.props.table.move("correct", { ...changes, combatant: this.props.combatant.id });
  }

  /** @param {Omit<import("../client/routes.js").MoveBody<Api<"EncounterView">, "condition">, "combatant">} condition */
  #setCondition(condition) {
    return this.props.table.move("condition", { ...condition, combatant: this.props.combatant.id });
  }

  #correctionForm() {
    const { view, combatant } = this.props;
    const send = async (/** @type {Fields} */ _, /** @type {HTMLFormElement} */ form) => {
      const changes = Object.entries(changedIn(form))
        .filter(([name, text]) => text || !WORDS.includes(name))
        .map(([name, text]) => [
          name,
          FLAGS.includes(name) ? Boolean(text) : WORDS.includes(name) ? text : Number(text),
        ]);
      const others = view.combatants.filter((one) => one !== combatant);
      if (changes.length) await this.#correct(speltAlike([Object.fromEntries(changes)], others)[0]);
      form.reset();
    };
    return this.form(
      "correct",
      send,
      row(
        // The maximum is on the sheet, so that a slip of the finger here cannot raise it.
        numberField("Body points", "body_points", [0, combatant.max_body_points], {
          value: combatant.body_points,
          required: true,
        }),
        numberField("Heal", "heal", [0, 100000]),
        numberField("Dice off", "penalty_dice", [0, 99], { value: combatant.penalty_dice ?? 0 }),
        numberField("Initiative", "initiative", [0, 10000], { value: combatant.initiative, required: true }),
        numberField("Dodge", "dodge", [0, 10000], { value: combatant.dodge, required: combatant.dodge !== undefined }),
        textField("Side", "side", { ...SIDE, value: combatant.side, required: Boolean(combatant.side), size: 8 }),
        !combatant.character &&
          textField("Player", "player", {
            ...PLAYER,
            value: combatant.player,
            required: Boolean(combatant.player),
            size: 8,
          }),
        checkField("Numbers hidden", "hidden", { checked: combatant.hidden }),
        checkField("Unseen", "unseen", { checked: combatant.unseen }),
        submit("Apply", { class: false }),
      ),
    );
  }

  #conditionForm() {
    return this.form(
      "condition",
      async ({ name, dice, rounds }, form) => {
        await this.#setCondition({ name, penalty_dice: numberIn(dice), rounds: numberIn(rounds) });
        form.reset();
      },
      row(
        textField("Condition", "name", { required: true, placeholder: "stunned", size: 10 }),
        numberField("Its dice off", "dice", [0, 99]),
        numberField("For rounds", "rounds", [1, 1000]),
        submit("Add the condition", { class: false }),
      ),
    );
  }

  async #latestSheet() {
    const { sheets, combatants } = await this.props.table.seat.get("sheets");
    return sheets[combatants.indexOf(this.props.combatant.id)];
  }

  async #toggleSheet() {
    this.#sheet = this.#sheet ? undefined : await this.#latestSheet();
  }

  /** @param {(latest: Api<"Sheet">) => Api<"Sheet">} edit */
  async #saveSheet(edit) {
    const { table, combatant } = this.props;
    // On the version that was read, so that an arrow which is shot meanwhile stays shot.
    const version = table.seat.view?.version;
    const latest = await this.#latestSheet();
    const changes = changesTo(latest, edit(latest));
    try {
      if (Object.keys(changes).length)
        await table.seat.move("correct", { ...changes, combatant: combatant.id, version });
    } catch (error) {
      if (!(error instanceof Problem && error.code === "stale_version")) throw error;
      if (table.seat.view?.version === version) throw error;
      await this.#saveSheet(edit);
    }
  }
}

/**
 * A correction has only what changes, and can take nothing but items and spells off a sheet.
 * @param {Api<"Sheet">} latest
 * @param {Api<"Sheet">} edited
 * @returns {Partial<Api<"Sheet">>}
 */
function changesTo(latest, edited) {
  const codesOf = (/** @type {Api<"Sheet">} */ one) => ({
    ...one.attributes,
    ...one.skills,
    ...one.skill_bonuses,
    "strength damage": one.strength_damage,
  });
  const lost = Object.entries(codesOf(latest)).filter(([name, code]) => code && !Reflect.get(codesOf(edited), name));
  if (lost.length)
    throw new Error(`During a fight, ${listed(lost.map(([name]) => name))} can be changed but not removed.`);
  const blank = { ...USUAL, items: [], spells: [], notes: [], purse: "" };
  const changes = Object.keys({ ...latest, ...edited })
    .filter((name) => !areSame(Reflect.get(latest, name), Reflect.get(edited, name)))
    .map((name) => [name, Reflect.get(edited, name) ?? Reflect.get(blank, name)]);
  // With the maximum, so that the service refuses body points above it and does not raise it.
  const most = latest.body_points !== edited.body_points && { max_body_points: edited.max_body_points };
  return { ...most, ...Object.fromEntries(changes) };
}

export const combatantTools = define("dice-combatant-tools", CombatantTools);
