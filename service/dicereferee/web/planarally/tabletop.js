import { newKey } from "../client/index.js";
import { MapToken } from "./map-token.js";

/** @import {Block, Mod} from "./planarally.js" */

const DM = 1;

/** PlanarAlly, in the few words that the mod needs. */
export class Tabletop {
  #mod;
  #address = location.pathname;

  /** @param {Mod} mod */
  constructor(mod) {
    this.#mod = mod;
  }

  /** PlanarAlly tells a mod of neither a room's being ready nor its being left. */
  get isReady() {
    return this.#mod.systemsState.game.raw.boardInitialized && !this.isLeft;
  }

  get isLeft() {
    return location.pathname !== this.#address;
  }

  /** Even while they look at the map as a player would. */
  get isDm() {
    const { isDm, isFakePlayer } = this.#mod.systemsState.game.raw;
    return isDm || isFakePlayer;
  }

  get me() {
    return this.#mod.systems.players.getCurrentPlayer();
  }

  get players() {
    return [...this.#mod.systemsState.players.raw.players.values()].filter(({ role }) => role !== DM);
  }

  /** @param {(selected: number) => [title: string, action: () => unknown][]} entries */
  offerOnTokens(entries) {
    this.#mod.ui.shape.registerContextMenuEntry(() =>
      (this.isDm && this.isReady ? entries(this.#selected().length) : []).map(([title, act]) => ({
        title,
        // True closes the menu.
        action: () => Boolean(act() ?? true),
      })),
    );
  }

  selectedTokens() {
    return this.#selected().map((shape) => new MapToken(this.#mod, shape));
  }

  /**
   * Those of them that are at the DM's location.
   * @param {string[]} ids
   */
  tokens(ids) {
    const [{ getGlobalId, systemsState }, wanted] = [this.#mod, new Set(ids)];
    const here = [...systemsState.properties.readonly.data.keys()].filter((shape) =>
      wanted.has(getGlobalId(shape) ?? ""),
    );
    return new Map(here.map((shape) => [getGlobalId(shape) ?? "", new MapToken(this.#mod, shape)]));
  }

  /**
   * What the whole room can read, and any member could write.
   * @template Data
   * @param {string} name
   * @param {() => void} [updateCallback]
   * @returns {Promise<Block<Partial<Data>>>}
   */
  block(name, updateCallback) {
    return this.#mod.getOrLoadDataBlock({ category: "room", name }, { defaultData: () => ({}), updateCallback });
  }

  /** @param {string} text */
  say(text) {
    // The chat reads Markdown, and the server fetches a message that begins with "http".
    const plain = text.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/^h(?=ttp)/, "&#104;");
    this.#mod.systems.chat.addMessage(newKey(), "Dice Referee", [plain], true);
  }

  /** Read reactively, so that PlanarAlly makes its menu anew when the selection changes. */
  #selected() {
    return [...this.#mod.systemsState.selected.reactive.selected];
  }
}

/**
 * @template Data
 * @param {Block<Data>} block
 * @param {Data} data
 */
export function write(block, data) {
  block.updateData(data);
  block.sync();
}
