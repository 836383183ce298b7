import { Problem } from "../client/index.js";
import { define } from "../parts/component.js";
import { linesWithDice } from "../parts/dice.js";
import { element, folded, notesList, row } from "../parts/dom.js";
import { suggestions } from "../parts/fields.js";
import { nameSuggestions } from "../parts/names.js";
import { catalogNames, loadCatalog } from "../parts/service.js";
import { isOwn } from "../parts/standing.js";
import { Table } from "../parts/table.js";
import { belongings } from "./belongings.js";
import { campaignOptions } from "./campaign-options.js";
import { creatureList } from "./creature-list.js";
import { encounterTable } from "./encounter-table.js";
import { fightPlanner, spoilsForm } from "./fight-planner.js";
import { gameLog } from "./game-log.js";
import { journeyPlanner } from "./journey-planner.js";
import { lastingLink } from "./lasting-link.js";
import { partyMember } from "./party-member.js";
import { playerLinks } from "./player-links.js";
import { randomTables } from "./random-tables.js";
import { sheetEditor } from "./sheet-editor.js";
import { shoppingList } from "./shopping-list.js";
import { statBlockReader } from "./stat-block-reader.js";

/** @typedef {Api<"CampaignView">} View */
/** @typedef {{table: CampaignTable, view: View}} Seen */
/** @typedef {Seen & {member: Api<"PartyMember">}} OfAMember */

/**
 * A campaign from any seat. It shows the campaign's fight for as long as there is one.
 * @extends {Table<View>}
 */
export class CampaignTable extends Table {
  #showsPartyInFight = false;
  /** The version at which what is behind the GM's screen may last have changed. */
  secretsStamp = 0;
  #lastVersion = 0;
  /** @type {Api<"Sighting">[]} They stay on offer while the players make their moves. */
  #sightings = [];

  begin() {
    loadCatalog().then(() => this.update());
  }

  /** @param {View} view */
  noteView({ version, latest }) {
    const mayChangeSecrets = latest.some(
      ({ type, unseen }) => type !== "roll_table" && (unseen || ["undo", "buy"].includes(type)),
    );
    if (mayChangeSecrets || version !== this.#lastVersion + 1) this.secretsStamp = version;
    this.#lastVersion = version;
    const telling = latest.find(({ type }) => ["journey", "roll_table", "fight", "undo"].includes(type));
    if (telling) this.#sightings = telling.sightings ?? [];
  }

  /** For the GM. */
  get creatures() {
    return this.fetched("bestiary", this.secretsStamp, () => this.seat.get("bestiary"))?.creatures ?? [];
  }

  get preparations() {
    return this.fetched("preparations", this.secretsStamp, () => this.seat.get("preparations"));
  }

  /**
   * Makes a change to the latest wares or tables, in the same way as `amend`.
   * @param {(latest: Api<"Preparations">) => Partial<Api<"Preparations">>} change
   */
  async prepare(change) {
    for (;;) {
      const [{ version }, latest] = [await this.seat.refresh(), await this.seat.get("preparations")];
      try {
        return await this.seat.move("prepare", { ...change(latest), version });
      } catch (error) {
        if (!(error instanceof Problem && error.code === "stale_version")) throw error;
      }
    }
  }

  /**
   * Makes a change to the latest copy of a sheet. If that changes meanwhile, the change is made again.
   * @param {"character" | "creature"} whose
   * @param {string} id
   * @param {(latest: Api<"Sheet">) => Api<"Sheet">} change
   */
  async amend(whose, id, change) {
    for (;;) {
      const all =
        whose === "creature" ? (await this.seat.get("bestiary")).creatures : (await this.seat.refresh()).party;
      const latest = all.find((one) => one.id === id);
      if (!latest) throw new Error("That sheet has been removed meanwhile.");
      try {
        return await this.move("edit", { [whose]: id, revision: latest.revision, sheet: change(latest.sheet) });
      } catch (error) {
        if (!(error instanceof Problem && error.code === "stale_sheet")) throw error;
      }
    }
  }

  /** @param {View} view */
  drawView(view) {
    const { encounter_id: game } = view;
    if (!game) return this.#betweenFights(view);
    const toggle = () => {
      this.#showsPartyInFight = !this.#showsPartyInFight;
    };
    return [
      encounterTable({ ...this.props, held: { game, token: this.seat.token }, campaign: this }, game),
      row(
        this.button(`${this.#showsPartyInFight ? "Hide" : "Show"} the rest of the campaign`, toggle, { key: "rest" }),
      ),
      ...(this.#showsPartyInFight ? this.#betweenFights(view) : []),
    ];
  }

  /** @param {View} view */
  #betweenFights(view) {
    const [seen, isGm] = [{ table: this, view }, view.you === "gm"];
    const boost = (/** @type {string} */ character) =>
      this.button(
        `Add a Character Point to ${view.party.find(({ id }) => id === character)?.sheet.name}'s roll`,
        () => this.move("boost", { character }),
        { class: "small" },
      );
    const ownFirst = view.party.toSorted((one, other) => +isOwn(view, other.sheet) - +isOwn(view, one.sheet));
    const keptLink = !this.props.embedded && view.you !== "spectator" && lastingLink(seen);
    return [
      !this.held.hasKeptLink && keptLink,
      this.felt(
        [
          ...linesWithDice(this.latest(view)),
          notesList(view.notes ?? []),
          view.boostable && row(view.boostable.map(boost)),
          this.#sightings.length > 0 && row(this.#sightings.map((sighting) => this.#fightButton(sighting))),
        ],
        view.text,
        view.lists.map((list) => shoppingList({ ...seen, list }, list.character)),
        this.may("loot") && spoilsForm(seen),
        this.troubleLine(),
      ),
      this.may("undo") && row(this.button("Undo", () => this.move("undo", { moves: this.movesToUndo(view) }))),
      element("h3", { key: "party" }, "Party"),
      element(
        "div",
        { key: "party", role: "list", "aria-label": "Party" },
        ownFirst.map((member) => partyMember({ ...seen, member }, member.id)),
      ),
      element("h3", { key: "stash" }, "Stash"),
      belongings(seen),
      ...(isGm ? this.#behindTheScreen(seen) : []),
      this.held.hasKeptLink && keptLink && folded("Your own link", keptLink),
      suggestions("catalog", catalogNames()),
      gameLog({ seat: this.seat, view }),
    ];
  }

  /** @param {Api<"Sighting">} sighting */
  #fightButton({ foes }) {
    const nameOf = (/** @type {string} */ who) => this.creatures.find(({ id }) => id === who)?.sheet.name ?? who;
    const start = () => this.move("fight", { foes: foes.map((foe) => ({ ...foe, group: nameOf(foe.creature) })) });
    return this.button(`Fight ${foes.map(({ creature, count }) => `${nameOf(creature)} ×${count}`).join(", ")}`, start);
  }

  /** @param {Seen} seen */
  #behindTheScreen(seen) {
    const { view } = seen;
    /** @type {(sheets: Api<"Sheet">[], to: string) => Promise<unknown>} */
    const add = (sheets, to) => this.move("add", { sheets, to: to === "party" ? "party" : "bestiary" });
    const draft = `${view.campaign_id} new sheet`;
    return [
      !view.encounter_id && [element("h3", { key: "fight" }, "A fight"), fightPlanner(seen)],
      this.may("journey") && [element("h3", { key: "days" }, "The days pass"), journeyPlanner(seen)],
      element("h3", { key: "tables" }, "Your tables"),
      randomTables(seen),
      element("h3", { key: "bestiary" }, "Bestiary"),
      creatureList(seen),
      element("h3", { key: "add" }, "Add sheets"),
      folded("Paste stat blocks", statBlockReader({ draft: `${view.campaign_id} pasted`, add })),
      folded("Fill in a new sheet", sheetEditor({ draft, save: (edit, to) => add([edit()], to) })),
      nameSuggestions(view.players.map(({ name }) => ({ player: name }))),
      element("h3", { key: "options" }, "The campaign"),
      campaignOptions(seen),
      !this.props.embedded && playerLinks({ table: this, players: view.players }),
    ];
  }
}

export const campaignTable = define("dice-campaign-table", CampaignTable);
