import { kindOf, newKey } from "../client/index.js";
import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { addressOf, heldSeats, hold } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { everyoneIn } from "../parts/standing.js";
import { drop, load, save } from "../parts/storage.js";
import { counted, duration, listed } from "../parts/words.js";

/**
 * Joining takes a click, so that a chat's preview of the link cannot use the invitation up.
 * @extends {Component<{game: string, invite: string, watch?: string, player?: string}>}
 */
class Invitation extends Component {
  /** @type {import("../client/routes.js").View | undefined} As a spectator sees it. */
  #view;
  #declined = false;

  connectedCallback() {
    const { game, watch } = this.props;
    this.update();
    if (!watch) return;
    this.attempt(async () => {
      this.#view = await referee.seat(game, watch).refresh();
    });
  }

  draw() {
    const { game, invite } = this.props;
    if (this.#declined) return [element("p", { class: "prompt", tabindex: -1 }, "You have declined the duel.")];
    const host = heldSeats(game).find((held) => Object.values(held.invites ?? {}).includes(invite));
    const mayDecline = game.startsWith("m") && this.#view && "awaited" in this.#view;
    return [
      element("p", {}, this.#words()),
      this.#view && element("p", {}, termsOf(this.#view).filter(Boolean).join(" ")),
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
        !host && mayDecline && this.button("Decline", () => confirm("Decline this duel?") && this.#decline()),
      ),
    ];
  }

  #words() {
    const { game, player } = this.props;
    const [{ noun }, view] = [kindOf(game), this.#view];
    if (view && "first" in view)
      return `${view.first.name} challenges you to a duel, with ${means(view.first)}. You would fight as ${view.second.name}, with ${means(view.second)}.`;
    if (noun === "melee") return "You have been challenged to a duel.";
    const own = view ? everyoneIn(view).filter((one) => player && one.player === player) : [];
    const parts = own.map((one) => (means(one) ? `${one.name} (${means(one)})` : one.name));
    return `You are invited to ${noun === "encounter" ? "an" : "a"} ${noun}, as ${player ?? "a player"}.${own.length ? ` You would play ${listed(parts)}.` : ""}`;
  }

  async #join() {
    const { game, invite, watch } = this.props;
    const { noun, path } = kindOf(game);
    // Kept, so that a reload in mid-request gets the same seat and not "already used".
    const key = load(`joining:${invite}`) ?? newKey();
    save(`joining:${invite}`, key);
    const { token } = await referee.send("POST", `${path}/join`, { [`${noun}_id`]: game, invite }, { key });
    const held = hold({ game, token, spectator: watch, joinedBy: invite });
    drop(`joining:${invite}`);
    return held;
  }

  async #sit() {
    location.replace(addressOf(await this.#join()));
  }

  /** To the service, declining is conceding before a die is rolled. */
  async #decline() {
    const held = await this.#join();
    await referee.seat(held.game, held.token).move("concede");
    hold({ ...held, over: true, title: "A duel that you declined" });
    this.#declined = true;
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

/** @param {import("../client/routes.js").View} view */
const termsOf = (view) =>
  "combatants" in view
    ? [
        `A 1 on the Wild Die ${view.wild_one === "complication" ? "is a complication" : "cancels the highest die"}.`,
        view.reroll_initiative && "Initiative is rolled every round.",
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
