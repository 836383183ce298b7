// Draws a melee from one seat's view, and makes that seat's moves.
import { call, clockSkew } from "./api.js";
import { dice, die, setInWords } from "./dice.js";
import { action, button, byId, element, fieldsOf, fill, percent } from "./dom.js";

const opponentOf = (side) => (side === "first" ? "second" : "first");
const upTo = (count) => Array.from({ length: count }, (_, place) => place + 1);

let deadline;
function tick() {
  const left = Math.max(Math.ceil((Date.parse(deadline) - Date.now() - clockSkew) / 1000), 0);
  byId("clock").textContent = deadline ? `${left} s left for this move` : "";
}
setInterval(tick, 500);

export class DuelTable {
  #rounds = new Map();
  #moment;

  constructor(seat, leave) {
    Object.assign(this, { seat, leave, path: `/melee/${seat.melee_id}` });
  }

  show(view) {
    fill(byId("fighters"), [view.you, opponentOf(view.you)].map((side) => fighter(view, side)));
    byId("share").hidden = !(this.seat.invite && view.second.invited && view.phase !== "finished");
    byId("link").value = `${location.origin}${location.pathname}#melee=${view.melee_id}&invite=${this.seat.invite}`;
    byId("prompt").textContent = prompt(view);
    deadline = view.deadline;
    tick();
    this.#showRounds(view);

    // A friend joining must not wipe a claim that is half picked.
    const moment = `${view.round} ${view.phase}`;
    if (moment === this.#moment) return;
    this.#moment = moment;
    fill(byId("advice"));
    fill(byId("move"), this.#controls(view));
    fill(
      byId("duel-actions"),
      view.to_move === view.you && view.advice && button("Ask for advice", () => this.#advise()),
      view.phase === "finished"
        ? button("New duel", this.leave, { class: "primary" })
        : button("Concede", () => confirm("Give up this duel?") && this.#move("concede")),
    );
  }

  #move(name, body) {
    return this.follower.move(`/melee/${name}`, { melee_id: this.seat.melee_id, ...body });
  }

  #controls(view) {
    const hand = view.your_faces && dice("Your dice", view.your_faces, view.your_best_set.face);
    if (view.allowed_moves.includes("declare")) return [hand, this.#claimForm(view)];
    if (!view.allowed_moves.includes("respond")) return [hand];
    const answer = (label, response) => button(label, () => this.#move("respond", { response }), { class: "primary" });
    return [
      dice("Their claim", Array(view.claim.count).fill(view.claim.face)),
      element("div", { class: "row" }, answer("Accept", "accept"), answer("Challenge", "challenge")),
    ];
  }

  #claimForm({ your_faces: faces, your_best_set: best }) {
    const choices = (legend, name, count, draw) =>
      element(
        "fieldset",
        {},
        element("legend", {}, legend),
        upTo(count).map((value) => {
          const radio = { type: "radio", name, value, checked: value === best[name], "aria-label": `${name} ${value}` };
          return element("label", { class: "choice" }, element("input", radio), draw(value));
        }),
      );
    const picked = () => Object.fromEntries(Object.entries(fieldsOf(form)).map(([name, value]) => [name, Number(value)]));
    const submit = element("button", { class: "primary" }, `Claim ${setInWords(best)}`);
    const form = element(
      "form",
      {
        class: "row",
        onchange: () => (submit.textContent = `Claim ${setInWords(picked())}`),
        onsubmit: action(() => this.#move("declare", { claim: picked() })),
      },
      choices("How many", "count", faces.length, String),
      choices("Of which face", "face", 6, (face) => die(face)),
      submit,
    );
    return form;
  }

  async #advise() {
    const moment = this.#moment;
    const advice = await call(`${this.path}/advice`, { token: this.seat.token });
    if (moment !== this.#moment) return;
    if (!advice.claims) {
      const lie = advice.unusual_claim
        ? "A shrewd player never makes this claim"
        : `From a shrewd player, this is a lie ${percent(advice.lie_probability)} of the time`;
      return fill(byId("advice"), `${lie}. Challenge it ${percent(advice.challenge_frequency)} of the time.`);
    }
    const offer = ({ claim, frequency, lie }) =>
      button(`${setInWords(claim)}${lie ? " (a lie)" : ""}: ${percent(frequency)}`, () => this.#move("declare", { claim }));
    const worth = advice.claims[0].expected_net_hits.toFixed(2);
    fill(
      byId("advice"),
      element("p", {}, `With these dice you can expect ${worth} net hits. How often a shrewd player claims:`),
      element("div", { class: "row" }, advice.claims.map(offer)),
    );
  }

  #showRounds(view) {
    const draw = () => {
      const newestFirst = [...this.#rounds.values()].sort((one, other) => other.round - one.round);
      fill(byId("rounds"), newestFirst.map((played) => round(view, played)));
    };
    if (view.last_round) this.#rounds.set(view.last_round.round, view.last_round);
    draw();
    if (this.#rounds.size >= (view.last_round?.round ?? 0)) return;
    // A view holds only the last round, so the others are fetched after a reload or a gap.
    action(async () => {
      const { rounds } = await call(`${this.path}/rounds`, { token: this.seat.token });
      for (const played of rounds) this.#rounds.set(played.round, played);
      draw();
    })();
  }
}

function prompt(view) {
  const them = view[opponentOf(view.you)].name;
  if (view.phase === "finished") {
    if (!view.winner) return "Time is called, and nobody wins.";
    if (view.winner === view.you) return `${them} ${view.ended_by === "defeat" ? "falls" : "concedes"}. You win!`;
    return `You ${view.ended_by === "defeat" ? "fall" : "concede"}. ${them} wins.`;
  }
  const yours = view.attacker === view.you;
  const round = `Round ${view.round}.`;
  if (!view.claim) return yours ? `${round} Only you can see these. What do you claim?` : `${round} ${them} is looking at their dice…`;
  const claim = setInWords(view.claim);
  return yours ? `${round} You claim ${claim}. Will ${them} believe it?` : `${round} ${them} claims ${claim}. Do you believe it?`;
}

function fighter(view, side) {
  const { name, fighting, hit_points: points, hits_taken: hits, bot, invited, reissues } = view[side];
  const left = Math.max(points - hits, 0);
  const notes = [side === view.you && "you", bot && `${bot} bot`, invited && "not here yet", reissues && "seat reissued"];
  return element(
    "div",
    {},
    element("strong", {}, name),
    points && element("progress", { max: points, value: left, "aria-label": `${name}'s hit points` }),
    element(
      "div",
      { class: "quiet" },
      [points ? `${left} of ${points} hit points` : `${hits} hits`, `${fighting} dice`, ...notes].filter(Boolean).join(" · "),
    ),
  );
}

function round(view, played) {
  const shown = (side, faces, set) => faces && dice(`${view[side].name}'s dice`, faces, set.face);
  return element(
    "li",
    {},
    element(
      "div",
      { class: "row" },
      element("strong", {}, `Round ${played.round}`),
      shown(played.attacker, played.attacker_faces, played.attacker_set) ?? element("span", { class: "quiet" }, "never shown"),
      played.defender_faces && element("span", { class: "quiet" }, "against"),
      shown(opponentOf(played.attacker), played.defender_faces, played.defender_set),
    ),
    element("p", {}, played.text, played.missed_moves && " (Time ran out, so the bot stepped in.)"),
  );
}
