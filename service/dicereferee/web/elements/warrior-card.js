import { Component, define } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { linkWith } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { load, save } from "../parts/storage.js";
import { shareLink } from "./share-link.js";

const WARRIORS = "/npcs/retired-warriors";

/**
 * This browser's own warrior, or the one that a link names, who is kept only if asked.
 * @extends {Component<{id?: string, name?: string}>}
 */
class WarriorCard extends Component {
  /** @type {Api<"Npc"> | undefined} */
  #warrior;
  #begin = () => this.attempt(() => this.#first());

  connectedCallback() {
    this.listen(referee, "key", this.#begin);
    this.#begin();
  }

  draw() {
    const warrior = this.#warrior;
    const trait = (/** @type {[string, {text: string}]} */ [table, { text }]) =>
      element(
        "li",
        {},
        element("span", {}, text),
        this.button("Reroll", () => this.#reroll(table), { class: "small", "aria-label": `Reroll ${table}` }),
      );
    return [
      warrior && [
        element("strong", {}, warrior.name),
        quiet(`Fighting ${warrior.fighting}, shooting ${warrior.shooting}, dodging ${warrior.dodging}`),
        element("ul", { class: "lines traits" }, Object.entries(warrior.traits).map(trait)),
      ],
      this.troubleLine(),
      row(
        this.button("Meet another", async () => this.#show(await roll({}))),
        warrior && this.props.id && this.button("Keep as my warrior", () => this.#adopt(warrior)),
      ),
      warrior &&
        folded(
          "A link to this warrior",
          shareLink({ label: "Link", link: linkWith({ warrior: `${warrior.id}`, name: warrior.name }) }),
        ),
    ];
  }

  async #first() {
    const { id, name } = this.props;
    this.#warrior = id ? await named(id, name) : load("warrior");
    if (!this.#warrior) this.#show(await roll({}));
  }

  /**
   * One trait is rerolled by pinning the other five and excluding the sixth.
   * @param {string} table
   */
  async #reroll(table) {
    const keys = Object.entries(this.#warrior?.traits ?? {}).map(([name, { key }]) => [
      name === table ? "exclude" : name,
      key,
    ]);
    const changed = await roll(Object.fromEntries(keys));
    this.#show(table === "pronoun" ? changed : await named(changed.id, this.#warrior?.name));
  }

  /** @param {Api<"Npc">} warrior */
  #show(warrior) {
    this.#warrior = warrior;
    if (!this.props.id) save("warrior", warrior);
    // Or a reload would bring back the warrior of the link, and not the one that has been made of it.
    else if (this.isConnected)
      history.replaceState(null, "", linkWith({ warrior: `${warrior.id}`, name: warrior.name }));
  }

  /** @param {Api<"Npc">} warrior */
  #adopt(warrior) {
    const own = load("warrior");
    if (own && !confirm(`Keep ${warrior.name} in place of ${own.name}?`)) return;
    save("warrior", warrior);
    location.hash = "#duel";
  }
}

/** @type {(query: import("../client/routes.js").Query<typeof WARRIORS>) => Promise<Api<"Npc">>} */
const roll = async (query) => (await referee.get(WARRIORS, { query })).npcs[0];

/** @type {(id: string | number, name?: string) => Promise<Api<"Npc">>} */
const named = (id, name) => referee.get(`${WARRIORS}/${Number(id)}`, { query: { name: name || "A stranger" } });

export const warriorCard = define("dice-warrior-card", WarriorCard);
