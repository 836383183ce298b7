import { Component, define } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, submit, textField, under } from "../parts/fields.js";
import { itemsInWords } from "../parts/sheet-card.js";
import { isOwn } from "../parts/standing.js";

/**
 * A list that is under way: for the GM to hand back, and then for its owner to buy.
 * @extends {Component<import("./campaign-table.js").Seen & {list: Api<"CampaignList">}>}
 */
class ShoppingList extends Component {
  draw() {
    const { table, view, list } = this.props;
    const { character, revision, status, lines, sold = [], percent, total, proceeds } = list;
    const { sheet } = /** @type {Api<"PartyMember">} */ (view.party.find(({ id }) => id === character));
    const isGm = view.you === "gm";
    if (!isGm && !isOwn(view, sheet)) return [];
    const [all, isAsked] = [[...lines, ...sold], status === "asked"];
    const words = (/** @type {Api<"PricedLine">} */ line) =>
      `${sold.includes(line) ? "Sell " : ""}${itemsInWords([line])}: ${line.cost?.text ?? "no price"}`;
    /** @type {(fields: Fields) => string[]} */
    const unticked = (fields) => all.filter((_, place) => !fields[`line.${place}`]).map(({ name }) => name);
    const send = (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ _, /** @type {string} */ pressed) => {
      const typed = Object.entries(under(fields, "price")).filter(([, price]) => price.trim());
      const pricesOf = (/** @type {Api<"PricedLine">[]} */ some) =>
        Object.fromEntries(
          typed.flatMap(([place, price]) => (some.includes(all[+place]) ? [[all[+place].name, price]] : [])),
        );
      if (pressed === "buy") return table.move("buy", { character, revision, without: unticked(fields) });
      const corrections = {
        prices: pricesOf(lines),
        selling_prices: pricesOf(sold),
        difficulty: numberIn(fields.difficulty),
      };
      return table.move("hand_back", { character, revision, struck: unticked(fields), ...corrections });
    };
    const line = (/** @type {Api<"PricedLine">} */ one, /** @type {number} */ place) =>
      element(
        "li",
        {},
        isGm || !isAsked ? checkField(words(one), `line.${place}`, { checked: true }) : words(one),
        one.note && quiet(one.note),
      );
    return [
      this.form(
        `${revision}`,
        send,
        element("h3", {}, `${sheet.name}'s list${isAsked ? ", waiting for the GM" : ", handed back"}`),
        element("ul", {}, all.map(line)),
        element(
          "p",
          {},
          `At ${percent}%, it comes to ${total.text}.`,
          proceeds && ` The sales bring ${proceeds.text}.`,
        ),
        quiet(`${sheet.name} has ${sheet.purse ?? "no money"}.`),
        row(
          isGm && submit(isAsked ? "Hand it back" : "Hand it back again", { class: isAsked && "primary" }),
          !isAsked && submit("Buy", { value: "buy" }),
          this.button("Drop the list", () => table.move("drop_list", { character })),
        ),
        isGm &&
          folded(
            "Correct it",
            row(
              all.map((one, place) =>
                textField(`One ${one.name}`, `price.${place}`, { placeholder: one.standard?.text, size: 10 }),
              ),
              numberField("Difficulty", "difficulty", [0, 1000], { value: list.difficulty }),
            ),
          ),
        this.troubleLine(),
      ),
    ];
  }
}

export const shoppingList = define("dice-shopping-list", ShoppingList);
