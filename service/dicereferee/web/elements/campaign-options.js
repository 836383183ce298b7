import { Component, define } from "../parts/component.js";
import { folded, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { changedIn, checkField, selectField, submit, textField } from "../parts/fields.js";
import { merged } from "../parts/merge.js";
import { RowList } from "../parts/row-list.js";
import { WARE } from "../parts/sheet-rows.js";
import { download } from "../parts/storage.js";
import { pointFields } from "./sheet-events.js";

const WILD_ONE = [
  ["cancel", "Cancels the highest die"],
  ["complication", "Is a complication"],
];

/**
 * What the GM does for the whole party, and prepares behind the screen.
 * @extends {Component<import("./campaign-table.js").Seen>}
 */
class CampaignOptions extends Component {
  /** @type {{opened: Api<"Good">[], rows: RowList<Api<"Good">>, number: number} | undefined} */
  #wares;

  draw() {
    const { table, view } = this.props;
    const prepared = table.preparations;
    const save = async () =>
      download(`${view.name}, day ${view.day}.json`, JSON.stringify(await table.seat.get("export")));
    const award = async (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ form) => {
      await table.move("award", {
        character_points: Number(fields.character_points),
        fate_points: Number(fields.fate_points),
      });
      form.reset();
    };
    return [
      folded("Award points to everyone", this.form("award", award, row(pointFields(), submit("Award")))),
      folded("Your merchant's wares", prepared && this.#waresForm(prepared.goods)),
      folded("Name and house rules", this.#optionsForm()),
      this.troubleLine(),
      row(
        this.button("Split the stash's money", () => table.move("split")),
        this.button("Export", save),
      ),
    ];
  }

  #optionsForm() {
    const { table, view } = this.props;
    const prepare = async (/** @type {Fields} */ _, /** @type {HTMLFormElement} */ form) => {
      const { open, ...changes } = changedIn(form);
      await table.move("prepare", { ...changes, table_dice: open === undefined ? open : open ? "anyone" : "gm" });
      form.reset();
    };
    return this.form(
      "options",
      prepare,
      row(
        textField("The campaign's name", "name", { value: view.name, required: true }),
        selectField("A 1 on the Wild Die", "wild_one", WILD_ONE, view.wild_one),
        checkField("Players may enter real dice and modifiers", "open", { checked: view.table_dice === "anyone" }),
        submit("Set them"),
      ),
    );
  }

  /** @param {Api<"Good">[]} goods */
  #waresForm(goods) {
    const draft = new Draft(`${this.props.view.campaign_id} wares`);
    const { fields, opened = goods } = draft.kept ?? {};
    if (!this.#wares || (!fields && this.#wares.opened !== goods))
      this.#wares = { opened, rows: new RowList(WARE, opened, fields), number: (this.#wares?.number ?? 0) + 1 };
    const wares = this.#wares;
    const save = async (/** @type {Fields} */ typed) => {
      /** @type {string[]} */
      let unsaved = [];
      // What has been bought meanwhile stays bought.
      await this.props.table.prepare(({ goods: items }) => {
        const { sheet, conflicts } = merged(
          { items: wares.opened },
          { items: wares.rows.read(typed) },
          { items },
          "theirs",
        );
        unsaved = conflicts.map(({ path }) => path[1]);
        return { goods: sheet.items ?? [] };
      });
      draft.discard();
      if (unsaved.length) throw new Error(`All is saved but ${unsaved.join(", ")}, which changed meanwhile.`);
    };
    const form = this.form(`wares ${wares.number}`, save, wares.rows.draw(this, fields), row(submit("Save the wares")));
    return Object.assign(draft.in(form, wares.opened), { onchange: () => this.update() });
  }
}

export const campaignOptions = define("dice-campaign-options", CampaignOptions);
