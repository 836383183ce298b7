import { define } from "../parts/component.js";
import { hands, lifeBar } from "../parts/dice.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { forget, linkWith } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { wasCalledOff } from "../parts/standing.js";
import { Table } from "../parts/table.js";
import { counted, dotted, listed, setInWords } from "../parts/words.js";
import { bluffControls } from "./bluff-controls.js";
import { invitationLink } from "./invitation-link.js";
import { proofCheck } from "./proof-check.js";
import { shareLink, travelWarning } from "./share-link.js";

/** @typedef {Api<"MeleeView">} View */
/** @typedef {"first" | "second"} Side */

/** @type {(side: string) => Side} */
const opponentOf = (side) => (side === "first" ? "second" : "first");

/** @extends {Table<View>} */
class MeleeTable extends Table {
  /** @type {Api<"Round">[]} */
  #rounds = [];

  begin() {
    this.seat.story(({ round }) => {
      // A number that comes again means that the server has lost moves.
      if (round) this.#rounds.splice(round.round - 1, Infinity, round);
      if (round?.round === this.seat.view?.last_round?.round) this.update();
    });
  }

  /** @param {View} view */
  drawView(view) {
    const sides = /** @type {Side[]} */ (view.you === "second" ? ["second", "first"] : ["first", "second"]);
    const isOver = view.phase === "finished";
    const concede = () => confirm("Give up this duel?") && this.move("concede");
    const earlier = this.#rounds.filter(({ round }) => round < (view.last_round?.round ?? 0));
    return [
      element(
        "div",
        { class: "fighters" },
        sides.map((side) => fighter(view, side)),
      ),
      this.felt(
        view.last_round && roundShown(view, view.last_round),
        prompt(view) + this.rematchNews(view),
        bluffControls({ table: this, view }, this.moment(view)),
        isOver &&
          row(
            !wasCalledOff(view) && this.rematchButton(view),
            !this.props.embedded && element("a", { href: "#duel" }, "New duel"),
          ),
        this.troubleLine(),
      ),
      isOver &&
        view.proof_root &&
        view.you !== "spectator" &&
        !wasCalledOff(view) &&
        proofCheck({ witness: this.witness }),
      this.#links(view),
      view.allowed_moves.includes("concede") && !view.second.invited && row(this.button("Concede", concede)),
      element(
        "ol",
        { class: "rounds", "aria-label": "Earlier rounds" },
        earlier.toReversed().map((round) => element("li", { key: round.round }, roundShown(view, round))),
      ),
    ];
  }

  /** @param {View} view */
  #links(view) {
    const { game, gm, spectator: watch, invites } = this.held;
    const isWaiting = view.second.invited && view.phase !== "finished";
    const isSettled = view.phase === "finished" || (view.round === 1 && view.to_move && !view.second.invited);
    const mayInvite = gm && !view.second.bot && !isSettled;
    const again = mayInvite && this.button("Make a new link", () => this.#inviteAgain(view));
    return [
      isWaiting &&
        invites?.second &&
        element(
          "div",
          { key: "invitation" },
          invitationLink({
            label: "Send your friend this link. It works once.",
            version: view.version,
            game,
            invite: invites.second,
            watch,
          }),
          travelWarning(),
          row(again, gm && this.button("Cancel the duel", () => this.#cancel())),
        ),
      watch &&
        folded(
          "Links",
          shareLink({ label: "For spectators", link: linkWith({ game, watch }) }),
          !isWaiting && [travelWarning(), again && row(`Has ${view.second.name} lost their seat?`, again)],
        ),
    ];
  }

  /** @param {View} view */
  async #inviteAgain(view) {
    if (!view.second.invited && !confirm(`${view.second.name}'s device will lose its seat. Make a new link?`)) return;
    await this.replaceSeat({ seat: "second" });
  }

  async #cancel() {
    if (!confirm("Cancel this duel? It is deleted, and its link stops working.")) return;
    await referee.delete(this.seat.path, { token: this.held.gm });
    forget(this.held);
    location.replace("#duel");
  }
}

/** @param {View} view */
function prompt(view) {
  if (view.awaited) {
    const absent = [view.first, view.second].find((one) => one.invited);
    if (absent) return `Waiting for ${absent.name} to take their seat.`;
    const names = listed(view.awaited.map((side) => view[side].name));
    return `Waiting for ${names} to open this duel. It begins then${view.deadline ? ", or when the time is up" : ""}.`;
  }
  if (view.you !== "first" && view.you !== "second") return view.phase === "finished" ? ending(view) : watching(view);
  if (view.phase === "finished") return ending(view);
  const them = view[opponentOf(view.you)].name;
  const yours = view.attacker === view.you;
  const round = `Round ${view.round} of ${view.max_rounds}.`;
  if (!view.claim)
    return `${round} ${yours ? "Only you can see these. What do you claim?" : `${them} is looking at their dice…`}`;
  return `${round} ${claimed(view)} ${yours ? `Will ${them} believe it?` : "Do you believe it?"}`;
}

/** @param {View} view */
const watching = (view) =>
  `Round ${view.round} of ${view.max_rounds}. ${claimed(view) || `${view[view.attacker].name} is looking at their dice…`}`;

/** @param {View} view */
function claimed(view) {
  if (!view.claim) return "";
  if (view.reseated === "before_claim")
    return `${view[view.attacker].name}'s seat was replaced, so the bot claimed ${setInWords(view.claim)} for them.`;
  if (view.missed_moves?.includes("declare"))
    return timeRanOut(view, view.attacker, `claimed ${setInWords(view.claim)}`);
  return `${view.attacker === view.you ? "You claim" : `${view[view.attacker].name} claims`} ${setInWords(view.claim)}.`;
}

/**
 * @param {View} view
 * @param {Side} side
 * @param {string} what
 */
const timeRanOut = (view, side, what) =>
  side === view.you
    ? `Your time ran out, so the bot ${what} for you.`
    : `${view[side].name}'s time ran out, so the bot ${what} for them.`;

/** @param {View} view */
function ending(view) {
  if (!view.winner) return `Nobody has fallen in ${counted(view.round, "round")}, so it is a draw.`;
  const loser = opponentOf(view.winner);
  const verb = wasCalledOff(view) ? "back" : view.ended_by === "defeat" ? "fall" : "concede";
  const lost = loser === view.you ? `You ${verb}` : `${view[loser].name} ${verb}s`;
  if (wasCalledOff(view)) return `${lost} out of the duel.`;
  return `${lost}. ${view.winner === view.you ? "You win!" : `${view[view.winner].name} wins.`}`;
}

/**
 * @param {View} view
 * @param {Side} side
 */
function fighter(view, side) {
  const { name, fighting, hit_points: points, hits_taken: hits, bot, invited, reissues } = view[side];
  const standing = points ? `${Math.max(points - hits, 0)} of ${counted(points, "hit point")}` : counted(hits, "hit");
  const notes = [
    side === view.you && "you",
    bot && `${bot} bot`,
    invited && "not here yet",
    reissues && "seat reissued",
  ];
  return element(
    "div",
    {},
    element("strong", {}, name),
    points && lifeBar(name, points - hits, points),
    quiet(dotted(standing, counted(fighting, "die", "dice"), ...notes)),
  );
}

/**
 * @param {View} view
 * @param {Api<"Round">} played
 */
function roundShown(view, played) {
  const late = (played.missed_moves ?? []).map((move) =>
    move === "declare"
      ? timeRanOut(view, played.attacker, `claimed ${setInWords(played.claim)}`)
      : timeRanOut(view, opponentOf(played.attacker), played.response === "accept" ? "accepted" : "challenged"),
  );
  return [
    hands(played),
    element("p", {}, element("strong", {}, `Round ${played.round}. `), [...late, played.text].join(" ")),
  ];
}

export const meleeTable = define("dice-melee-table", MeleeTable);
