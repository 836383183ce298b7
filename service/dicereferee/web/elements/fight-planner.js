import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, selectField, submit } from "../parts/fields.js";
import { RowList } from "../parts/row-list.js";
import { pointFields } from "./sheet-events.js";

/** @typedef {import("./campaign-table.js").Seen} Seen */

export const SHOWN = [
  ["hidden", "No numbers"],
  ["open", "Everything"],
  ["unseen", "Nothing: unseen"],
];

/**
 * Chooses who fights: at the start, or with `present`, as latecomers.
 * @extends {Component<Seen & {present?: Api<"Combatant">[]}>}
 */
class FightPlanner extends Component {
  #newFoes = () =>
    new RowList(
      /** @type {import("../parts/sheet-rows.js").RowKind<Api<"Foe">>} */ ({
        name: "foe",
        noun: "another kind of foe",
        fields: (key) => [
          selectField("Foe", `${key}.creature`, this.#creatures()),
          numberField("How many", `${key}.count`, [0, 100], { value: this.props.present ? 0 : 1, required: true }),
          selectField("Others see", `${key}.shown`, SHOWN),
          checkField("One initiative for all", `${key}.group`, { checked: true }),
        ],
        read: ({ creature, count, shown, group }) => ({
          creature,
          count: Number(count),
          hidden: shown !== "open",
          unseen: shown === "unseen",
          group: group && this.#creatures().find(([id]) => id === creature)?.[1],
        }),
      }),
      [{}],
    );
  #foes = this.#newFoes();

  #creatures() {
    const named = this.props.table.creatures.map(({ id, sheet }) => [id, sheet.name]);
    return named.toSorted(([, one], [, other]) => one.localeCompare(other));
  }

  draw() {
    const { table, view, present } = this.props;
    const outside = view.party.filter(({ id }) => !present?.some(({ character }) => character === id));
    const hasFoes = table.creatures.length > 0;
    const send = async (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ form) => {
      const characters = outside.filter(({ id }) => fields[`hero.${id}`]).map(({ id }) => id);
      await table.move("fight", {
        characters,
        reroll_initiative: Boolean(fields.reroll),
        foes: hasFoes ? this.#foes.read(fields).filter(({ count }) => count) : [],
      });
      this.#foes = this.#newFoes();
      form.reset();
    };
    return [
      this.form(
        "fight",
        send,
        row(outside.map(({ id, sheet }) => checkField(`${sheet.name} fights`, `hero.${id}`, { checked: !present }))),
        hasFoes ? this.#foes.draw(this) : quiet("For foes, add sheets to the bestiary."),
        this.troubleLine(),
        row(
          submit(present ? "Bring them in" : "Roll initiative"),
          !present && checkField("New initiative every round", "reroll"),
        ),
      ),
    ];
  }
}

/**
 * What follows a fight.
 * @extends {Component<Seen>}
 */
class SpoilsForm extends Component {
  draw() {
    const { table } = this.props;
    const share = (/** @type {Fields} */ fields) => {
      const [character_points, fate_points] = [fields.character_points, fields.fate_points].map(numberIn);
      return table.moveInTurn(async function* () {
        // First, since it is the one that can be refused, and this form goes once the fallen are looted.
        if (character_points || fate_points) yield table.move("award", { character_points, fate_points });
        if (fields.loot) yield table.move("loot");
        if (fields.split) yield table.move("split");
      });
    };
    return [
      this.form(
        "spoils",
        (fields, form) => share(fields).then(() => form.reset()),
        element("h3", {}, "After the fight"),
        row(
          checkField("Loot the fallen", "loot", { checked: true }),
          checkField("Split the money", "split", { checked: true }),
          pointFields(),
          submit("Share it out"),
        ),
        this.troubleLine(),
      ),
    ];
  }
}

export const fightPlanner = define("dice-fight-planner", FightPlanner);
export const spoilsForm = define("dice-spoils-form", SpoilsForm);
