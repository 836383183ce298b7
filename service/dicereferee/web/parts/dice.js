import { drawing, element } from "./dom.js";

// Places on a three-by-three grid.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
export const die = (face, marked = false) =>
  drawing(
    "svg",
    { class: marked ? "die marked" : "die", viewBox: "0 0 24 24", "aria-hidden": "true" },
    drawing("rect", { x: 0.5, y: 0.5, width: 23, height: 23, rx: 4.5 }),
    PIPS[face].map((place) =>
      drawing("circle", { cx: 6 + (place % 3) * 6, cy: 6 + Math.floor(place / 3) * 6, r: 2.2 }),
    ),
  );

/**
 * @param {string} label
 * @param {number[]} faces
 * @param {(face: number, place: number) => boolean} [isMarked]
 */
export const dice = (label, faces, isMarked) =>
  element(
    "span",
    { class: "dice", role: "img", "aria-label": `${label}: ${faces.join(" ")}` },
    faces.map((face, place) => die(face, isMarked?.(face, place))),
  );

/** @param {number | undefined} marked */
export const showing = (marked) => (/** @type {number} */ face) => face === marked;

/**
 * The two hands of an exchange or a shot.
 * @param {Api<"Exchange"> | Api<"Volley">} played
 */
export function hands(played) {
  const [attacking, defending] =
    "claim" in played ? [played.attacker_set.face, played.defender_set?.face] : [played.pick, played.pick];
  return element(
    "div",
    { class: "hands" },
    played.attacker_faces
      ? dice("The attacker's dice", played.attacker_faces, showing(attacking))
      : element("span", { class: "quiet" }, "never shown"),
    played.defender_faces && [
      element("span", { class: "quiet" }, "against"),
      dice("The defender's dice", played.defender_faces, showing(defending)),
    ],
  );
}

/**
 * @param {string} name
 * @param {number} left
 * @param {number} most
 */
export const lifeBar = (name, left, most) =>
  element("progress", { max: most, value: Math.max(left, 0), "aria-label": `What ${name} has left` });

/**
 * Lines of an encounter's or a campaign's log, each with its dice.
 * @param {(Api<"LogEntry"> | Api<"CampaignLogEntry">)[]} lines
 */
export const linesWithDice = (lines) =>
  lines.map((line) => {
    const rolls = [...(line.rolls ?? []), ...(("gm_rolls" in line && line.gm_rolls) || [])];
    const hands = rolls.map(({ roll: { faces }, ...made }) => {
      const all = faces && [...faces.plain, ...faces.wild, ...(faces.character_points ?? []).flat()];
      const purpose = "purpose" in made ? made.purpose : made.skill;
      return all && dice(`The ${purpose} dice`, all, (_, place) => place >= faces.plain.length);
    });
    const text = line.gm_text ?? (("own_text" in line && line.own_text) || line.text);
    const texts = ("results" in line && line.results?.flatMap((result) => result.text.split("\n"))) || [text];
    return element(
      "div",
      { key: line.number },
      element("div", { class: "hands" }, hands),
      texts.map((one) => element("p", {}, one)),
    );
  });
