import { Component, define } from "../parts/component.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { linkWith } from "../parts/games.js";
import { invitationLink } from "./invitation-link.js";
import { shareLink, travelWarning } from "./share-link.js";

/** @typedef {import("../parts/table.js").Table<Api<"SkirmishView"> | Api<"EncounterView"> | Api<"CampaignView">>} Table */

/**
 * The GM's list of players, with a link for each who has yet to join, and the link for spectators.
 * @extends {Component<{table: Table, players: Api<"Player">[], awaited?: string[]}>}
 */
class PlayerLinks extends Component {
  draw() {
    const { table, players } = this.props;
    const { game, token, spectator } = table.held;
    return [
      element(
        "details",
        { key: String(players.map(({ name }) => name)), open: players.some((player) => !player.seated) },
        element("summary", {}, "Links for players and spectators"),
        travelWarning(),
        players.length > 0 && quiet("At a table, show each player their own QR code."),
        this.troubleLine(),
        players.map((player) => element("div", { key: player.name }, this.#player(player))),
        spectator && shareLink({ label: "For spectators", link: linkWith({ game, watch: spectator }) }),
        !game.startsWith("c") &&
          folded(
            "Your own seat, on another device",
            quiet("Whoever has this link is the GM, and it cannot be taken back. Keep it safe, and show it to nobody."),
            shareLink({ label: "For you alone", link: linkWith({ game, seat: token, watch: spectator }) }),
          ),
      ),
    ];
  }

  /** @param {Api<"Player">} player */
  #player({ name, seated }) {
    const { game, spectator: watch, invites = {} } = this.props.table.held;
    const version = this.props.table.seat.view?.version ?? 0;
    const invite = !seated && Object.hasOwn(invites, name) && invites[name];
    const again = () =>
      (!seated || confirm(`${name}'s device will lose its seat. Make a new link?`)) &&
      this.props.table.replaceSeat({ player: name });
    return [
      invite && invitationLink({ label: `For ${name}. It works once.`, version, game, invite, player: name, watch }),
      row(
        seated &&
          element(
            "span",
            {},
            `${name} has ${this.props.awaited?.includes(name) ? "a seat, but has yet to open this game" : "joined"}.`,
          ),
        this.button(`${invite || seated ? "New" : "Make a"} link for ${name}`, again, { class: "small", key: "again" }),
      ),
    ];
  }
}

export const playerLinks = define("dice-player-links", PlayerLinks);
