import { newKey } from "../client/index.js";
import { SHOWN } from "../elements/fight-planner.js";
import { Component, define } from "../parts/component.js";
import { element, quiet, row } from "../parts/dom.js";
import { checkField, selectField, submit, textField, under } from "../parts/fields.js";
import { spelling } from "../parts/service.js";

/** @import {MapToken} from "./map-token.js" */
/** @import {Campaign, Link} from "./campaign.js" */

const MOST_FOES_LINKED = 500;

/** @type {(choice: string) => Link} */
const linkIn = (choice) => (choice ? { [choice.split(":")[0]]: choice.slice(choice.indexOf(":") + 1) } : {});

/**
 * Says who each selected token is in the campaign, and with `toFight` sends them into its fight.
 * @extends {Component<{campaign: Campaign, tokens: MapToken[], creatures: Api<"Creature">[], toFight: boolean, done: () => void}>}
 */
class MusterForm extends Component {
  /** @type {Map<string, string>} */
  #chosen = new Map();

  draw() {
    const { campaign, tokens, toFight, done } = this.props;
    const { party = [], encounter_id: isUnderWay } = campaign.seat.view ?? {};
    const linked = tokens.map((token) => linkIn(this.#choiceFor(token)).character);
    const absent = party.filter(({ id, in_fight }) => !linked.includes(id) && !in_fight);
    const joins = (/** @type {Api<"PartyMember">} */ { id, sheet }) =>
      checkField(`${sheet.name} fights too`, `also.${id}`, { checked: !isUnderWay && !linked.some(Boolean) });
    return [
      this.form(
        "muster",
        (fields) => this.#send(fields),
        tokens.map((token) =>
          this.#isFighting(token) ? quiet(`${token.name} is in the fight.`) : this.#fields(token),
        ),
        toFight && row(absent.map(joins)),
        this.troubleLine(),
        row(
          submit(!toFight ? "Link them" : isUnderWay ? "Bring them in" : "Start the fight"),
          this.button("Cancel", done),
        ),
      ),
    ];
  }

  get #choices() {
    const party = this.props.campaign.seat.view?.party ?? [];
    const creatures = this.props.creatures.map(({ id, sheet }) => [`creature:${id}`, sheet.name]);
    const { combatants, kept } = this.props.campaign;
    const taken = Object.values(kept?.links ?? {}).map(({ combatant }) => combatant);
    const foes = combatants.filter(({ id, character }) => !character && !taken.includes(id));
    return [
      ...foes.map(({ id, name }) => [`combatant:${id}`, `${name}, who is in the fight`, name]),
      ...party.map(({ id, sheet }) => [`character:${id}`, sheet.name]),
      ...creatures.toSorted(([, one], [, other]) => one.localeCompare(other)),
    ];
  }

  /** @param {MapToken} token */
  #linkOf(token) {
    return token.ids.map((id) => this.props.campaign.kept?.links[id]).find(Boolean);
  }

  /** @param {MapToken} token */
  #isFighting(token) {
    const { character, combatant } = this.#linkOf(token) ?? {};
    const isIn = (/** @type {Api<"Combatant">} */ one) =>
      character ? one.character === character : one.id === combatant;
    return (this.props.toFight || !character) && this.props.campaign.combatants.some(isIn);
  }

  /**
   * What it was last time, or else whoever has its name. "Goblin 3" is a goblin.
   * @param {MapToken} token
   */
  #choiceFor(token) {
    const [{ character, creature } = {}, choices] = [this.#linkOf(token), this.#choices];
    const linked = choices.find(([choice]) => [`character:${character}`, `creature:${creature}`].includes(choice));
    const [named, numbered] = [token.name, token.name.replace(/\s#?(\d{1,3}|[A-Z])$/, "")].map((name) =>
      choices.find((choice) => spelling(choice.at(-1) ?? "") === spelling(name)),
    );
    const fighting = named?.[0].startsWith("combatant:") ? named : undefined;
    return this.#chosen.get(token.id) ?? (fighting ?? linked ?? named ?? numbered)?.[0] ?? "";
  }

  /** @param {MapToken} token */
  #fields(token) {
    const [{ id, name, isUnseen, isNameHidden }, choice, { toFight }] = [token, this.#choiceFor(token), this.props];
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#chosen.set(id, target.value);
      this.update();
    };
    return element(
      "fieldset",
      { key: id, class: "skirmisher", "aria-label": name },
      selectField(`${name} is`, `${id}.is`, [["", toFight ? "Choose…" : "Nobody"], ...this.#choices], choice, {
        onchange,
        required: toFight,
      }),
      toFight &&
        linkIn(choice).creature && [
          selectField("Others see", `${id}.shown`, SHOWN, isUnseen ? "unseen" : "hidden"),
          textField("Players know it as", `${id}.name`, { value: isNameHidden ? "Foe" : name, required: true }),
        ],
    );
  }

  /** @param {Fields} fields */
  async #send(fields) {
    const { campaign, tokens, toFight, done } = this.props;
    const chosen = tokens
      .filter((token) => `${token.id}.is` in fields)
      .map((token) => {
        const typed = under(fields, token.id);
        const link = linkIn(typed.is);
        return {
          token,
          typed,
          link: toFight && link.creature ? { ...link, combatant: `foe_${newKey().slice(0, 12)}` } : link,
        };
      });
    // First, so that a foe's token is known whenever the fight is heard of.
    await campaign.change(({ links }) => {
      const all = new Map(Object.entries(links));
      for (const { token, typed, link } of chosen) {
        for (const id of token.ids) all.delete(id);
        if (typed.is) all.set(token.id, link);
      }
      const oldFoes = [...all].filter(([, link]) => !link.character).slice(0, -MOST_FOES_LINKED);
      for (const [id] of oldFoes) all.delete(id);
      return { links: Object.fromEntries(all) };
    });
    const muster = newKey().slice(0, 4);
    const foes = chosen.flatMap(({ link: { creature, combatant: id }, typed: { name, shown } }) => {
      // Like foes share an initiative roll. The group's name is public, so it tells nothing of any of them.
      const first = chosen.findIndex(({ link, typed }) => link.creature === creature && typed.shown === shown);
      const group = `${muster}-${first}`;
      return creature ? [{ creature, id, name, group, hidden: shown !== "open", unseen: shown === "unseen" }] : [];
    });
    const characters = [...chosen.flatMap(({ link }) => link.character ?? []), ...Object.keys(under(fields, "also"))];
    if (characters.length + foes.length > 0 && toFight) await campaign.seat.move("fight", { characters, foes });
    done();
  }
}

export const musterForm = define("dice-muster-form", MusterForm);
