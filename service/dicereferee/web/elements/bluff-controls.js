import { Component, define, fieldsOf } from "../parts/component.js";
import { dice, die, showing } from "../parts/dice.js";
import { element, row } from "../parts/dom.js";
import { submit } from "../parts/fields.js";
import { capital, percent, setInWords } from "../parts/words.js";

/** @typedef {Api<"MeleeView"> | Api<"SkirmishView">} View */

const upTo = (/** @type {number} */ count) => Array.from({ length: count }, (_, place) => place + 1);

/**
 * Claiming a set or answering a claim, in a duel or a skirmish. Give each moment an element of its own.
 * @extends {Component<{table: import("../parts/table.js").Table<View>, view: View}>}
 */
class BluffControls extends Component {
  /** @type {Api<"DiceSet"> | undefined} */
  #picked;
  /** @type {Api<"Advice"> | undefined} */
  #advice;

  draw() {
    const { table, view } = this.props;
    const { your_faces: faces, your_best_set: best, claim } = view;
    const [mayClaim, mayAnswer] = [table.may("declare"), table.may("respond")];
    const answer = (/** @type {"accept" | "challenge"} */ response) =>
      this.button(capital(response), () => table.move("respond", { response }), { class: "primary" });
    const ask = async () => {
      this.#advice = await table.seat.get("advice");
      this.update();
      this.querySelector(".advice")?.scrollIntoView({ block: "nearest" });
    };
    return [
      faces && dice("Your dice", faces, showing(best?.face)),
      mayClaim && faces && best && this.#claimForm(faces, best),
      mayAnswer &&
        claim && [
          dice("Their claim", Array(claim.count).fill(claim.face)),
          row(answer("accept"), answer("challenge")),
          element(
            "p",
            { class: "hint" },
            `It is a lie unless ${this.#isHeldTrue() ? "they hold it" : "it is their best set"}.`,
          ),
        ],
      this.troubleLine(),
      (mayClaim || mayAnswer) && view.advice && this.button("Ask for advice", ask, { class: "small" }),
      element("div", { class: "advice", role: "status" }, this.#advice && this.#adviceInWords(this.#advice)),
    ];
  }

  #isHeldTrue() {
    return this.props.view.house_rules.true_claim === "held";
  }

  /**
   * @param {number[]} faces
   * @param {Api<"DiceSet">} best
   */
  #claimForm(faces, best) {
    const claim = this.#picked ?? best;
    const held = faces.filter((face) => face === claim.face).length >= claim.count;
    const isTrue = this.#isHeldTrue() ? held : claim.count === best.count && claim.face === best.face;
    const rule = this.#isHeldTrue()
      ? "Any set that you hold is true, and anything else is a lie."
      : `Only your best set, ${setInWords(best)}, is true. Anything else is a lie, even dice that you hold.`;
    /** @type {(legend: string, name: "count" | "face", most: number, show: (value: number) => Node | string) => Node} */
    const choices = (legend, name, most, show) =>
      element(
        "fieldset",
        {},
        element("legend", {}, legend),
        upTo(most).map((value) => {
          const radio = { type: "radio", name, value, checked: value === best[name], "aria-label": `${name} ${value}` };
          return element("label", { class: "choice" }, element("input", radio), show(value));
        }),
      );
    const form = this.form(
      "claim",
      () => this.props.table.move("declare", { claim }),
      row(
        choices("How many", "count", faces.length, String),
        choices("Of which face", "face", 6, (face) => die(face)),
        submit(`Claim ${setInWords(claim)}${isTrue ? "" : " (a lie)"}`, { class: isTrue ? "primary" : "primary lie" }),
      ),
      element("p", { class: "hint" }, rule),
    );
    form.onchange = ({ currentTarget }) => {
      const { count, face } = fieldsOf(/** @type {HTMLFormElement} */ (currentTarget));
      this.#picked = { count: Number(count), face: Number(face) };
      this.update();
    };
    return form;
  }

  /** @param {Api<"Advice">} advice */
  #adviceInWords({ claims, unusual_claim: unusual, lie_probability: lies = 0, challenge_frequency: challenges = 0 }) {
    if (!claims) {
      const odds = unusual
        ? "A shrewd player never makes this claim"
        : `From a shrewd player, this is a lie ${percent(lies)} of the time`;
      return `${odds}. Challenge it ${percent(challenges)} of the time.`;
    }
    const offers = claims.map(({ claim, frequency, lie }) =>
      this.button(`${setInWords(claim)}${lie ? " (a lie)" : ""}: ${percent(frequency)}`, () =>
        this.props.table.move("declare", { claim }),
      ),
    );
    const worth = claims[0].expected_net_hits.toFixed(2);
    return [
      element("p", {}, `With these dice you can expect ${worth} net hits. How often a shrewd player claims:`),
      row(offers),
    ];
  }
}

export const bluffControls = define("dice-bluff-controls", BluffControls);
