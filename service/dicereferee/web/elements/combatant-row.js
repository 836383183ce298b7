import { Component, define } from "../parts/component.js";
import { lifeBar } from "../parts/dice.js";
import { element, quiet } from "../parts/dom.js";
import { itemsInWords } from "../parts/library.js";
import { counted, dotted } from "../parts/words.js";
import { combatantTools } from "./combatant-tools.js";

/** @typedef {import("./encounter-table.js").Seen & {combatant: Api<"Combatant">}} Props */

/**
 * One place in the order, with its sheet and, for the GM, its tools.
 * @extends {Component<Props>}
 */
class CombatantRow extends Component {
  #isOpen = false;

  connectedCallback() {
    this.role = "listitem";
    this.#isOpen ||= this.#isOwn();
    this.update();
  }

  draw() {
    const { table, view, combatant } = this.props;
    const { name, body_points: points, max_body_points: most = 1 } = combatant;
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      this.#isOpen = target.open;
      this.update();
    };
    return [
      element(
        "div",
        {
          class: `standing${combatant.in_fight ? "" : " fallen"}`,
          "aria-current": combatant.id === view.turn && "true",
        },
        element("div", {}, element("strong", {}, name), quiet(state(combatant, view))),
        points !== undefined && element("div", {}, quiet(`${points} of ${most}`), lifeBar(name, points, most)),
      ),
      (view.you === "gm" || this.#isOwn()) &&
        element(
          "details",
          { open: this.#isOpen, ontoggle },
          element("summary", {}, view.you === "gm" ? `${name}: sheet and changes` : "Your sheet"),
          this.#isOpen && [sheet(combatant), table.may("correct") && combatantTools(this.props)],
        ),
    ];
  }

  #isOwn() {
    const { view, combatant } = this.props;
    return view.you === "player" && combatant.player === view.player;
  }
}

/**
 * @param {Api<"Combatant">} one
 * @param {Api<"EncounterView">} view
 */
const state = (one, view) =>
  dotted(
    one.side,
    one.player !== one.name && one.player,
    one.initiative !== undefined && `initiative ${one.initiative}`,
    one.unseen ? "unseen" : one.hidden && view.you === "gm" && "numbers hidden",
    one.character_points && `${one.character_points} CP`,
    one.fate_points && `${one.fate_points} FP`,
    one.penalty_dice && `−${one.penalty_dice}D for wounds`,
    ...(one.conditions ?? []).map(({ name, penalty_dice: dice, ends_in_round: round }) =>
      [name, dice && `−${dice}D`, round && `until round ${round}`].filter(Boolean).join(" "),
    ),
    one.dodge !== undefined && `dodge ${one.dodge}`,
    one.actions_left?.length && `${one.actions_left.join(", ")} left`,
    one.action_penalty && `−${one.action_penalty}D on each`,
  );

/** @param {Api<"Combatant">} one */
function sheet(one) {
  const codes = (named = {}) =>
    Object.entries(named)
      .map((pair) => pair.join(" "))
      .join(", ");
  const spells = one.spells?.map((spell) => {
    const seconds = spell.casting_seconds + 5 * (spell.casting_rounds ?? 0);
    return `${spell.name} (${counted(seconds, "second")}, difficulty ${spell.difficulty})`;
  });
  const lines = {
    Attributes: codes(one.attributes),
    Skills: codes(one.skills),
    Weapons: one.weapons?.map((weapon) => weapon.name ?? weapon.id).join(", "),
    Armour: one.armor,
    Spells: spells?.join(", "),
    Items: itemsInWords(one.items),
    Move: `${one.move} m`,
    Points: `${counted(one.character_points ?? 0, "Character Point")}, ${counted(one.fate_points ?? 0, "Fate Point")}`,
  };
  return element(
    "dl",
    {},
    Object.entries(lines).flatMap(([name, text]) => (text ? [element("dt", {}, name), element("dd", {}, text)] : [])),
  );
}

export const combatantRow = define("dice-combatant-row", CombatantRow);
