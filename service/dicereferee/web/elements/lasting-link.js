import { Component, define } from "../parts/component.js";
import { element, row } from "../parts/dom.js";
import { hold, linkWith } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { download } from "../parts/storage.js";
import { shareLink } from "./share-link.js";

/**
 * Browsers forget their seats, so each person is handed a link that gives theirs back.
 * @extends {Component<import("./campaign-table.js").Seen>}
 */
class LastingLink extends Component {
  draw() {
    const { table, view } = this.props;
    const { game, token, spectator: watch, hasKeptLink } = table.held;
    const link = linkWith({ game, seat: token, watch });
    const done = () => {
      table.remember({ hasKeptLink: true });
      table.update();
    };
    return [
      element(
        "p",
        { class: "warning" },
        "Bookmark ",
        element("a", { href: link }, `your link to ${view.name}`),
        ", or save it. It gives your seat to any device, even once this browser has forgotten it. Show it to nobody.",
      ),
      shareLink({ label: "For you alone", link }),
      this.troubleLine(),
      row(
        this.button("Save the link", () => download(`${view.name} link.txt`, `${link}\n`)),
        !hasKeptLink && this.button("I have kept it", done, { class: "primary" }),
        hasKeptLink && view.you === "gm" && this.button("Replace the link", () => this.#replace()),
      ),
    ];
  }

  async #replace() {
    if (!confirm("The old link stops working, on every device. Replace it?")) return;
    const { table } = this.props;
    const { invite = "" } = await table.seat.post("invites", { gm: true });
    const { token } = await referee.post("/campaigns/join", { campaign_id: table.seat.gameId, invite });
    hold({ ...table.held, token, hasKeptLink: false });
    dispatchEvent(new Event("hashchange"));
  }
}

export const lastingLink = define("dice-lasting-link", LastingLink);
