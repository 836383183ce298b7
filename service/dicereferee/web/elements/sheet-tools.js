import { Component, define } from "../parts/component.js";
import { row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { sheetEditor } from "./sheet-editor.js";

/**
 * The GM's buttons for a sheet in the party or the bestiary.
 * @extends {Component<import("./campaign-table.js").Seen & {whose: "character" | "creature", id: string, sheet: Api<"Sheet">}>}
 */
class SheetTools extends Component {
  /** @type {boolean | undefined} */
  #isEditing;

  draw() {
    const { table, view, whose, id, sheet } = this.props;
    const draft = `${view.campaign_id} ${whose} ${id}`;
    const isUnsaved = Boolean(new Draft(draft).kept);
    this.#isEditing ??= isUnsaved;
    const edit = (/** @type {boolean} */ isEditing) => () => {
      this.#isEditing = isEditing;
      this.update();
    };
    const save = (/** @type {(latest: Api<"Sheet">) => Api<"Sheet">} */ change) => table.amend(whose, id, change);
    const remove = () => confirm(`Remove ${sheet.name}'s sheet?`) && table.move("remove", { [whose]: id });
    const label = this.#isEditing ? "Close" : isUnsaved ? "Go on editing" : "Edit";
    return [
      row(
        this.button(label, edit(!this.#isEditing), {
          class: "small",
          key: "edit",
          "aria-label": `${label} ${sheet.name}`,
        }),
        this.button("Remove", remove, { class: "small", "aria-label": `Remove ${sheet.name}` }),
      ),
      this.troubleLine(),
      this.#isEditing && sheetEditor({ sheet, draft, save, done: edit(false) }),
    ];
  }
}

export const sheetTools = define("dice-sheet-tools", SheetTools);
