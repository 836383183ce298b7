import { Component, define } from "../parts/component.js";
import { lifeBar } from "../parts/dice.js";
import { element, folded, quiet, row } from "../parts/dom.js";
import { Draft } from "../parts/drafts.js";
import { areaField, submit } from "../parts/fields.js";
import { healthOf, sheetCard } from "../parts/sheet-card.js";
import { notesIn } from "../parts/sheet-form.js";
import { isOwn } from "../parts/standing.js";
import { dotted } from "../parts/words.js";
import { belongings } from "./belongings.js";
import { marketStall } from "./market-stall.js";
import { sheetTools } from "./sheet-tools.js";
import { skillList } from "./skill-list.js";

/**
 * One of the party: a sheet to read, and for the GM and its own player, all that can be done with it.
 * @extends {Component<import("./campaign-table.js").OfAMember>}
 */
class PartyMember extends Component {
  #isOpen = false;

  connectedCallback() {
    this.role = "listitem";
    this.#isOpen ||= isOwn(this.props.view, this.props.member.sheet);
    this.update();
  }

  draw() {
    const { view, member } = this.props;
    const { name, player, body_points: points, max_body_points: most = 1 } = member.sheet;
    const mayAct = (view.you === "gm" || isOwn(view, member.sheet)) && !member.in_fight;
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      this.#isOpen ||= target.open;
      this.update();
    };
    const state = dotted(player !== name && player, member.in_fight ? "in the fight" : healthOf(member.sheet));
    return [
      element(
        "div",
        { class: "standing" },
        element("div", {}, element("strong", {}, name), quiet(state)),
        !member.in_fight && lifeBar(name, points, most),
      ),
      element(
        "details",
        { open: this.#isOpen, ontoggle },
        element("summary", {}, `${name}'s sheet`),
        ...(!this.#isOpen ? [] : mayAct ? this.#tools() : [sheetCard(member.sheet)]),
      ),
      mayAct && view.you === "gm" && sheetTools({ ...this.props, whose: "character", ...member }),
    ];
  }

  #tools() {
    const { table, view, member } = this.props;
    const wounded = view.party.filter(
      ({ sheet, in_fight }) => !in_fight && sheet.body_points < (sheet.max_body_points ?? 0),
    );
    const treat = (/** @type {Api<"PartyMember">} */ { id, sheet }) =>
      this.button(`Treat ${sheet.name}`, () => table.move("treat", { character: member.id, patient: id }), {
        class: "small",
      });
    return [
      skillList(this.props),
      row(wounded.map(treat)),
      this.troubleLine(),
      belongings(this.props),
      folded("Go shopping", marketStall(this.props)),
      sheetCard({ ...member.sheet, attributes: {}, skills: {}, items: [], purse: "" }),
      view.you !== "gm" && folded("Write notes", this.#notesForm()),
    ];
  }

  #notesForm() {
    const { table, view, member } = this.props;
    const draft = new Draft(`${view.campaign_id} notes ${member.id}`);
    const opened = draft.kept?.opened ?? member.sheet.notes ?? [];
    const save = async (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ form) => {
      const [mine, before] = [notesIn(fields.notes, opened), draft.kept?.opened ?? opened];
      // What the GM has written or struck out meanwhile stays so.
      await table.amend("character", member.id, (latest) => {
        const now = latest.notes ?? [];
        const standing = mine.filter((note) => now.includes(note) || !before.includes(note));
        return { ...latest, notes: [...standing, ...now.filter((note) => ![...before, ...mine].includes(note))] };
      });
      draft.discard();
      form.reset();
    };
    const notes = areaField("Only you and the GM see these", "notes", { rows: 6 }, member.sheet.notes?.join("\n"));
    return draft.in(this.form("notes", save, notes, row(submit("Save the notes"))), opened);
  }
}

export const partyMember = define("dice-party-member", PartyMember);
