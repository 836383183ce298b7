import { Component, define } from "../parts/component.js";
import { afresh, row } from "../parts/dom.js";
import { numberField, numberIn, selectField, submit, textField } from "../parts/fields.js";

/** @typedef {Api<"UpkeepEvent">["type"]} Type */

const money = () => [textField("Amount", "amount", { required: true, placeholder: "3 gold 5 silver" })];
const thing = (/** @type {string} */ usual) => () => [
  textField("What", "name", { required: true, list: "catalog" }),
  numberField("How many", "quantity", [1, 10000], { placeholder: usual }),
];

/** @type {[Type, string, () => Node[]][]} A player may send the first two, and the stash is subject to the first five. */
const EVENTS = [
  ["pay", "Pays money", money],
  ["destroyed", "Has something destroyed", thing("All")],
  ["stolen", "Has something stolen", thing("All")],
  ["earn", "Earns money", money],
  ["acquire", "Gets something", thing("1")],
  ["heal", "Is healed", () => [numberField("By body points", "quantity", [1, 10000], { required: true })]],
  ["award", "Is awarded points", pointFields],
];

export function pointFields() {
  return [
    numberField("Character Points", "character_points", [0, 1000]),
    numberField("Fate Points", "fate_points", [0, 1000]),
  ];
}

/**
 * Something that happens to a character, or with no `member` to the stash.
 * @extends {Component<import("./campaign-table.js").Seen & {member?: Api<"PartyMember">}>}
 */
class SheetEvents extends Component {
  #chosen = 0;

  draw() {
    const { table, view, member } = this.props;
    const [type, , fields] = EVENTS[this.#chosen];
    const offered = EVENTS.slice(0, view.you !== "gm" ? 2 : member ? undefined : 5).map(([, words], place) => [
      `${place}`,
      words,
    ]);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#chosen = Number(target.value);
      this.update();
    };
    const record = async (/** @type {Fields} */ typed, /** @type {HTMLFormElement} */ form) => {
      const numbers = ["quantity", "character_points", "fate_points"].map((name) => [name, numberIn(typed[name])]);
      const events = [{ type, name: typed.name, amount: typed.amount, ...Object.fromEntries(numbers) }];
      await table.move("upkeep", { character: member?.id ?? "stash", events });
      form.reset();
    };
    return [
      this.form(
        "event",
        record,
        row(selectField(member?.sheet.name ?? "The stash", "type", offered, `${this.#chosen}`, { onchange })),
        afresh(type, row(fields(), submit("Write it down"))),
        this.troubleLine(),
      ),
    ];
  }
}

export const sheetEvents = define("dice-sheet-events", SheetEvents);
