import { Component, define } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { numberField, numberIn, selectField, submit, textField } from "../parts/fields.js";
import { listedById } from "../parts/service.js";
import { itemInFull, nameInFull, namesToPartWith } from "../parts/sheet-card.js";
import { isOwn } from "../parts/standing.js";
import { sheetEvents } from "./sheet-events.js";

/**
 * What a character has, or with no `member` the stash: to use, to hold and to hand over.
 * @extends {Component<import("./campaign-table.js").Seen & {member?: Api<"PartyMember">}>}
 */
class Belongings extends Component {
  #givesMoney = true;

  draw() {
    const { table, view, member } = this.props;
    const { purse, items = [] } = member?.sheet ?? view.stash;
    const lines = items.map((item, place) =>
      element("li", {}, element("span", {}, itemInFull(item)), this.#buttons(item, place)),
    );
    return [
      quiet(`The purse holds ${purse ?? "nothing"}.`),
      element("ul", { class: "lines", "aria-label": member ? `${member.sheet.name}'s things` : "Stash" }, lines),
      this.troubleLine(),
      table.may("give") && folded(member ? "Give something" : "Take from the stash", this.#giveForm(items)),
      (member || view.you === "gm") &&
        folded(view.you === "gm" ? "Something happens" : "Pay, or lose something", sheetEvents(this.props)),
    ];
  }

  /**
   * @param {Api<"Item">} item
   * @param {number} place
   */
  #buttons(item, place) {
    const { name, id, kind, soak, stowed, natural } = item;
    const { table, member } = this.props;
    if (!member || natural) return [];
    const listed = listedById(id);
    const isShield =
      listed && "shield" in listed ? listed.shield : Boolean(soak) && /\b(shield|buckler)s?\b/i.test(name);
    const isStowed = stowed ?? isShield;
    const turn = () =>
      table.amend("character", member.id, (latest) => {
        if (latest.items?.[place]?.name !== name)
          throw new Error("The sheet changed just before that. Have another look.");
        return { ...latest, items: latest.items.with(place, { ...latest.items[place], stowed: !isStowed }) };
      });
    const use = () =>
      table.move("upkeep", { character: member.id, events: [{ type: "use", name: nameInFull(item), quantity: 1 }] });
    /** @type {(label: string, work: () => unknown) => Node} */
    const button = (label, work) => this.button(label, work, { class: "small", "aria-label": `${label} ${name}` });
    const isWorn = soak || (listed && "soak" in listed);
    return [
      (isWorn || isShield || kind === "weapon") &&
        button(isStowed ? (isWorn && !isShield ? "Wear" : "Hold") : "Stow", turn),
      ["supply", "food", "consumable"].includes(kind ?? "") && button("Use", use),
    ];
  }

  /** @param {Api<"Item">[]} items */
  #giveForm(items) {
    const { table, view, member } = this.props;
    const takers = view.party
      .filter(
        (one) => one.id !== member?.id && !one.in_fight && (member || view.you === "gm" || isOwn(view, one.sheet)),
      )
      .map(({ id, sheet }) => [id, sheet.name]);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#givesMoney = !target.value;
      this.update();
    };
    const give = async (/** @type {Fields} */ { name, amount, quantity, to }, /** @type {HTMLFormElement} */ form) => {
      await table.move("give", {
        from: member?.id ?? "stash",
        to,
        ...(name ? { name, quantity: numberIn(quantity) } : { amount }),
      });
      this.#givesMoney = true;
      form.reset();
    };
    return this.form(
      "give",
      give,
      row(
        selectField("What", "name", [["", "Money"], ...namesToPartWith(items)], "", { onchange }),
        this.#givesMoney
          ? textField("Amount", "amount", { required: true, placeholder: "3 gold 5 silver" })
          : numberField("How many", "quantity", [1, 10000], { value: 1, required: true }),
        selectField("To", "to", member ? [...takers, ["stash", "The stash"]] : takers),
        submit(member ? "Give" : "Take"),
      ),
    );
  }
}

export const belongings = define("dice-belongings", Belongings);
