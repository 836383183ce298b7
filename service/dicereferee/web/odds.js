import { call } from "./api.js";
import { action, byId, drawing, element, fieldsOf, fill, percent } from "./dom.js";

const WIDTH = 340;
const HEIGHT = 110;
const TOO_RARE_TO_DRAW = 0.005;

async function melee(attacker, defender) {
  const odds = await call(`/odds/melee?attacker=${attacker}&defender=${defender}`);
  const chances = new Map();
  for (const { attacker_hits: taken, defender_hits: dealt, probability } of odds.shrewd.outcomes) {
    chances.set(dealt - taken, (chances.get(dealt - taken) ?? 0) + probability);
  }
  return [[...chances], `Hits dealt minus hits taken in one round. ${odds.text}`];
}

async function shot(attacker, defender) {
  const odds = await call(`/odds/ranged?shooting=${attacker}&dodging=${defender}`);
  return [odds.outcomes.map(({ damage, probability }) => [damage, probability]), `Damage. ${odds.text}`];
}

function chart(chances) {
  const width = WIDTH / chances.length;
  const tallest = Math.max(...chances.map(([, chance]) => chance));
  const bar = ([value, chance], place) => {
    const height = (chance / tallest) * (HEIGHT - 14);
    const middle = (place + 0.5) * width;
    return drawing(
      "g",
      {},
      drawing("rect", { x: place * width + 2, y: HEIGHT - height, width: width - 4, height, rx: 2, class: value < 0 && "loss" }),
      drawing("text", { x: middle, y: HEIGHT - height - 4 }, percent(chance)),
      drawing("text", { x: middle, y: HEIGHT + 13 }, value),
    );
  };
  const inWords = chances.map(([value, chance]) => `${value}: ${percent(chance)}`).join(", ");
  return drawing("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT + 16}`, role: "img", "aria-label": inWords }, chances.map(bar));
}

async function draw() {
  const form = byId("odds-form");
  if (!form.checkValidity()) return;
  const asked = fieldsOf(form);
  const [chances, caption] = await { melee, shot }[asked.kind](Number(asked.attacker), Number(asked.defender));
  if (JSON.stringify(fieldsOf(form)) !== JSON.stringify(asked)) return draw();
  fill(byId("odds"), chart(chances.filter(([, chance]) => chance >= TOO_RARE_TO_DRAW)), element("figcaption", {}, caption));
}

export function setUpOdds() {
  const redraw = action(draw);
  for (const event of ["input", "submit"]) byId("odds-form").addEventListener(event, redraw);
  redraw();
}
