/**
 * The players' hashes, as the DM knows them. Any member can write to any block, so only a player's first hash is taken
 * on trust. A later one waits for the DM.
 */
export class RollCall {
  #tabletop;
  #desk;
  /** @type {Map<string, string>} */
  #published = new Map();

  /**
   * @param {import("./tabletop.js").Tabletop} tabletop
   * @param {import("./desk.js").Desk} desk
   */
  constructor(tabletop, desk) {
    this.#tabletop = tabletop;
    this.#desk = desk;
  }

  async take() {
    for (const player of this.#tabletop.players) {
      const hash = (await hashBlock(this.#tabletop, player)).data?.hash;
      if (typeof hash !== "string" || !/^[0-9a-f]{64}$/.test(hash)) continue;
      this.#published.set(player.name, hash);
      if (!this.hashOf(player.name)) await this.accept(player.name);
    }
  }

  /**
   * @param {string} name
   * @returns {string | undefined}
   */
  hashOf(name) {
    const { hashes = {} } = this.#desk.papers;
    return Object.hasOwn(hashes, name) ? hashes[name] : undefined;
  }

  get changed() {
    return [...this.#published].filter(([name, hash]) => hash !== this.hashOf(name)).map(([name]) => name);
  }

  /** @param {string} name */
  accept(name) {
    return this.#desk.file(({ hashes }) => ({ hashes: { ...hashes, [name]: this.#published.get(name) ?? "" } }));
  }
}

/**
 * @param {import("./tabletop.js").Tabletop} tabletop
 * @param {import("./planarally.js").Player} player
 * @returns {Promise<import("./planarally.js").Block<{hash?: string}>>}
 */
export const hashBlock = (tabletop, player) => tabletop.block(`hash-${player.id}`);
