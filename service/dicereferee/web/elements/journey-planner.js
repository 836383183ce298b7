import { newKey } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { folded, notesList, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, selectField, submit, textField } from "../parts/fields.js";
import { amend } from "../parts/library.js";
import { RowList } from "../parts/row-list.js";
import { referee } from "../parts/service.js";
import { counted } from "../parts/words.js";

/** @type {import("../parts/sheet-rows.js").RowKind<Api<"Meeting">>} */
const MEETING = {
  noun: "something to meet",
  fields: (key) => [
    textField("What is met", `${key}.text`, { required: true }),
    numberField("Weight", `${key}.weight`, [1, 1000], { value: 1 }),
  ],
  read: ({ text, weight }) => ({ text, weight: numberIn(weight) }),
};

const PACES = [
  ["rest", "Rest, and heal best"],
  ["travel", "Travel, and heal"],
  ["hard", "Press on, and heal least"],
];

/** @extends {Component<import("./market-stall.js").Props>} */
class JourneyPlanner extends Component {
  #table = new RowList(MEETING);
  /** @type {string[]} */
  #told = [];

  draw() {
    const { party } = this.props;
    const totals = {
      pattern: " *([0-9]{1,4}([, ]+|$))*",
      title: "A number for each night, such as 12 9 15.",
      maxlength: 600,
    };
    return [
      this.form(
        "journey",
        (fields) => this.#travel(fields),
        row(party.map(({ key, sheet }) => checkField(`${sheet.name} goes`, key, { checked: true }))),
        row(
          numberField("Nights", "nights", [1, 100], { value: 3, required: true }),
          selectField("Scout", "scout", [["", "The best at survival"], ...party.map(({ sheet }) => sheet.name)]),
          selectField("The wounded", "pace", PACES, "travel"),
          checkField("Share food", "share"),
          checkField("Stop when something is met", "stop"),
        ),
        folded(
          "The nights' dangers",
          row(
            numberField("Checks a night", "checks", [0, 24], { placeholder: "Usual" }),
            numberField("Chance in 100", "base_chance", [0, 100], { placeholder: "Usual" }),
            textField("Table's survival totals", "survival", totals),
          ),
          this.#table.draw(this),
        ),
        this.troubleLine(),
        row(submit("Set out")),
      ),
      notesList(this.#told),
    ];
  }

  /** @param {Fields} fields */
  async #travel(fields) {
    const going = this.props.party.filter(({ key }) => fields[key]);
    if (!going.length) throw new Error("Choose who goes.");
    const table = this.#table.read(fields);
    const [nights, totals] = [Number(fields.nights), fields.survival.match(/\d+/g)];
    if (totals && totals.length > nights)
      throw new Error(`There are ${totals.length} survival totals for ${counted(nights, "night")}.`);
    const road = {
      nights,
      // So that it is the same journey, should it have to be made again.
      seed: newKey(),
      scout: fields.scout || undefined,
      pace: /** @type {import("../client/routes.js").Body<"/journeys">["pace"]} */ (fields.pace),
      share_food: Boolean(fields.share),
      stop_at_encounter: Boolean(fields.stop),
      checks: numberIn(fields.checks),
      base_chance: numberIn(fields.base_chance),
      table: table.length ? table : undefined,
      rolls: totals?.map((total) => ({ survival: { total: Number(total) } })),
    };
    this.#told = [];
    await amend(going, async (before) => {
      const { text, nights, sheets, notes = [] } = await referee.post("/journeys", { ...road, sheets: before });
      this.#told = [text, ...nights.map((night, place) => `Night ${place + 1}. ${night.text}`), ...notes];
      return sheets;
    });
  }
}

export const journeyPlanner = define("dice-journey-planner", JourneyPlanner);
