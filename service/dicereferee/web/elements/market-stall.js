import { Component, define } from "../parts/component.js";
import { folded, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { checkField, numberField, numberIn, selectField, submit, textField, textIn } from "../parts/fields.js";
import { RowList } from "../parts/row-list.js";
import { namesToPartWith } from "../parts/sheet-card.js";
import { mayThrow, throwFields, throwIn } from "../parts/throws.js";

const HELPERS = ["bluff", "charm", "persuasion"];
const howMany = (/** @type {string} */ key, /** @type {number | undefined} */ value) =>
  numberField("Quantity", `${key}.quantity`, [1, 10000], { value, placeholder: 1 });

/** @type {import("../parts/sheet-rows.js").RowKind<Api<"WantedItem">>} */
const WANTED = {
  name: "buy",
  noun: "something to buy",
  fields: (key, { name, quantity, price }) => [
    textField("Item", `${key}.name`, { value: name, list: "catalog" }),
    howMany(key, quantity),
    textField("Its price, if the book has none", `${key}.price`, { value: price, size: 10 }),
  ],
  read: ({ name, quantity, price }) => ({ name: name.trim(), quantity: numberIn(quantity), price: textIn(price) }),
};

/**
 * A character's shopping list, as it is written. It starts from the one that they have handed in, if there is one.
 * @extends {Component<import("./campaign-table.js").OfAMember>}
 */
class MarketStall extends Component {
  /** @type {{key: string, wanted: RowList<Api<"WantedItem">>, selling: RowList<Api<"OfferedItem">>} | undefined} */
  #rows;
  #handedIn = 0;

  draw() {
    const { table, view, member } = this.props;
    const [list, draft] = [
      view.lists.find((one) => one.character === member.id),
      new Draft(`${view.campaign_id} list ${member.id}`),
    ];
    const key = `${Boolean(list)} ${this.#handedIn}`;
    if (this.#rows?.key !== key) {
      const lines = list?.lines.map(({ name, quantity, price_source: source, standard }) => ({
        name,
        quantity: quantity || 1,
        price: source === "guess" ? standard?.text : undefined,
      }));
      const { fields } = draft.kept ?? {};
      this.#rows = {
        key,
        wanted: new RowList(WANTED, lines ?? [{}], fields),
        selling: new RowList(this.#offered(), list?.sold, fields),
      };
    }
    const { wanted, selling } = this.#rows;
    const handIn = async (/** @type {Fields} */ fields) => {
      const observed = (/** @type {string} */ skill) => ({
        ...throwIn(fields, skill),
        observed_by: textIn(fields.witness),
      });
      const rolls = ["trading", ...HELPERS.filter((skill) => fields[skill] || throwIn(fields, skill))];
      await table.move("shop", {
        character: member.id,
        items: wanted.read(fields).filter(({ name }) => name),
        selling: selling.read(fields),
        ...Object.fromEntries(rolls.map((skill) => [skill, observed(skill)])),
      });
      draft.discard();
      this.#handedIn += 1;
    };
    const form = this.form(
      key,
      handIn,
      wanted.draw(this),
      selling.draw(this),
      folded(
        "The haggling",
        row(HELPERS.map((skill) => checkField(`Try ${skill} too`, skill))),
        throwFields("Trading", "trading", member.sheet, mayThrow(view)),
        mayThrow(view) &&
          row(
            HELPERS.map((skill) => numberField(`Table's ${skill} total`, `${skill}.total`, [0, 10000])),
            textField("The table's dice were seen by", "witness"),
          ),
      ),
      this.troubleLine(),
      row(submit(list ? "Hand in the list again" : "Hand in the list")),
    );
    return [draft.in(form)];
  }

  /** @returns {import("../parts/sheet-rows.js").RowKind<Api<"OfferedItem">>} */
  #offered() {
    return {
      name: "sell",
      noun: "something to sell",
      fields: (key, { name, quantity }) => [
        selectField("Sell", `${key}.name`, namesToPartWith(this.props.member.sheet.items), name, { required: true }),
        howMany(key, quantity),
      ],
      read: ({ name, quantity }) => ({ name, quantity: numberIn(quantity) ?? 1 }),
    };
  }
}

export const marketStall = define("dice-market-stall", MarketStall);
