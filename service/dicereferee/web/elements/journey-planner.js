import { Component, define } from "../parts/component.js";
import { folded, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, selectField, submit, textField, under } from "../parts/fields.js";
import { counted } from "../parts/words.js";

const PACES = [
  ["rest", "Rest, and heal best"],
  ["travel", "Travel, and heal"],
  ["hard", "Press on, and heal least"],
];

/** @extends {Component<import("./campaign-table.js").Seen>} */
class JourneyPlanner extends Component {
  draw() {
    const { table, view } = this.props;
    const totals = {
      pattern: " *([0-9]{1,4}([, ]+|$))*",
      title: "A number for each night, such as 12 9 15.",
      maxlength: 600,
    };
    return [
      this.form(
        "rest",
        ({ nights }) => table.move("journey", { nights: Number(nights), lodged: true }),
        row(numberField("Nights at an inn", "nights", [1, 100], { value: 1, required: true }), submit("Rest")),
      ),
      folded(
        "Make a journey",
        this.form(
          "journey",
          (fields) => this.#travel(fields),
          row(view.party.map(({ id, sheet }) => checkField(`${sheet.name} goes`, `goes.${id}`, { checked: true }))),
          row(
            numberField("Nights", "nights", [1, 100], { value: 3, required: true }),
            selectField("Scout", "scout", [
              ["", "The best at survival"],
              ...view.party.map(({ id, sheet }) => [id, sheet.name]),
            ]),
            selectField("The wounded", "pace", PACES, "travel"),
            selectField("What is met", "table_name", [
              ["", "You will say"],
              ...(table.preparations?.tables ?? []).map(({ name }) => name),
            ]),
            checkField("Share food", "share", { checked: true }),
            checkField("Stop when something is met", "stop"),
          ),
          folded(
            "The nights' dangers",
            row(
              numberField("Checks a night", "checks", [0, 24], { placeholder: "Usual" }),
              numberField("Chance in 100", "base_chance", [0, 100], { placeholder: "Usual" }),
              textField("Table's survival totals", "survival", totals),
            ),
          ),
          row(submit("Set out")),
        ),
      ),
      this.troubleLine(),
    ];
  }

  /** @param {Fields} fields */
  async #travel(fields) {
    const [nights, totals] = [Number(fields.nights), fields.survival.match(/\d+/g)];
    if (totals && totals.length > nights)
      throw new Error(`There are ${totals.length} survival totals for ${counted(nights, "night")}.`);
    await this.props.table.move("journey", {
      nights,
      characters: Object.keys(under(fields, "goes")),
      scout: fields.scout || undefined,
      pace: /** @type {import("../client/routes.js").Body<"/journeys">["pace"]} */ (fields.pace),
      share_food: Boolean(fields.share),
      stop_at_encounter: Boolean(fields.stop),
      checks: numberIn(fields.checks),
      base_chance: numberIn(fields.base_chance),
      table_name: fields.table_name || undefined,
      rolls: totals?.map((total) => ({ survival: { total: Number(total) } })),
    });
  }
}

export const journeyPlanner = define("dice-journey-planner", JourneyPlanner);
