import { kindOf, newKey, Problem } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { addressOf, heldSeats, hold, linkWith } from "../parts/games.js";
import { isDeleted } from "../parts/rematches.js";
import { referee } from "../parts/service.js";
import { everyoneIn, isOver, standingOf } from "../parts/standing.js";
import { drop, load, save } from "../parts/storage.js";
import { counted, duration, inPlainWords, listed } from "../parts/words.js";

/**
 * Joining takes a click, so that a chat's preview of the link cannot use the invitation up.
 * @extends {Component<{game: string, invite: string, watch?: string, player?: string}>}
 */
class Invitation extends Component {
  /** @type {import("../client/routes.js").AnyView | undefined} As a spectator sees it. */
  #view;
  /** Why there is no seat to take. */
  #ending = "";

  connectedCallback() {
    this.update();
    this.attempt(() => this.#look());
  }

  async #look() {
    const { game, invite } = this.props;
    // A seat that was being taken when the page was reloaded is still this browser's.
    if (load(`joining:${invite}`)) return this.#sit();
    try {
      this.#view = await referee.seat(game, invite).peek();
    } catch (error) {
      if (!(error instanceof Problem && (error.status === 401 || error.isGone))) throw error;
      this.#ending = inPlainWords(
        error.code === "invalid_token" ? Object.assign(error, { code: "invalid_invite" }) : error,
      );
      return;
    }
    const rematch = "rematch_id" in this.#view && this.#view.rematch_id;
    if (!rematch) return;
    if (await isDeleted(rematch, invite)) this.#ending = "This game is over, and its rematch has been deleted.";
    else location.replace(linkWith({ ...this.props, game: rematch }));
  }

  draw() {
    const { game, invite } = this.props;
    const view = this.#view;
    if (this.#ending) return [element("p", { class: "prompt", tabindex: -1, role: "alert" }, this.#ending)];
    if (!view) return [this.troubleLine(), this.trouble && row(this.button("Try again", () => this.#look()))];
    const host = heldSeats(game).find((held) => Object.values(held.invites ?? {}).includes(invite));
    const question = "awaited" in view ? "Decline this duel?" : "Decline this duel? That concedes it.";
    return [
      element("p", {}, this.#words(view)),
      element("p", {}, termsOf(view).filter(Boolean).join(" ")),
      host
        ? element(
            "p",
            {},
            "This is your own invitation: send it on. ",
            element("a", { href: addressOf(host) }, "Back to your game"),
          )
        : quiet("The link works once, on the device that takes the seat."),
      this.troubleLine(),
      row(
        this.button(host ? "Take this seat too" : "Take your seat", () => this.#sit(), { class: !host && "primary" }),
        !host && "first" in view && !isOver(view) && this.button("Decline", () => confirm(question) && this.#decline()),
      ),
    ];
  }

  /** @param {import("../client/routes.js").AnyView} view */
  #words(view) {
    const { game, invite, player } = this.props;
    if (isOver(view)) return `This game is over: ${standingOf(view)}. With its seat, you could ask for a rematch.`;
    if ("first" in view) {
      const [mine, theirs] = invite.startsWith("first.") ? [view.first, view.second] : [view.second, view.first];
      const hits = [mine, theirs].map(({ name, hits_taken }) => `${name} has taken ${counted(hits_taken, "hit")}`);
      const start = view.awaited
        ? `${theirs.name} challenges you to a duel, with ${means(theirs)}.`
        : `A duel against ${theirs.name}, who has ${means(theirs)}, is under way in round ${view.round}. ${listed(hits)}.`;
      return `${start} You would fight as ${mine.name}, with ${means(mine)}.`;
    }
    const everyone = "party" in view ? view.party.map(({ sheet }) => sheet) : everyoneIn(view);
    const own = everyone.filter((one) => player && one.player === player);
    const parts = own.map((one) => (means(one) ? `${one.name} (${means(one)})` : one.name));
    const title = "party" in view ? view.name : `${game.startsWith("e") ? "an" : "a"} ${kindOf(game).noun}`;
    const as = invite.startsWith("gm.") ? "the GM" : (player ?? "a player");
    return `You are invited to ${title}, as ${as}.${own.length ? ` You would play ${listed(parts)}.` : ""}`;
  }

  async #join() {
    const { game, invite, watch } = this.props;
    const { noun, path } = kindOf(game);
    // Kept, so that a reload in mid-request gets the same seat and not "already used".
    const key = load(`joining:${invite}`) ?? newKey();
    save(`joining:${invite}`, key);
    const { token } = await referee
      .send("POST", `${path}/join`, { [`${noun}_id`]: game, invite }, { key })
      .catch((error) => {
        if (error.status >= 400 && error.status < 429) drop(`joining:${invite}`);
        throw error;
      });
    const held = hold({ game, token, spectator: watch, joinedBy: invite, hasKeptLink: false });
    drop(`joining:${invite}`);
    return held;
  }

  async #sit() {
    location.replace(addressOf(await this.#join()));
  }

  /** To the service, declining is conceding. */
  async #decline() {
    const held = await this.#join();
    await referee.seat(held.game, held.token).move("concede");
    hold({ ...held, over: true, title: "A duel that you declined" });
    this.#ending = "You have declined the duel.";
  }
}

/** @param {{fighting?: number, hit_points?: number, body_points?: number, name: string}} one */
const means = ({ fighting, hit_points: hit, body_points: body }) =>
  listed(
    [
      fighting && counted(fighting, "die", "dice"),
      hit && counted(hit, "hit point"),
      body && counted(body, "body point"),
    ].flatMap((one) => one || []),
  );

/** @param {import("../client/routes.js").AnyView} view */
const termsOf = (view) =>
  !("house_rules" in view)
    ? [
        `A 1 on the Wild Die ${view.wild_one === "complication" ? "is a complication" : "cancels the highest die"}.`,
        "combatants" in view && view.reroll_initiative && "Initiative is rolled every round.",
        view.table_dice === "anyone" && "Players may enter real dice and modifiers.",
      ]
    : [
        view.house_rules.true_claim === "held"
          ? "Any set that you hold is a true claim."
          : "Only your best set is a true claim.",
        `A caught liar ${view.house_rules.caught_liar === "round_ends" ? "loses the round there" : "fights on with the real dice"}.`,
        view.turn_seconds && `You have ${duration(view.turn_seconds)} for each move.`,
      ];

export const invitation = define("dice-invitation", Invitation);
