import { whyUnreachable } from "../client/index.js";
import { notices } from "../elements/notices.js";
import { Component, define } from "../parts/component.js";
import { element, row } from "../parts/dom.js";
import { checkField, numberField, numberIn, selectField, submit, textField, under } from "../parts/fields.js";
import { referee } from "../parts/service.js";
import { botIn } from "../parts/skirmishers.js";
import { write } from "./tabletop.js";

/** @typedef {{token: import("./map-token.js").MapToken, remembered: import("./planarally.js").Block<Fields>}} Token */
/**
 * @typedef {object} Props
 * @property {"duel" | "skirmish"} kind
 * @property {Token[]} tokens
 * @property {import("./room.js").Room} room
 * @property {() => void} done
 */

const PLAYER = "player:";
const OPTIONS = { tries: 2 };

/** @extends {Component<Props>} */
class FightForm extends Component {
  /** @type {Map<string, string>} */
  #trackers = new Map();

  draw() {
    const { kind, tokens, done } = this.props;
    const secrets = tokens.flatMap((one) => [
      ...(one.token.isNameHidden || one.token.isUnseen ? [`the name of ${one.token.name}`] : []),
      ...(this.#tracker(one)?.visible === false ? [`the hit points of ${one.token.name}`] : []),
    ]);
    return [
      notices({}),
      this.form(
        "fight",
        (fields) => this.#start(fields),
        tokens.map((token) => this.#fields(token)),
        secrets.length > 0 && [
          element("p", { class: "warning" }, `The fight will show everyone what is hidden now: ${secrets.join(", ")}.`),
          checkField("Show it", "public", { required: true }),
        ],
        this.troubleLine(),
        row(submit(`Start the ${kind}`), this.button("Cancel", done)),
      ),
    ];
  }

  /** @param {Token} chosen */
  #tracker({ token, remembered }) {
    const chosen = this.#trackers.get(token.id) ?? remembered.data?.tracker;
    if (chosen === "none") return undefined;
    return token.trackers.find(({ uuid }) => uuid === chosen) ?? token.lifeTracker ?? token.trackers[0];
  }

  /** @param {Token} chosen */
  #fields({ token, remembered }) {
    const [{ kind }, players] = [this.props, this.props.room.tabletop.players.map(({ name }) => name)];
    const [{ id }, last, tracker] = [token, remembered.data ?? {}, this.#tracker({ token, remembered })];
    const owner = token.owners.find((name) => players.includes(name));
    const given = (/** @type {string | number} */ value) => ({ value, required: true });
    const controllers = [
      ["dm", "Me"],
      ...players.map((name) => [PLAYER + name, name]),
      ["shrewd", "The shrewd bot"],
      ["honest", "The honest bot"],
    ];
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#trackers.set(id, target.value);
      this.update();
    };
    const trackers = [...token.trackers.map(({ uuid, name }) => [uuid, name]), ["none", "None"]];
    return element(
      "fieldset",
      { key: id, class: "skirmisher", "aria-label": token.name },
      textField("Name", `${id}.name`, given(token.name)),
      selectField("Played by", `${id}.by`, controllers, botIn(last.by) ?? (owner ? PLAYER + owner : "dm")),
      token.trackers.length
        ? selectField("Tracker", `${id}.tracker`, trackers, tracker?.uuid ?? "none", { onchange })
        : undefined,
      numberField("Hit points", `${id}.hit_points`, [1, 1000], given(tracker?.value ?? last.hit_points ?? 6)),
      numberField("Fighting", `${id}.fighting`, [1, 10], given(last.fighting ?? 4)),
      kind === "skirmish" && [
        numberField("Shooting", `${id}.shooting`, [1, 10], { value: last.shooting }),
        numberField("Dodging", `${id}.dodging`, [1, 10], { value: last.dodging }),
        textField("Side", `${id}.side`, given(last.side ?? (owner ? "Heroes" : "Foes"))),
      ],
    );
  }

  /** @param {Fields} fields */
  async #start(fields) {
    const { kind, tokens, room, done } = this.props;
    const { rollCall } = room;
    await rollCall.take();
    const chosen = tokens.map(({ token }) => under(fields, token.id));
    const players = chosen.map(({ by }) => (by.startsWith(PLAYER) ? by.slice(PLAYER.length) : undefined));
    const seated = Object.fromEntries(players.flatMap((name) => (name ? [[name, rollCall.hashOf(name) ?? ""]] : [])));
    const { ids, ...created } = await (kind === "duel" ? duel : skirmish)(chosen, players, seated).catch(
      async (error) => {
        throw error.code === "no_answer" ? new Error((await whyUnreachable(referee.url)) ?? error.message) : error;
      },
    );
    const links = tokens.map(({ token, remembered }, place) => {
      const { name: _, ...numbers } = chosen[place];
      write(remembered, { ...remembered.data, ...numbers });
      return { fighter: ids[place], token: token.id, tracker: numbers.tracker ?? "none", player: players[place] };
    });
    const gm = referee.ownSeat(created.game, "gm").token;
    await room.desk.file(() => ({ fight: { ...created, gm, seated, links } }));
    done();
  }
}

/**
 * @typedef {(chosen: Fields[], players: (string | undefined)[], hashes: Fields) =>
 *   Promise<{game: string, spectator: string, played: string[], ids: string[]}>} Starter
 * A player who has no hash yet gets an invitation that nobody is given. Their hash takes its place when they come.
 */

/** @param {Fields} typed */
const fighterIn = ({ name, fighting, hit_points, by }) => ({
  name: name.trim(),
  fighting: Number(fighting),
  hit_points: Number(hit_points),
  bot: botIn(by),
});

/** @type {Starter} */
async function duel(chosen, players, hashes) {
  if (players[0] && players[0] === players[1]) throw new Error(`${players[0]} cannot play both sides of a duel.`);
  const [first, second] = players.map((name) => (name && hashes[name]) || undefined);
  const body = {
    first: { ...fighterIn(chosen[0]), invite: players[0] && !first ? true : undefined },
    second: { ...fighterIn(chosen[1]), invite: players[1] && !second ? true : undefined },
    token_hashes: { first, second, gm: referee.ownHash("gm") },
  };
  const { melee, tokens } = await referee.post("/melee", { ...body, max_rounds: 100, provable: true }, OPTIONS);
  const played = [tokens.first, tokens.second].flatMap((token) => token ?? []);
  return { game: melee.melee_id, spectator: tokens.spectator, played, ids: ["first", "second"] };
}

/** @type {Starter} */
async function skirmish(chosen, players, hashes) {
  const fighters = chosen.map((typed, place) => ({
    ...fighterIn(typed),
    id: `token_${place + 1}`,
    side: typed.side.trim(),
    shooting: numberIn(typed.shooting),
    dodging: numberIn(typed.dodging),
    player: players[place],
  }));
  const token_hashes = {
    gm: referee.ownHash("gm"),
    players: Object.fromEntries(Object.entries(hashes).filter(([, hash]) => hash)),
  };
  const body = { fighters, token_hashes, invite_players: true, provable: true };
  const { skirmish, tokens } = await referee.post("/skirmishes", body, OPTIONS);
  return { game: skirmish.skirmish_id, spectator: tokens.spectator, played: [], ids: fighters.map(({ id }) => id) };
}

export const fightForm = define("dice-fight-form", FightForm);
