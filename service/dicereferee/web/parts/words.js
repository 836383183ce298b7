import { Problem } from "../client/index.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MOVED_ON = "The game moved on just before that, so nothing was done. Have another look.";

/** @type {Record<string, string>} */
const FOR_PEOPLE = {
  stale_version: MOVED_ON,
  wrong_phase: MOVED_ON,
  not_your_move: MOVED_ON,
  invalid_api_key: "This needs the server's API key.",
  invalid_token: "This seat has been given to someone else. Ask for a new link.",
  invalid_invite: "This invitation has been replaced by a newer one. Ask for the new link.",
  invite_used: "This invitation has been used. Ask for a new link.",
  melee_not_found: "This duel has been called off, or has expired.",
  skirmish_not_found: "This skirmish has been deleted, or has expired.",
  encounter_not_found: "This encounter has been deleted, or has expired.",
  campaign_not_found: "This campaign has been deleted.",
  stale_list: "The list changed just before that, so nothing was done. Have another look.",
  store_unavailable: "The server cannot reach its games just now. Look at the game before you try again.",
  no_answer: "The server did not answer. Look at the game before you try again.",
  not_found: "The server knows nothing by that name. Was the link cut short?",
  internal_error: "Something went wrong on the server. Please try again.",
};

/** @param {Api<"DiceSet">} set */
export const setInWords = ({ count, face }) => `${NUMBERS[count]} ${face}${count > 1 ? "s" : ""}`;

/**
 * @param {number} number
 * @param {string} one
 */
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds In the largest unit that says it exactly. */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds && seconds % length === 0) ?? ["second", 1];
  return counted(seconds / length, unit);
}

/** @param {number} time */
export const moment = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
export const listed = (/** @type {string[]} */ names) => new Intl.ListFormat("en-GB").format(names);
export const percent = (/** @type {number} */ chance) => `${Math.round(chance * 100)}%`;
export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const dotted = (/** @type {unknown[]} */ ...parts) => parts.filter(Boolean).join(" · ");

/** @type {(error: unknown) => boolean} The pages' own refusals are plain errors. */
export const isScriptFault = (error) =>
  [TypeError, ReferenceError, RangeError, SyntaxError, DOMException].some((type) => error instanceof type);

/** @param {unknown} error */
export function inPlainWords(error) {
  if (isScriptFault(error)) return `This page has a fault, or this browser is too old for it. (${error})`;
  if (!(error instanceof Problem)) return error instanceof Error ? error.message : String(error);
  if (error.code in FOR_PEOPLE) return FOR_PEOPLE[error.code];
  return error.errors.slice(0, 3).map(fault).join(" ") || error.message;
}

/** @param {{pointer: string, detail: string}} error */
function fault({ pointer, detail }) {
  const steps = pointer
    .replace(/^\/sheets\/0/, "")
    .split("/")
    .filter((step) => step && !["sheet", "attributes"].includes(step));
  const place = steps.map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : step.replaceAll("_", " "))).join(" ");
  return place ? `${capital(place)}: ${detail}` : detail;
}
