import { newKey } from "../client/index.js";

/** @import {Mod} from "./planarally.js" */

const EVERYWHERE = { server: true, ui: true };
const NEW_TRACKER = { name: "Body points", draw: true, primaryColor: "#9c2b23", secondaryColor: "#dddddd" };
const OF_LIFE = /^(hp|bp|(hit|body) ?points?|health|life)$/i;

/** A token on the map. If it has variants, they all count as it, and its owners and shared trackers are their parent's. */
export class MapToken {
  #mod;
  #parent;
  #shown;

  /**
   * @param {Mod} mod
   * @param {number} shape Its local id, which changes with each load.
   */
  constructor(mod, shape) {
    const all = mod.getShape(shape)?.layer?.getShapes({ includeComposites: true, onlyInView: false });
    const parent = all?.find(({ variants }) => variants?.some(({ id }) => id === shape)) ?? mod.getShape(shape);
    this.#mod = mod;
    this.#parent = parent?.id ?? shape;
    this.#shown = parent?.activeVariant ?? shape;
    this.id = mod.getGlobalId(this.#parent) ?? "";
    /** Any of which it may have been known by, before it had variants. */
    this.ids = [this.id, ...(parent?.variants ?? []).map(({ id }) => mod.getGlobalId(id) ?? "")];
    const { name = "", nameVisible, isInvisible } = this.#properties ?? {};
    this.name = name;
    this.isUnseen = Boolean(isInvisible) || mod.getShape(this.#shown)?.layerName === "dm";
    this.isNameHidden = !nameVisible;
    const owners = mod.systems.access.getOwnersFull(this.#parent);
    this.owners = owners.filter(({ access }) => access.edit || access.movement).map(({ user }) => user);
  }

  get trackers() {
    return this.#mod.systems.trackers.getAll(this.#shown, true);
  }

  get lifeTracker() {
    return this.trackers.find(({ name }) => OF_LIFE.test(name));
  }

  /**
   * @param {import("./planarally.js").Tracker | undefined} tracker With none, it gets a new one.
   * @param {{value: number, maxvalue: number, visible?: boolean}} life
   */
  track(tracker, life) {
    const { trackers } = this.#mod.systems;
    const wanted = { ...NEW_TRACKER, uuid: newKey(), visible: true, ...tracker, ...life };
    const isOwn = trackers.getAll(this.#shown, false).some(({ uuid }) => uuid === tracker?.uuid);
    const shape = isOwn ? this.#shown : this.#parent;
    if (tracker?.value === wanted.value && tracker.maxvalue === wanted.maxvalue && tracker.visible === wanted.visible)
      return;
    if (tracker && life.visible !== false) return trackers.update(shape, tracker.uuid, life, EVERYWHERE);
    // PlanarAlly sends every player a change to a hidden tracker, but not a new one.
    if (tracker) trackers.remove(shape, tracker.uuid, EVERYWHERE);
    trackers.add(shape, { ...wanted, uuid: newKey() }, EVERYWHERE);
  }

  /** @param {boolean} isDefeated */
  markDefeated(isDefeated) {
    if (this.#properties?.isDefeated !== isDefeated)
      this.#mod.systems.properties.setIsDefeated(this.#shown, isDefeated, EVERYWHERE);
  }

  /** @returns {Promise<import("./planarally.js").Block<Fields>>} What the DM chose for it in its last duel or skirmish. */
  remembered() {
    const which = /** @type {const} */ ({
      category: "shape",
      name: "fighter",
      shape: this.#mod.getGlobalId(this.#shown),
    });
    return this.#mod.getOrLoadDataBlock(which, { defaultData: () => ({}) });
  }

  get #properties() {
    return this.#mod.systemsState.properties.readonly.data.get(this.#shown);
  }
}
