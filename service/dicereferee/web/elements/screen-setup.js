import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { submit, textField, textIn } from "../parts/fields.js";
import { open } from "../parts/games.js";
import { campaignIn, keptSheets, moveKeptSheets } from "../parts/party-file.js";
import { referee } from "../parts/service.js";
import { counted } from "../parts/words.js";
import { gameList } from "./game-list.js";

/**
 * The GM's campaigns, and the ways to begin one.
 * @extends {Component<{}>}
 */
class ScreenSetup extends Component {
  draw() {
    const kept = keptSheets().length;
    const example = async () => this.#create(await referee.send("GET", "/web/example-party.json"));
    const load = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.attempt(async () => {
        const text = await target.files?.[0]?.text();
        target.value = "";
        if (text !== undefined) await this.#create(campaignIn(text));
      });
    return [
      quiet(
        "Run Project Valiant. The server keeps the party from week to week, and each player has a sheet on their phone.",
      ),
      gameList({ only: "campaign" }),
      kept > 0 && [
        element("p", { class: "warning" }, `This browser holds ${counted(kept, "sheet")}, and may forget them.`),
        row(
          this.button("Make them a campaign", () => moveKeptSheets((asked) => this.#create(asked)), {
            class: "primary",
          }),
        ),
      ],
      element("h3", {}, "A new campaign"),
      this.form(
        "new",
        () => this.#create({}),
        row(textField("Its name", "name", { placeholder: "Our campaign" }), submit("Start it")),
      ),
      row(
        this.button("Try an example party", example),
        element(
          "label",
          { class: "file" },
          "Import a campaign or a party",
          element("input", { type: "file", onchange: load }),
        ),
      ),
      this.troubleLine(),
    ];
  }

  /** @param {Partial<import("../parts/party-file.js").NewCampaign>} asked */
  async #create(asked) {
    const form = /** @type {HTMLFormElement} */ (this.querySelector(":scope > form"));
    const name = textIn(form.querySelector("input")?.value) ?? asked.name ?? "Our campaign";
    const { campaign, tokens, invites } = await referee.post("/campaigns", { ...asked, name, invite_players: true });
    // Or the browser may clear its storage when it likes. Plain HTTP cannot ask.
    navigator.storage?.persist?.().catch(() => {});
    form.reset();
    open({ game: campaign.campaign_id, token: tokens.gm ?? "", spectator: tokens.spectator, invites });
  }
}

export const screenSetup = define("dice-screen-setup", ScreenSetup);
