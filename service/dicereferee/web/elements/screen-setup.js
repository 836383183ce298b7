import { Component, define } from "../parts/component.js";
import { element, folded, notesList, quiet, row } from "../parts/dom.js";
import { checkField, selectField, submit } from "../parts/fields.js";
import { open } from "../parts/games.js";
import { bringHome, checked, isFighting, shelve, shelved } from "../parts/library.js";
import { enlist, lineUp, recruitsIn } from "../parts/line-up.js";
import { lastSaved, loadFile, saveFile } from "../parts/party-file.js";
import { referee } from "../parts/service.js";
import { kept } from "../parts/storage.js";
import { counted } from "../parts/words.js";
import { gameList } from "./game-list.js";
import { journeyPlanner } from "./journey-planner.js";
import { marketStall } from "./market-stall.js";
import { sheetEditor } from "./sheet-editor.js";
import { sheetEvents } from "./sheet-events.js";
import { sheetShelves } from "./sheet-shelves.js";
import { statBlockReader } from "./stat-block-reader.js";

/** @typedef {import("../parts/library.js").Shelf} Shelf */

/**
 * Between fights: the party, the bestiary, and all that can be done with their sheets.
 * @extends {Component<{}>}
 */
class ScreenSetup extends Component {
  /** @type {string[]} */
  #notes = [];
  #redraw = () => this.update();

  connectedCallback() {
    kept.addEventListener("change", this.#redraw);
    this.update();
    // Whatever changes a sheet fetches it again, and says so if it cannot.
    bringHome().catch(() => {});
  }

  disconnectedCallback() {
    kept.removeEventListener("change", this.#redraw);
  }

  draw() {
    const isEmpty = shelved().length === 0;
    const party = shelved("party").filter((entry) => !isFighting(entry));
    const example = async () => this.#load(JSON.stringify(await referee.send("GET", "/web/example-party.json")));
    const tell = (/** @type {string[]} */ notes) => {
      this.#notes = notes;
    };
    return [
      gameList({ only: "encounter" }),
      isEmpty && quiet("Run a fight under the Project Valiant house rules. First add the party and their foes."),
      !isEmpty && sheetShelves({ tell }),
      element("h3", {}, "Add sheets"),
      folded("Paste stat blocks", statBlockReader({})),
      folded("Fill in a new sheet", sheetEditor({ save: (edit, shelf) => this.#add(edit(), shelf) })),
      row(
        isEmpty && this.button("Try an example party", example, { class: "primary" }),
        !isEmpty && this.button("Save to a file", saveFile),
        element(
          "label",
          { class: "file" },
          "Load a file",
          element("input", { type: "file", onchange: this.#loadChosen }),
        ),
      ),
      !isEmpty && element("p", { key: "saved", class: "quiet" }, lastSaved()),
      this.troubleLine(),
      notesList(this.#notes),
      !isEmpty && [element("h3", { key: "fight" }, "A fight"), this.#fightForm()],
      element(
        "div",
        { key: "between", hidden: party.length === 0 },
        element("h3", {}, "Between fights"),
        folded("Go shopping", marketStall({ party })),
        folded("Make a journey", journeyPlanner({ party })),
        folded("Money, points, healing and loot", sheetEvents({ party })),
      ),
    ];
  }

  #fightForm() {
    return this.form(
      "fight",
      start,
      lineUp(shelved()),
      row(
        selectField("A 1 on the Wild Die", "wild_one", [
          ["cancel", "Cancels the highest die"],
          ["complication", "Is a complication"],
        ]),
        checkField("New initiative every round", "reroll"),
        checkField("Players may enter real dice and modifiers", "open_dice"),
      ),
      row(submit("Roll initiative")),
    );
  }

  /**
   * @param {Api<"Sheet">} typed
   * @param {string} shelf
   */
  async #add(typed, shelf) {
    const { sheet, notes = [] } = await checked(typed);
    this.#notes = [`Added ${sheet.name}.`, ...notes];
    shelve(/** @type {Shelf} */ (shelf), sheet);
  }

  #loadChosen = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    this.attempt(async () => {
      const text = await target.files?.[0]?.text();
      target.value = "";
      if (text !== undefined) await this.#load(text);
    });

  /** @param {string} text */
  async #load(text) {
    this.#notes = [`Loaded ${counted(await loadFile(text), "sheet")}.`];
  }
}

/**
 * @param {Fields} fields
 * @param {HTMLFormElement} form
 */
async function start(fields, form) {
  const recruits = await recruitsIn(fields);
  const { encounter, tokens, invites } = await referee.post("/encounters", {
    combatants: recruits.map((recruit) => recruit.combatant),
    wild_one: fields.wild_one === "complication" ? "complication" : "cancel",
    reroll_initiative: Boolean(fields.reroll),
    table_dice: fields.open_dice ? "anyone" : "gm",
    invite_players: true,
  });
  open({ game: encounter.encounter_id, token: tokens.gm ?? "", spectator: tokens.spectator, invites });
  enlist(recruits, encounter.encounter_id);
  form.reset();
}

export const screenSetup = define("dice-screen-setup", ScreenSetup);
