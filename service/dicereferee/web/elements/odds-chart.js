import { Component, define, fieldsOf } from "../parts/component.js";
import { drawing, element, row } from "../parts/dom.js";
import { numberField, selectField } from "../parts/fields.js";
import { referee } from "../parts/service.js";
import { percent } from "../parts/words.js";

/** @typedef {{chances: [number, number][], caption: string}} Odds */

const WIDTH = 340;
const HEIGHT = 110;
const TOO_RARE_TO_DRAW = 0.005;

/** @extends {Component<{}>} */
class OddsChart extends Component {
  /** @type {Odds | undefined} */
  #odds;
  #asked = 0;
  #ask = () => this.attempt(() => this.#work());

  connectedCallback() {
    this.listen(referee, "key", this.#ask);
    this.update();
    this.#ask();
  }

  draw() {
    return [
      element(
        "form",
        { oninput: this.#ask, onsubmit: (event) => event.preventDefault() },
        row(
          selectField("Of a", "kind", ["melee", "shot"]),
          numberField("Attacker", "attacker", [1, 10], { value: 5, required: true }),
          numberField("Defender", "defender", [1, 10], { value: 4, required: true }),
        ),
      ),
      this.troubleLine(),
      this.#odds && element("figure", {}, chart(this.#odds.chances), element("figcaption", {}, this.#odds.caption)),
    ];
  }

  async #work() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    const asked = ++this.#asked;
    this.#odds = undefined;
    if (!form.checkValidity()) throw new Error("Give each of them 1 to 10 dice.");
    const { kind, attacker, defender } = fieldsOf(form);
    const odds = await (kind === "melee" ? melee : shot)(Number(attacker), Number(defender));
    if (asked === this.#asked) this.#odds = odds;
  }
}

/** @type {(attacker: number, defender: number) => Promise<Odds>} */
async function melee(attacker, defender) {
  const odds = await referee.get("/odds/melee", { query: { attacker, defender } });
  const chances = new Map();
  for (const { attacker_hits: taken, defender_hits: dealt, probability } of odds.shrewd.outcomes) {
    chances.set(dealt - taken, (chances.get(dealt - taken) ?? 0) + probability);
  }
  return { chances: [...chances], caption: `Hits dealt minus hits taken in one round. ${odds.text}` };
}

/** @type {(attacker: number, defender: number) => Promise<Odds>} */
async function shot(attacker, defender) {
  const odds = await referee.get("/odds/ranged", { query: { shooting: attacker, dodging: defender } });
  return { chances: odds.outcomes.map((one) => [one.damage, one.probability]), caption: `Damage. ${odds.text}` };
}

/** @param {[number, number][]} all */
function chart(all) {
  const chances = all.filter(([, chance]) => chance >= TOO_RARE_TO_DRAW).sort(([one], [other]) => one - other);
  const width = WIDTH / chances.length;
  const tallest = Math.max(...chances.map(([, chance]) => chance));
  const bars = chances.map(([value, chance], place) => {
    const height = (chance / tallest) * (HEIGHT - 14);
    const [x, y, middle] = [place * width + 2, HEIGHT - height, (place + 0.5) * width];
    return drawing(
      "g",
      {},
      drawing("rect", { x, y, width: width - 4, height, rx: 2, class: value < 0 && "loss" }),
      drawing("text", { x: middle, y: y - 4 }, percent(chance)),
      drawing("text", { x: middle, y: HEIGHT + 13 }, value),
    );
  });
  const inWords = chances.map(([value, chance]) => `${value}: ${percent(chance)}`).join(", ");
  return drawing(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT + 16}`, role: "img", "aria-label": inWords },
    bars,
  );
}

export const oddsChart = define("dice-odds-chart", OddsChart);
