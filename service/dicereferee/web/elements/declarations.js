import { Component, define } from "../parts/component.js";
import { element, folded, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, submit } from "../parts/fields.js";
import { mayThrow, throwFields, throwIn } from "../parts/throws.js";

/** @typedef {Api<"Declaration">["actions"][number]} Action */

const MOST_ACTIONS = 5;
/** @type {Action[]} */
const ACTIONS = ["attack", "dodge", "cast", "skill", "wait", "other"];

/** @extends {Component<import("./encounter-table.js").Seen>} */
class Declarations extends Component {
  /** @type {Map<string, Action[]>} Each combatant's plan is kept from round to round. */
  #plans = new Map();
  /** @type {Map<string, number>} */
  #metres = new Map();

  draw() {
    const { table, view } = this.props;
    for (const id of this.#metres.keys()) if (!view.to_declare.includes(id)) this.#metres.delete(id);
    if (!table.may("declare")) return [];
    const own = view.combatants.filter(
      ({ id, player }) => view.to_declare.includes(id) && (view.you === "gm" || player === view.player),
    );
    return [
      this.form(
        `round ${view.round}`,
        (fields) => this.#declare(own, fields),
        own.map((combatant) => this.#plan(combatant)),
        this.troubleLine(),
        row(submit("Declare")),
      ),
    ];
  }

  /** @param {string} id */
  #actions(id) {
    return this.#plans.get(id) ?? ["attack"];
  }

  /** @param {Api<"Combatant">} combatant */
  #plan(combatant) {
    const { view } = this.props;
    const { id, name, move = 0, spells = [] } = combatant;
    const actions = this.#actions(id);
    const count = actions.length + (move ? Math.floor((this.#metres.get(id) ?? 0) / move) : 0);
    const isPlayers = view.you === "gm" && view.players.some((one) => one.seated && one.name === combatant.player);
    /** @type {(label: string, plan: Action[], attributes: import("../parts/dom.js").Attributes) => Node} */
    const changeTo = (label, plan, attributes) => {
      const onclick = (/** @type {MouseEvent} */ { detail: clicks }) => {
        if (clicks > 1) return;
        this.#plans.set(id, plan);
        this.update();
      };
      return element("button", { type: "button", onclick, ...attributes }, label);
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#metres.set(id, Number(target.value));
      this.update();
    };
    const addable = ACTIONS.filter((one) =>
      one === "dodge" ? !actions.includes(one) : one !== "cast" || spells.length,
    );
    const dodge = throwFields("Dodge", `${id}.dodge`, combatant, mayThrow(view));
    const farthest = move * (MOST_ACTIONS - actions.length + 1) - 1;
    return element(
      "fieldset",
      { key: id, class: "plan" },
      element("legend", {}, name, count > 1 && ` (−${count - 1}D on each)`),
      isPlayers && checkField(`Declare in ${combatant.player}'s place`, `${id}.instead`),
      element(
        "div",
        { class: "actions" },
        actions.map((one, place) =>
          changeTo(`${one} ×`, actions.toSpliced(place, 1), { class: "chip small", "aria-label": `Drop ${one}` }),
        ),
        count < MOST_ACTIONS &&
          addable.map((one) =>
            changeTo(`+ ${one}`, [...actions, one], { key: one, class: "small", "aria-label": `Add ${one}` }),
          ),
        move > 0 && numberField("Metres", `${id}.metres`, [0, farthest], { oninput, placeholder: 0 }),
        actions.includes("dodge") && dodge && folded("The dodge", dodge),
      ),
      isPlayers && element("input", { type: "hidden", name: `${id}.played`, value: "yes" }),
    );
  }

  /**
   * @param {Api<"Combatant">[]} own
   * @param {Fields} fields
   */
  async #declare(own, fields) {
    const declarations = own
      .filter(({ id }) => !fields[`${id}.played`] || fields[`${id}.instead`])
      .map(({ id }) => ({
        combatant: id,
        actions: this.#actions(id),
        move_meters: numberIn(fields[`${id}.metres`]),
        dodge: throwIn(fields, `${id}.dodge`),
      }));
    if (!declarations.length) throw new Error("The rest are for the players to declare, unless you tick one.");
    await this.props.table.move("declare", { declarations });
  }
}

export const declarations = define("dice-declarations", Declarations);
