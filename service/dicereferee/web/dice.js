import { drawing, element } from "./dom.js";

// Places on a three-by-three grid.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const setInWords = ({ count, face }) => `${NUMBERS[count]} ${face}${count > 1 ? "s" : ""}`;

export const die = (face, marked = false) =>
  drawing(
    "svg",
    { class: marked ? "die marked" : "die", viewBox: "0 0 24 24", "aria-hidden": "true" },
    drawing("rect", { x: 0.5, y: 0.5, width: 23, height: 23, rx: 4.5 }),
    PIPS[face].map((place) => drawing("circle", { cx: 6 + (place % 3) * 6, cy: 6 + Math.floor(place / 3) * 6, r: 2.2 })),
  );

export const dice = (label, faces, markedFace) =>
  element(
    "span",
    { class: "dice", role: "img", "aria-label": `${label}: ${faces.join(" ")}` },
    faces.map((face) => die(face, face === markedFace)),
  );
