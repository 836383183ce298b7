import { Component, define } from "../parts/component.js";
import { afresh, element, folded, quiet, row } from "../parts/dom.js";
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
    // Fields go by the line, so that what the GM has typed outlasts a change to the list.
    const keyOf = (/** @type {Api<"PricedLine">} */ one) => `${sold.includes(one) ? "sell" : "buy"}.${one.name}`;
    const send = async (
      /** @type {Fields} */ fields,
      /** @type {HTMLFormElement} */ form,
      /** @type {string} */ pressed,
    ) => {
      const [without, unsold] = [lines, sold].map((some) =>
        some.filter((one) => !fields[keyOf(one)]).map(({ name }) => name),
      );
      const [prices, selling_prices] = ["price.buy", "price.sell"].map((side) =>
        Object.fromEntries(Object.entries(under(fields, side)).filter(([, price]) => price.trim())),
      );
      const difficulty = numberIn(fields.difficulty) ?? list.difficulty;
      const isCorrected = Object.keys({ ...prices, ...selling_prices }).length || difficulty !== list.difficulty;
      if (pressed === "buy" && isCorrected) throw new Error("Hand the list back with those corrections first.");
      if (pressed === "buy") return table.move("buy", { character, revision, without, unsold });
      await table.move("hand_back", {
        character,
        revision,
        struck: without,
        unsold,
        prices,
        selling_prices,
        difficulty,
      });
      form.reset();
    };
    const line = (/** @type {Api<"PricedLine">} */ one) =>
      element(
        "li",
        { key: keyOf(one) },
        isGm || !isAsked ? checkField(words(one), keyOf(one), { checked: true }) : words(one),
        one.note && quiet(one.note),
      );
    const priceField = (/** @type {Api<"PricedLine">} */ one) =>
      afresh(
        keyOf(one),
        textField(`One ${one.name}`, `price.${keyOf(one)}`, { placeholder: one.standard?.text, size: 10 }),
      );
    return [
      this.form(
        "list",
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
            row(all.map(priceField), numberField("Difficulty", "difficulty", [0, 1000], { value: list.difficulty })),
          ),
        this.troubleLine(),
      ),
    ];
  }
}

export const shoppingList = define("dice-shopping-list", ShoppingList);
