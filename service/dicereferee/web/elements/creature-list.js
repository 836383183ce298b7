import { Component, define } from "../parts/component.js";
import { element, folded, quiet } from "../parts/dom.js";
import { textField } from "../parts/fields.js";
import { spelling } from "../parts/service.js";
import { healthOf, sheetCard } from "../parts/sheet-card.js";
import { sheetTools } from "./sheet-tools.js";

const MOST_SHOWN = 12;

/** @extends {Component<import("./campaign-table.js").Seen>} */
class CreatureList extends Component {
  #sought = "";

  draw() {
    const { creatures } = this.props.table;
    const found = creatures.filter(({ sheet }) => spelling(sheet.name).includes(spelling(this.#sought)));
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#sought = target.value;
      this.update();
    };
    const line = (/** @type {Api<"Creature">} */ { id, sheet }) =>
      element(
        "li",
        { key: id },
        folded(`${sheet.name}: ${healthOf(sheet)}`, sheetCard(sheet)),
        sheetTools({ ...this.props, whose: "creature", id, sheet }),
      );
    return [
      (creatures.length > MOST_SHOWN || this.#sought) && textField("Find a creature", "sought", { oninput }),
      element("ul", { class: "lines", "aria-label": "Bestiary" }, found.slice(-MOST_SHOWN).map(line)),
      found.length > MOST_SHOWN && quiet(`These are the newest of ${found.length}.`),
    ];
  }
}

export const creatureList = define("dice-creature-list", CreatureList);
