// No data block is private, but a note is: PlanarAlly gives it to its author alone, in any browser.
import { newKey } from "../client/index.js";
import { load, save } from "../parts/storage.js";
import { write } from "./tabletop.js";

/**
 * @typedef {object} Papers
 * @property {Record<string, string>} [hashes] Each player's, as the DM has accepted it.
 * @property {import("./fight.js").KeptFight} [fight] The duel or skirmish.
 * @property {import("./campaign.js").KeptCampaign} [campaign]
 * @property {Record<string, number>} [told] For each game, the last line that went to the chat.
 * @property {string} [teller] The tab that writes to the chat and the map.
 */

const TITLE = "Dice Referee's keys: show them to nobody";
const BLANK = { tags: [], access: [], shapes: [], rooms: [], showOnHover: false, showIconOnShape: false };

/** What the DM keeps from the players, and takes from one browser to the next. */
export class Desk {
  #mod;
  #tabletop;
  #uuid = "";
  /** @type {Papers} */
  #papers = {};
  #text = "";
  /** @type {Promise<void> | undefined} */
  #opening;

  /**
   * @param {import("./planarally.js").Mod} mod
   * @param {import("./tabletop.js").Tabletop} tabletop
   */
  constructor(mod, tabletop) {
    this.#mod = mod;
    this.#tabletop = tabletop;
  }

  /** PlanarAlly forgets its notes whenever it loads a location, so this is done again and again. */
  open() {
    if (this.#note) return;
    this.#opening ??= this.#findTheNote().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  async #findTheNote() {
    const [{ notes }, { id, name: creator = "" } = {}] = [this.#mod.systems, this.#tabletop.me];
    /** @type {import("./planarally.js").Block<{note?: string}>} */
    const block = await this.#tabletop.block(`desk-${id}`);
    // Any member can spoil the block, so a browser that has seen the note remembers it too.
    const entry = `planarally:desk:${location.pathname}:${id}`;
    for (const uuid of new Set([load(entry), block.data?.note])) {
      if (this.#note || typeof uuid !== "string") continue;
      this.#uuid = uuid;
      await notes.downloadNote(uuid);
    }
    if (!this.#note) {
      this.#uuid = newKey();
      await notes.newNote(
        { ...BLANK, uuid: this.#uuid, creator, title: TITLE, text: JSON.stringify(this.#papers) },
        true,
      );
    }
    save(entry, this.#uuid);
    if (block.data?.note !== this.#uuid) write(block, { note: this.#uuid });
  }

  get papers() {
    const text = this.#note?.text ?? this.#text;
    try {
      if (text !== this.#text) [this.#papers, this.#text] = [{ ...JSON.parse(text) }, text];
    } catch {
      // The DM has typed in the note. The next change mends it.
    }
    return this.#papers;
  }

  /** @param {(papers: Papers) => Papers} change Gives the papers that are to be different. */
  async file(change) {
    await this.open();
    this.#mod.systems.notes.setText(this.#uuid, JSON.stringify({ ...this.papers, ...change(this.papers) }), true);
  }

  get #note() {
    const note = this.#mod.systemsState.notes.raw.notes.get(this.#uuid);
    return note?.creator === this.#tabletop.me?.name && note?.title === TITLE && !note.access.length ? note : undefined;
  }
}
