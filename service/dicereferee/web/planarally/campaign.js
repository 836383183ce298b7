// The DM's part in a campaign: its story goes to the chat, body points to the map, and players to their seats.
import { referee, spelling } from "../parts/service.js";

/** @import {Seat} from "../client/index.js" */
/** @typedef {{character?: string, creature?: string, combatant?: string}} Link A foe's `combatant` is its id in the fight. */
/**
 * @typedef {object} Secrets
 * @property {string} gm The token from the DM's link.
 * @property {Record<string, string>} members For each member of the room, the player whose seat they hold.
 * @property {Record<string, Link>} links By the token's id.
 * @property {string} [encounter] The last fight, which may have ended while the DM was away.
 */
/** @typedef {import("./fight.js").Notice & {seatings?: number} & Secrets} KeptCampaign */

// A week of play away from the room need not all be read out.
const MOST_LINES_BEHIND = 100;

export class Campaign {
  #room;
  /** @type {Seat<Api<"CampaignView">>} */
  seat;
  /** @type {{seat: Seat<Api<"EncounterView">>, told: Promise<unknown>, earlier?: Promise<unknown>} | undefined} */
  #fight;
  /** Whether the DM's token no longer opens it. */
  isLost = false;

  /**
   * @param {KeptCampaign} kept
   * @param {import("./room.js").Room} room
   */
  constructor({ game, gm }, room) {
    this.#room = room;
    this.seat = /** @type {Seat<Api<"CampaignView">>} */ (referee.seat(game, gm));
  }

  get kept() {
    const { campaign } = this.#room.desk.papers;
    return campaign?.game === this.seat.gameId ? campaign : undefined;
  }

  /** Those in the fight that is under way. */
  get combatants() {
    const { gameId, view } = this.#fight?.seat ?? {};
    return (gameId === this.seat.view?.encounter_id && view?.combatants) || [];
  }

  async run() {
    const { teller, desk } = this.#room;
    const begin = async (/** @type {Api<"CampaignView">} */ { log_length }) => {
      this.#followFight(this.kept?.encounter);
      const from = log_length - MOST_LINES_BEHIND;
      if (from > (desk.papers.told?.[this.seat.gameId] ?? 0)) await teller.skipTo({ [this.seat.gameId]: from });
      // The fight's own story comes between its beginning and its end.
      const ended = () => (this.seat.view?.encounter_id ? this.#fight?.earlier : this.#fight?.told);
      teller.narrate(this.seat, ({ type }) => type === "home" && ended());
    };
    let isFirst = true;
    const ending = await this.seat.follow((view) => {
      if (isFirst) begin(view);
      isFirst = false;
      this.#followFight(view.encounter_id);
      this.#markLife();
    });
    this.#fight?.seat.stop();
    this.isLost = ending !== "stopped";
  }

  /** For what no news of the campaign sets off. */
  async tend() {
    this.#markLife();
    if (!this.#room.teller.isHere) return;
    for (const { name: player, seated } of this.seat.view?.players ?? []) {
      const known = this.memberFor(player);
      // A seat that is held on a phone is taken from it only when the DM says so.
      const member = known ?? (seated ? undefined : this.likelyMemberFor(player));
      const hash = member && this.#room.rollCall.hashOf(member);
      if (member && hash && hash !== this.kept?.seated[member]) await this.giveSeat(player, member);
    }
  }

  /** @param {string} player */
  memberFor(player) {
    return Object.entries(this.kept?.members ?? {}).find(([, held]) => held === player)?.[0];
  }

  /**
   * Someone in the room who has no seat: the one of that name, or who owns the token of that player's character.
   * @param {string} player
   */
  likelyMemberFor(player) {
    const { tabletop } = this.#room;
    const own = this.seat.view?.party.filter(({ sheet }) => sheet.player === player).map(({ id }) => id);
    const linked = Object.entries(this.kept?.links ?? {}).filter(([, link]) => own?.includes(link.character ?? ""));
    const owners = [...tabletop.tokens(linked.map(([id]) => id)).values()].flatMap((token) => token.owners);
    const free = tabletop.players
      .map(({ name }) => name)
      .filter((name) => !Object.hasOwn(this.kept?.members ?? {}, name));
    return free.find((name) => spelling(name) === spelling(player)) ?? free.find((name) => owners.includes(name));
  }

  /**
   * If that member has yet to open the room, they are seated when they do.
   * @param {string} player
   * @param {string} member
   */
  async giveSeat(player, member) {
    const token_hash = this.#room.rollCall.hashOf(member);
    const [before, leaver] = [new Map(Object.entries(this.kept?.members ?? {})).get(member), this.memberFor(player)];
    // One hash holds only one seat. An invitation that nobody is given empties the other.
    const isHeld = this.seat.view?.players.some(({ name, seated }) => name === before && seated);
    if (isHeld && before !== player) await this.seat.post("invites", { player: before });
    if (token_hash) await this.seat.post("invites", { player, token_hash });
    /** @type {(byMember: Fields) => Fields} */
    const others = (byMember) => Object.fromEntries(Object.entries(byMember).filter(([name]) => name !== leaver));
    await this.change(({ members, seated, seatings = 0 }) => ({
      members: { ...others(members), [member]: player },
      seated: { ...others(seated), [member]: token_hash ?? "" },
      seatings: seatings + 1,
    }));
  }

  /** @param {(kept: KeptCampaign) => Partial<KeptCampaign>} change */
  change(change) {
    return this.#room.desk.file(() => (this.kept ? { campaign: { ...this.kept, ...change(this.kept) } } : {}));
  }

  /** @param {string | undefined} encounter */
  #followFight(encounter) {
    if (!encounter || encounter === this.#fight?.seat.gameId) return;
    const [seat, last] = [
      /** @type {Seat<Api<"EncounterView">>} */ (referee.seat(encounter, this.seat.token)),
      this.#fight,
    ];
    const follow = async () => {
      await last?.told;
      if (encounter !== this.kept?.encounter) await this.change(({ links }) => ({ encounter, links: lasting(links) }));
      this.#room.teller.narrate(seat);
      await seat.follow((view) => this.#markLife(view));
    };
    this.#fight = { seat, told: follow(), earlier: last?.told };
  }

  /**
   * The referee keeps the body points, and a linked token only shows them. Nothing is written of the unseen.
   * @param {Api<"EncounterView">} [fought] It may be of a fight that ended while the DM was away.
   */
  #markLife(fought = this.#fight?.seat.view) {
    const [{ view }, links] = [this.seat, this.kept?.links];
    if (!view || !links || !this.#room.teller.isHere) return;
    // A duel has its fighters' trackers until it is closed.
    const duelling = this.#room.desk.papers.fight?.links.map(({ token }) => token) ?? [];
    for (const [id, token] of this.#room.tabletop.tokens(Object.keys(links))) {
      if (duelling.includes(token.id)) continue;
      const { character, combatant } = links[id];
      const member = view.party.find((one) => one.id === character);
      const fighter = member
        ? this.combatants.find((one) => one.character === character)
        : fought?.combatants.find((one) => one.id === combatant);
      const life = fighter ?? (member?.in_fight ? undefined : member?.sheet);
      if (!life || fighter?.unseen) continue;
      const { body_points: value = 0, max_body_points: maxvalue = 1 } = life;
      token.track(token.lifeTracker, {
        value,
        maxvalue,
        ...(fighter && (fighter.hidden || !member) && { visible: !fighter.hidden }),
      });
      token.markDefeated(value <= 0);
    }
  }
}

/**
 * The mod's own ids for foes are never used twice. Any other, such as `wolf`, is somebody else's in the next fight.
 * @param {Record<string, Link>} links
 */
const lasting = (links) =>
  Object.fromEntries(Object.entries(links).filter(([, link]) => link.character || link.creature));
