import { Component, define } from "../parts/component.js";
import { element, folded, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, submit } from "../parts/fields.js";
import { kindName, rankOf } from "../parts/ranks.js";
import { load, save } from "../parts/storage.js";
import { mayThrow, throwFields, throwIn } from "../parts/throws.js";

/** @typedef {Api<"Declaration">["actions"][number]} Action */

const MOST_ACTIONS = 5;
/** @type {Action[]} */
const ACTIONS = ["attack", "dodge", "cast", "skill", "wait", "other"];

/** @extends {Component<import("./encounter-table.js").Seen>} */
class Declarations extends Component {
  /** @type {Map<string, number>} */
  #metres = new Map();

  draw() {
    const { table, view } = this.props;
    for (const id of this.#metres.keys()) if (!view.to_declare.includes(id)) this.#metres.delete(id);
    if (!table.may("declare")) return [];
    const own = view.combatants.filter(
      ({ id, player }) => view.to_declare.includes(id) && (view.you === "gm" || player === view.player),
    );
    const { apart } = this.#kept;
    const together = (/** @type {Api<"Combatant">} */ one) => (apart.includes(rankOf(one)) ? one.id : rankOf(one));
    const ranks = [...new Set(own.map(together))].map((rank) => own.filter((one) => together(one) === rank));
    return [
      this.form(
        `round ${view.round}`,
        (fields) => this.#declare(ranks, fields),
        row(submit("Declare")),
        this.troubleLine(),
        ranks.map((rank) => this.#plan(rank)),
      ),
    ];
  }

  /** One for a campaign, so that its fights do not fill the browser. */
  get #entry() {
    return `draft:${this.props.view.campaign_id ?? this.props.view.encounter_id} plans`;
  }

  /** The plans, and the ranks that are planned one by one. They last from round to round, and through a reload. */
  get #kept() {
    const [kept, game] = [load(this.#entry), this.props.view.encounter_id];
    return kept?.game === game ? kept : { game, plans: {}, apart: [] };
  }

  /** @param {object} changes */
  #keep(changes) {
    save(this.#entry, { ...this.#kept, ...changes });
  }

  /**
   * @param {string} id
   * @returns {Action[]}
   */
  #actions(id) {
    const { view } = this.props;
    const { actions = ["attack"], round } = this.#kept.plans[id] ?? {};
    // A caster holds one spell at a time, so last round's plan to cast waits while that spell does.
    const isCasting = round !== view.round && view.pending_spells.some(({ caster }) => caster === id);
    return actions.filter((/** @type {Action} */ one) => one !== "cast" || !isCasting);
  }

  /** @param {Api<"Combatant">[]} rank Those who share the plan. */
  #plan(rank) {
    const [{ view }, [combatant]] = [this.props, rank];
    const { id, name, move = 0, spells = [] } = combatant;
    const actions = this.#actions(id);
    const count = actions.length + (move ? Math.floor((this.#metres.get(id) ?? 0) / move) : 0);
    const isPlayers = view.you === "gm" && view.players.some((one) => one.seated && one.name === combatant.player);
    /** @type {(label: string, plan: Action[], attributes: import("../parts/dom.js").Attributes) => Node} */
    const changeTo = (label, plan, attributes) => {
      const onclick = (/** @type {MouseEvent} */ { detail: clicks }) => {
        if (clicks > 1) return;
        const made = Object.fromEntries(rank.map((one) => [one.id, { actions: plan, round: view.round }]));
        this.#keep({ plans: { ...this.#kept.plans, ...made } });
        this.update();
      };
      return element("button", { type: "button", onclick, ...attributes }, label);
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#metres.set(id, Number(target.value));
      this.update();
    };
    const planApart = () => this.#keep({ apart: [...this.#kept.apart, rankOf(combatant)] });
    const addable = ACTIONS.filter((one) =>
      one === "dodge" ? !actions.includes(one) : one !== "cast" || spells.length,
    );
    const dodge = throwFields("Dodge", `${id}.dodge`, combatant, mayThrow(view));
    const farthest = move * (MOST_ACTIONS - actions.length + 1) - 1;
    return element(
      "fieldset",
      { key: id, class: "plan" },
      element(
        "legend",
        {},
        rank.length > 1 ? `${kindName(combatant)} ×${rank.length}` : name,
        count > 1 && ` (−${count - 1}D on each)`,
      ),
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
        rank.length > 1
          ? this.button("Plan each apart", planApart, { class: "small" })
          : actions.includes("dodge") && dodge && folded("The dodge", dodge),
      ),
      isPlayers && element("input", { type: "hidden", name: `${id}.played`, value: "yes" }),
    );
  }

  /**
   * @param {Api<"Combatant">[][]} ranks
   * @param {Fields} fields
   */
  async #declare(ranks, fields) {
    const declarations = ranks
      .filter(([{ id }]) => !fields[`${id}.played`] || fields[`${id}.instead`])
      .flatMap((rank) => rank.map((one) => [one.id, rank[0].id]))
      .map(([combatant, id]) => ({
        combatant,
        actions: this.#actions(id),
        move_meters: numberIn(fields[`${id}.metres`]),
        dodge: throwIn(fields, `${id}.dodge`),
      }));
    if (!declarations.length) throw new Error("The rest are for the players to declare, unless you tick one.");
    await this.props.table.move("declare", { declarations });
  }
}

export const declarations = define("dice-declarations", Declarations);
