import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { selectField, submit, textField } from "../parts/fields.js";
import { referee } from "../parts/service.js";

/**
 * For the DM: opening a campaign in the room, and saying who holds its seats.
 * @extends {Component<{room: import("./room.js").Room, campaign?: import("./campaign.js").Campaign}>}
 */
class CampaignTools extends Component {
  draw() {
    const { room, campaign } = this.props;
    if (!campaign || campaign.isLost) {
      const link = textField("Your link to a campaign", "link", {
        type: "password",
        autocomplete: "off",
        maxlength: 2000,
        required: true,
      });
      return [
        campaign && element("p", { class: "warning" }, "Your link no longer opens this campaign. Paste the new one."),
        this.form("open", ({ link }) => this.#open(link), row(link, submit("Open the campaign"))),
        this.troubleLine(),
        !campaign && quiet("For a duel or a skirmish, select tokens and open their menu."),
      ];
    }
    const players = campaign.seat.view?.players ?? [];
    const isAnyoneOut = players.some(({ name }) => !campaign.memberFor(name));
    const close = () =>
      confirm("Close the campaign in this room? Its tokens lose their links.") &&
      room.desk.file(() => ({ campaign: undefined }));
    return [
      element(
        "details",
        { key: String(isAnyoneOut), open: isAnyoneOut },
        element("summary", {}, "Seats in this room"),
        players.map((player) => this.#seatForm(campaign, player)),
        this.troubleLine(),
        row(this.button("Close the campaign", close, { class: "small" })),
      ),
    ];
  }

  /**
   * @param {import("./campaign.js").Campaign} campaign
   * @param {Api<"Player">} player
   */
  #seatForm(campaign, { name, seated }) {
    const [holder, members] = [campaign.memberFor(name), this.props.room.tabletop.players.map((one) => one.name)];
    const give = (/** @type {Fields} */ { member }) =>
      (!seated || holder || confirm(`${name}'s own link will stop working. Move the seat to this room?`)) &&
      campaign.giveSeat(name, member);
    const choice = selectField(
      `${name}'s seat`,
      "member",
      [["", "Choose…"], ...members],
      holder ?? campaign.likelyMemberFor(name),
      { required: true },
    );
    const state = holder ? `${holder} has it.` : seated ? "It is held elsewhere." : "Nobody has it.";
    return this.form(
      name,
      give,
      row(choice, submit("Seat", { class: "small", "aria-label": `Give ${name}'s seat` }), element("span", {}, state)),
    );
  }

  /** @param {string} link */
  async #open(link) {
    const { game = "", seat: gm = "", watch } = Object.fromEntries(new URLSearchParams(link.trim().split("#")[1]));
    if (!game.startsWith("c_") || !gm.startsWith("gm."))
      throw new Error("That is not the GM's link to a campaign. On the GM's screen, it is under “Your own link”.");
    const view = /** @type {Api<"CampaignView">} */ (await referee.seat(game, gm).peek());
    const { desk, teller } = this.props.room;
    const kept = desk.papers.campaign?.game === game ? desk.papers.campaign : undefined;
    const encounter = view.encounter_id;
    if (!kept) {
      const fight = encounter && /** @type {Api<"EncounterView">} */ (await referee.seat(encounter, gm).peek());
      await teller.skipTo({ [game]: view.log_length, ...(fight && { [fight.encounter_id]: fight.log_length }) });
    }
    const spectator = watch?.startsWith("spectator.") ? watch : kept?.spectator;
    await desk.file(() => ({
      campaign: { seated: {}, members: {}, links: {}, encounter, ...kept, game, gm, spectator },
    }));
  }
}

export const campaignTools = define("dice-campaign-tools", CampaignTools);
