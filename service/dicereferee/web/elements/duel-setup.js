import { Component, define } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import {
  houseRuleFields,
  houseRulesIn,
  numberField,
  numberIn,
  selectField,
  submit,
  textField,
  timeField,
} from "../parts/fields.js";
import { open } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { gameList } from "./game-list.js";

const ROUNDS = 100;

/** @extends {Component<{}>} */
class DuelSetup extends Component {
  draw() {
    const given = (/** @type {string | number} */ value) => ({ value, required: true });
    return [
      this.form(
        "duel",
        (fields, _, pressed) => start(fields, pressed === "friend"),
        element(
          "p",
          {},
          "Roll in secret, then claim a set, such as three 5s. Any claim but your best set is a lie, and you may lie. ",
          "Your opponent accepts the claim or challenges it, and whoever is wrong takes a hit. Then they roll, and ",
          "the stronger set strikes.",
        ),
        element(
          "div",
          { class: "fields" },
          textField("Your name", "name", given("Sigrun")),
          numberField("Your dice", "fighting", [1, 10], given(5)),
          textField("Their name", "opponent", given("Bandit")),
          numberField("Their dice", "against", [1, 10], given(5)),
          numberField("Hit points", "points", [1, 1000], given(8)),
          timeField(),
        ),
        quiet(`If nobody has fallen after ${ROUNDS} rounds, the duel is a draw.`),
        folded("House rules", row(houseRuleFields(), selectField("The bot is", "bot", ["shrewd", "honest"]))),
        this.troubleLine(),
        row(submit("Duel the bot"), submit("Invite a friend", { class: false, value: "friend" })),
      ),
      gameList({ only: "melee" }),
    ];
  }
}

/**
 * @param {Fields} fields
 * @param {boolean} withFriend
 */
async function start(fields, withFriend) {
  const bot = /** @type {Api<"Fighter">["bot"]} */ (fields.bot);
  /** @type {(name: string, dice: string) => Api<"NewFighter">} */
  const fighter = (name, dice) => ({ name: name.trim(), fighting: Number(dice), hit_points: Number(fields.points) });
  const { melee, tokens, invites } = await referee.post("/melee", {
    first: fighter(fields.name, fields.fighting),
    second: { ...fighter(fields.opponent, fields.against), ...(withFriend ? { invite: true } : { bot }) },
    house_rules: houseRulesIn(fields),
    max_rounds: ROUNDS,
    turn_seconds: numberIn(fields.turn_seconds),
    provable: withFriend,
  });
  open({ game: melee.melee_id, token: tokens.first ?? "", gm: tokens.gm, spectator: tokens.spectator, invites });
}

export const duelSetup = define("dice-duel-setup", DuelSetup);
