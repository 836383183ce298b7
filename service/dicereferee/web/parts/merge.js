// An edit is made on a copy of a sheet, and by the time that it is saved the sheet may have changed.
import { MADE_FROM } from "./row-list.js";
import { USUAL } from "./sheet-form.js";

/** @typedef {{path: string[], mine: unknown, theirs: unknown}} Conflict */

const NAMED_LISTS = ["items", "spells", "conditions"];
// Ten arrows that are typed in, and ten that are bought meanwhile, are twenty more.
const COUNTS = ["quantity", "character_points", "fate_points"];

/**
 * The changes from `opened` to `mine`, made to `latest`. Where both have changed the same thing, that is a conflict.
 * @template {Partial<Api<"Sheet">>} Sheet
 * @param {Sheet} opened
 * @param {Sheet} mine
 * @param {Sheet} latest
 * @param {"mine" | "theirs"} [winner] Of each conflict.
 */
export function merged(opened, mine, latest, winner = "mine") {
  /** @type {Conflict[]} */
  const conflicts = [];
  // A fight fills in what a sheet leaves blank, and that is no change.
  const usual = new Map(Object.entries({ ...USUAL, max_body_points: opened.body_points }));
  /** @type {(path: string[], base: any, mine: any, theirs: any) => unknown} */
  const merge = (path, base, mine, theirs) => {
    if (areSame(mine, base)) return theirs;
    if (areSame(theirs, base ?? usual.get(path.join())) || areSame(theirs, base)) return mine;
    if (COUNTS.includes(path.at(-1) ?? "") && mine + theirs - base > 0) return mine + theirs - base;
    const eachOf = (/** @type {Map<string, unknown>[]} */ [was, ours, now]) =>
      [...new Set([...now.keys(), ...ours.keys()])]
        .map((key) => [key, merge([...path, key], was.get(key), ours.get(key), now.get(key))])
        .filter(([, value]) => value !== undefined);
    const all = [base, mine, theirs];
    if (path.length === 1 && NAMED_LISTS.includes(path[0]))
      return eachOf(all.map((lines) => byName(lines, byName(base)))).map(([, line]) => line);
    // A line that one of them has added or removed is not merged field by field.
    if (all.every((one) => isRecord(one) || (one === undefined && path.length === 1)))
      return Object.fromEntries(eachOf(all.map((one) => new Map(Object.entries(one ?? {})))));
    // Two purses that come to the same sum may have got there by two payments.
    if (!areSame(mine, theirs) || path[0] === "purse") conflicts.push({ path, mine, theirs });
    return winner === "mine" ? mine : theirs;
  };
  return { sheet: /** @type {Sheet} */ (merge([], opened, mine, latest)), conflicts };
}

/** @type {(one: unknown, other: unknown) => boolean} Whatever the order of their fields. Empty is the same as absent. */
export const areSame = (one, other) => JSON.stringify(plain(one)) === JSON.stringify(plain(other));

/** @type {(value: unknown) => value is object} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => unknown} */
function plain(value) {
  if (Array.isArray(value)) return value.length ? value.map(plain) : undefined;
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).flatMap(([name, one]) => (plain(one) === undefined ? [] : [[name, plain(one)]]));
  return fields.length ? fields.sort(([one], [other]) => (String(one) < String(other) ? -1 : 1)) : undefined;
}

/**
 * A second line of the same name, such as a worn sword beside a new one, is told apart by its number.
 * An edited line goes by the name that it had, so that it is the same line when it is renamed.
 * @param {{name: string, [MADE_FROM]?: unknown}[]} [lines]
 * @param {Map<string, unknown>} [opened]
 */
function byName(lines = [], opened = new Map()) {
  const oldNames = new Map([...opened].map(([key, line]) => [line, key]));
  /** @type {Map<string, unknown>} */
  const named = new Map();
  for (const line of lines) {
    let key = oldNames.get(line[MADE_FROM]) ?? line.name;
    for (let number = 2; named.has(key); number++) key = `${line.name} (${number})`;
    named.set(key, line);
  }
  return named;
}
