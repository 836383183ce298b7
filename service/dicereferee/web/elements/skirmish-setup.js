import { newKey } from "../client/index.js";
import { Component, define, fieldsOf } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { houseRuleFields, houseRulesIn, numberIn, submit, timeField, under } from "../parts/fields.js";
import { open } from "../parts/games.js";
import { nameSuggestions, speltAlike } from "../parts/names.js";
import { referee } from "../parts/service.js";
import { skirmisherFields, skirmisherIn } from "../parts/skirmishers.js";
import { kept, load } from "../parts/storage.js";
import { gameList } from "./game-list.js";

/** @typedef {import("../parts/skirmishers.js").Draft} Draft */

/** @extends {Component<{}>} */
class SkirmishSetup extends Component {
  /** @type {Map<string, Draft>} */
  #drafts = new Map([
    ["hero", { name: "Sigrun", side: "Heroes", hit_points: 10, fighting: 5, shooting: 4 }],
    ["foes", { name: "Bandit", side: "Bandits", hit_points: 4, fighting: 4, count: 2, bot: "shrewd" }],
  ]);
  #redraw = () => this.update();

  connectedCallback() {
    this.listen(kept, "change", this.#redraw);
    // To offer a side or a player that has just been typed.
    this.onchange = this.#redraw;
    this.update();
  }

  draw() {
    /** @type {Api<"Npc"> | undefined} */
    const warrior = load("warrior");
    const form = this.querySelector("form");
    const typed = [...this.#drafts].map(([key, draft]) => ({ ...draft, ...(form && under(fieldsOf(form), key)) }));
    const side = typed.at(0)?.side ?? "Heroes";
    const add = (/** @type {Draft} */ draft) => this.#drafts.set(newKey(), { side, ...draft });
    const hire = (/** @type {Api<"Npc">} */ { name, fighting, shooting, dodging }) =>
      this.button(`Hire ${name}`, () => add({ name, fighting, shooting, dodging }), { key: "hire" });
    return [
      this.form(
        "skirmish",
        (fields) => this.#start(fields),
        element(
          "p",
          {},
          "A whole fight, with blades and bows. Fighters take turns in this order, and each attack is a round of the ",
          "bluffing melee. The last side standing wins.",
        ),
        [...this.#drafts].map(([key, draft]) =>
          skirmisherFields(
            key,
            draft,
            this.button("Remove", () => this.#drafts.delete(key), { class: "small" }),
          ),
        ),
        row(
          this.button("Add a fighter", () => add({})),
          warrior && hire(warrior),
        ),
        row(timeField()),
        nameSuggestions(typed),
        folded("House rules", row(houseRuleFields())),
        this.troubleLine(),
        row(submit("Begin the skirmish")),
      ),
      gameList({ only: "skirmish" }),
      quiet(
        "To fight on a map in PlanarAlly, ",
        element("a", { href: `web/planarally.pam?${new URLSearchParams({ at: referee.url })}` }, "download the mod"),
        " and upload it in your room's settings.",
      ),
    ];
  }

  /** @param {Fields} fields */
  async #start(fields) {
    const fighters = speltAlike([...this.#drafts.keys()].map((key) => skirmisherIn(fields, key)));
    const hasPlayers = fighters.some((fighter) => fighter.player);
    const { skirmish, tokens, invites } = await referee.post("/skirmishes", {
      fighters,
      house_rules: houseRulesIn(fields),
      turn_seconds: numberIn(fields.turn_seconds),
      invite_players: true,
      provable: hasPlayers,
    });
    open({ game: skirmish.skirmish_id, token: tokens.gm ?? "", spectator: tokens.spectator, invites });
  }
}

export const skirmishSetup = define("dice-skirmish-setup", SkirmishSetup);
