import { Component, define } from "../parts/component.js";
import { quiet } from "../parts/dom.js";
import { linkWith } from "../parts/games.js";
import { referee } from "../parts/service.js";
import { shareLink } from "./share-link.js";

/**
 * An invitation to pass on, for as long as it works: another of the GM's devices may have replaced it.
 * @extends {Component<{label: string, version: number, game: string, invite: string, watch?: string, player?: string}>}
 */
class InvitationLink extends Component {
  draw() {
    const { label, version, ...fields } = this.props;
    const check = () =>
      referee
        .seat(fields.game, fields.invite)
        .peek()
        .then(
          () => "",
          (error) => (error.code === "invalid_token" ? fields.invite : ""),
        );
    return this.fetched("replaced", version, check) === fields.invite
      ? [quiet(`${fields.player ? `${fields.player}'s` : "The"} link has been replaced on another device.`)]
      : [shareLink({ label, link: linkWith(fields) })];
  }
}

export const invitationLink = define("dice-invitation-link", InvitationLink);
