import { Component, define } from "../parts/component.js";
import { afresh, element, folded, row } from "../parts/dom.js";
import {
  checkField,
  numberField,
  numberIn,
  selectField,
  submit,
  suggestions,
  textField,
  under,
} from "../parts/fields.js";
import { areAllies, kindName, rankOf, soakToWaitFor } from "../parts/ranks.js";
import { isOwn } from "../parts/standing.js";
import { mayThrow, throwFields, throwIn } from "../parts/throws.js";

/** @typedef {Api<"Combatant">} Combatant */

const BARE_HANDS = "bare hands";

/**
 * The moves of whoever's turn it is.
 * @extends {Component<import("./encounter-table.js").Seen>}
 */
class TurnControls extends Component {
  /** @type {Map<string, Fields>} Each combatant's last target, weapon and spell. */
  #choices = new Map();

  draw() {
    const { table, view } = this.props;
    const actor = table.combatant(view.turn);
    if (!actor || !table.may("pass")) return [];
    return [
      table.may("attack") && [this.#attackTogether(actor), this.#attack(actor)],
      table.may("cast") && this.#cast(actor),
      table.may("skill") && this.#skill(actor),
      table.may("wait") && this.#wait(actor),
      this.troubleLine(),
      row(this.button("End the turn", () => table.move("pass", { combatant: actor.id }))),
    ];
  }

  /**
   * @param {string} name
   * @param {Combatant} actor
   * @param {(fields: Fields) => Promise<unknown>} move
   * @param {import("../parts/dom.js").Content[]} children
   */
  #moveForm(name, actor, move, ...children) {
    const { view } = this.props;
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      if (!(target instanceof HTMLSelectElement) || target.name.includes(".")) return;
      const choice = target.dataset.choice ?? `${name} ${target.name}`;
      this.#choices.set(actor.id, { ...this.#choices.get(actor.id), [choice]: target.value });
      this.update();
    };
    const send = async (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ form) => {
      if (name === "attack")
        this.#choices.set(actor.id, { ...this.#choices.get(actor.id), "attack target": fields.target });
      await move(fields);
      // What was spent on one roll, or typed for it, is not for the next.
      form.reset();
    };
    return Object.assign(this.form(`${name} ${actor.id} ${view.round}`, send, ...children), { onchange });
  }

  /**
   * Anyone may be chosen, but the default is never an ally, nor someone whom the players do not know of.
   * @param {Combatant} actor
   * @param {Combatant[]} among
   * @param {string | undefined} chosen
   */
  #target(actor, among, chosen) {
    return (
      among.find(({ id }) => id === chosen) ??
      among.find((one) => one.in_fight && !one.unseen && !areAllies(one, actor))
    );
  }

  /**
   * @param {Combatant} actor
   * @param {Combatant | undefined} target
   * @param {string} purpose
   */
  #throws(actor, target, purpose, hasDamage = true) {
    const { view } = this.props;
    const rollsSoak = target && (view.you === "gm" || isOwn(view, target));
    return [
      throwFields(purpose, "roll", actor, mayThrow(view)),
      hasDamage && throwFields("Damage", "damage", actor, mayThrow(view)),
      rollsSoak && afresh(target.id, throwFields("Soak", "soak", target, mayThrow(view))),
    ];
  }

  /**
   * @param {Combatant} actor
   * @param {import("../parts/dom.js").Content[]} fields
   */
  #more(actor, ...fields) {
    if (mayThrow(this.props.view)) return folded("Points, modifiers and the table's dice", ...fields);
    return Boolean(actor.character_points || actor.fate_points) && folded("Points", ...fields);
  }

  /** @param {Combatant} actor */
  #attack(actor) {
    const { view } = this.props;
    const chosen = this.#choices.get(actor.id) ?? {};
    const others = view.combatants.filter((one) => one.in_fight && one.id !== actor.id);
    const target = this.#target(actor, others, chosen["attack target"]);
    const carried = (actor.weapons ?? []).map((weapon) => weapon.name ?? weapon.id ?? "");
    const weapons = [...new Set([...carried, BARE_HANDS])].filter((name) => !view.out_of_ammunition?.includes(name));
    return this.#moveForm(
      "attack",
      actor,
      (fields) =>
        this.props.table.move("attack", {
          combatant: actor.id,
          ...throwsIn(fields),
          target: fields.target,
          weapon: fields.weapon,
          difficulty_modifier: numberIn(fields.range),
        }),
      row(
        submit("Attack"),
        selectField(
          "Target",
          "target",
          [...(target ? [] : [["", "Choose one"]]), ...others.map((one) => named(one, actor))],
          target?.id,
          { required: true },
        ),
        selectField("Weapon", "weapon", weapons, chosen["attack weapon"]),
      ),
      this.#more(
        actor,
        mayThrow(view) && row(numberField("Range or cover ±", "range", [-100, 100])),
        this.#throws(actor, target, "To hit"),
      ),
    );
  }

  /**
   * For all of the actor's kind whose turns come next.
   * @param {Combatant} actor
   */
  #attackTogether(actor) {
    const { table, view } = this.props;
    const isOfTheRank = (/** @type {Combatant | undefined} */ one) =>
      one && rankOf(one) === rankOf(actor) && one.actions_left?.includes("attack");
    const count = [...view.to_act, ""].findIndex((id) => !isOfTheRank(table.combatant(id)));
    const foesIn = (/** @type {Api<"EncounterView">} */ { combatants }) =>
      combatants.filter((one) => one.in_fight && !one.unseen && !areAllies(one, actor));
    if (count < 2 || !foesIn(view).length) return undefined;
    const attack = (/** @type {Fields} */ { spread }) =>
      table.moveInTurn(async function* () {
        for (let now = view; now.round === view.round && now.turn && isOfTheRank(table.combatant(now.turn)); ) {
          const foes = foesIn(now).filter(({ id }) => !spread || id === spread);
          if (!foes.length) return;
          // By the attacker's place, so that the spread goes on from where it was after a pause.
          const target = foes[now.order.indexOf(now.turn) % foes.length].id;
          now = await table.move("attack", { combatant: now.turn, target });
          yield now;
          if (soakToWaitFor(now)) return;
        }
      });
    const targets = [["", "Spread over all"], ...foesIn(view).map((one) => named(one, actor))];
    return this.form(
      `together ${rankOf(actor)}`,
      attack,
      row(submit(`Attack with all ${count}`), selectField(`Each ${kindName(actor)} attacks`, "spread", targets)),
    );
  }

  /** @param {Combatant} actor */
  #cast(actor) {
    const { view } = this.props;
    const { spells = [] } = actor;
    const chosen = this.#choices.get(actor.id) ?? {};
    const spell = spells.find(({ name }) => name === chosen["cast spell"]) ?? spells[0];
    const among = view.combatants.filter((one) => one.in_fight || spell?.healing);
    // Each spell has its own last target, or a fireball would go where the healing went.
    const choice = `target of ${spell?.name}`;
    // Healing is for nobody until someone is chosen, and least of all for a foe.
    const byDefault = spell?.healing || chosen[choice] === "" ? undefined : this.#target(actor, among, undefined);
    const target = among.find(({ id }) => id === chosen[choice]) ?? byDefault;
    const cast = (/** @type {Fields} */ fields) => {
      const targets = [...new Set([fields.target, ...Object.keys(under(fields, "also"))])].filter(Boolean);
      const aim = targets.length > 1 ? { targets } : { target: targets[0] };
      const spoken = { combatant: actor.id, spell: fields.spell, failure_face: numberIn(fields.failure) };
      return this.props.table.move("cast", { ...spoken, ...aim, ...throwsIn(fields) });
    };
    return this.#moveForm(
      "cast",
      actor,
      cast,
      row(
        submit("Cast"),
        selectField(
          "Spell",
          "spell",
          spells.map(({ name }) => name),
          spell?.name,
        ),
        selectField("On", "target", [["", "Nobody"], ...among.map((one) => named(one, actor))], target?.id, {
          required: Boolean(spell?.damage || spell?.healing),
          key: choice,
          "data-choice": choice,
        }),
      ),
      // These are folded away, so what was ticked for one spell must not go with another.
      afresh(
        choice,
        folded(
          "More targets",
          row(among.filter((one) => one !== target).map((one) => checkField(named(one, actor)[1], `also.${one.id}`))),
        ),
        this.#more(
          actor,
          this.#throws(actor, spell?.damage ? target : undefined, "Casting", Boolean(spell?.damage || spell?.healing)),
          mayThrow(view) && row(numberField("Table's failure d10", "failure", [1, 10])),
        ),
      ),
    );
  }

  /** @param {Combatant} actor */
  #skill(actor) {
    return this.#moveForm(
      "skill",
      actor,
      (fields) =>
        this.props.table.move("skill", {
          combatant: actor.id,
          skill: fields.skill,
          difficulty: numberIn(fields.difficulty),
          roll: throwIn(fields, "roll"),
        }),
      row(
        textField("Any skill or attribute", "skill", { required: true, list: "skills" }),
        mayThrow(this.props.view) && numberField("Difficulty", "difficulty", [0, 1000]),
        submit("Roll"),
      ),
      suggestions("skills", Object.keys({ ...actor.skills, ...actor.attributes })),
      this.#more(actor, throwFields("The roll", "roll", actor, mayThrow(this.props.view))),
    );
  }

  /** @param {Combatant} actor */
  #wait(actor) {
    const { table, view } = this.props;
    const later = view.to_act.filter((id) => id !== actor.id).map((id) => [id, table.combatant(id)?.name ?? id]);
    return this.#moveForm(
      "wait",
      actor,
      ({ after }) => table.move("wait", { combatant: actor.id, after: after || undefined }),
      row(selectField("Act after", "after", [["", "Everyone"], ...later]), element("button", {}, "Wait")),
    );
  }
}

/** @type {(one: Combatant, actor: Combatant) => string[]} */
const named = (one, actor) => [
  one.id,
  `${one.name}${one.body_points === undefined ? "" : `, ${one.body_points} left`}${one.id !== actor.id && areAllies(one, actor) ? " (an ally)" : ""}${one.unseen ? " (unseen)" : ""}`,
];

/** @param {Fields} fields */
const throwsIn = (fields) => ({
  roll: throwIn(fields, "roll"),
  damage: throwIn(fields, "damage"),
  soak: throwIn(fields, "soak"),
});

export const turnControls = define("dice-turn-controls", TurnControls);
