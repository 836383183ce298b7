import { Component, define } from "../parts/component.js";
import { folded, quiet, row } from "../parts/dom.js";
import { numberField, numberIn, selectField, submit, textField } from "../parts/fields.js";
import { mayThrow, throwFields, throwIn } from "../parts/throws.js";
import { counted } from "../parts/words.js";

/**
 * A character's skills: to roll, and to spend points on.
 * @extends {Component<import("./campaign-table.js").OfAMember>}
 */
class SkillList extends Component {
  draw() {
    const { table, view, member } = this.props;
    const { id: character, sheet } = member;
    const asked = () => table.seat.get(`skills?character=${encodeURIComponent(character)}`);
    const skills = this.fetched("skills", member.revision, asked)?.skills ?? [];
    const rollNow = (/** @type {Api<"SkillCost">} */ { name, code }) =>
      this.button(`${name} ${code}`, () => table.move("roll", { character, skill: name }), {
        class: "small",
        key: name,
      });
    const roll = async (/** @type {Fields} */ fields, /** @type {HTMLFormElement} */ form) => {
      const { skill, difficulty } = fields;
      await table.move("roll", { character, skill, difficulty: numberIn(difficulty), roll: throwIn(fields, "roll") });
      form.reset();
    };
    const improve = (/** @type {string} */ name) =>
      table.move("upkeep", { character, events: [{ type: "improve", name }] });
    const cheapest = skills.filter((one) => one.improvable).toSorted((one, other) => +other.on_sheet - +one.on_sheet);
    const choices = cheapest.map(({ name, code, cost }) => [name, `${name} ${code}, for ${counted(cost, "point")}`]);
    const beyond = skills.filter(
      (one) => one.on_sheet && !one.improvable && Object.hasOwn(sheet.skills ?? {}, one.name),
    );
    return [
      row(skills.filter((one) => one.on_sheet).map(rollNow)),
      folded(
        "Roll another skill, or with points",
        this.form(
          "roll",
          roll,
          row(
            selectField(
              "Skill",
              "skill",
              skills.map(({ name, code }) => [name, `${name} ${code}`]),
            ),
            view.you === "gm" && numberField("Difficulty", "difficulty", [0, 1000]),
            submit("Roll"),
          ),
          throwFields("The roll", "roll", sheet, mayThrow(view)),
        ),
      ),
      folded(
        "Spend Character Points",
        choices.length > 0 &&
          this.form(
            "improve",
            ({ name }) => improve(name),
            row(selectField("By one pip", "name", choices), submit("Improve")),
          ),
        beyond.length > 0 &&
          quiet(`Not now: ${beyond.map(({ name, cost }) => `${name} (${counted(cost, "point")})`).join(", ")}.`),
        this.form(
          "specialise",
          ({ name }) => improve(name),
          row(
            textField("Or specialise, at half the cost", "name", {
              required: true,
              placeholder: "marksmanship: crossbow",
              size: 20,
            }),
            submit("Learn it", { class: false }),
          ),
        ),
      ),
      this.troubleLine(),
    ];
  }
}

export const skillList = define("dice-skill-list", SkillList);
