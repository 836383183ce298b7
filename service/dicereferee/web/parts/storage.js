// What this browser keeps. Each thing has an entry of its own, so that two tabs never write over each other's.
import { migrate } from "./migration.js";

const PREFIX = "dicereferee:";
try {
  migrate(localStorage, sessionStorage, PREFIX);
} catch {
  // A browser that refuses storage has kept nothing.
}

/** Sends `change` when anything is kept or dropped, in this tab or another. */
export const kept = new EventTarget();
const announce = () => kept.dispatchEvent(new Event("change"));
addEventListener("storage", announce);

// A browser may refuse storage, or be full. What it will not keep then lasts until the tab is closed.
/** @type {Map<string, string>} */
const unkept = new Map();
export const isForgetful = () => unkept.size > 0;

/** @returns {Record<string, string>} */
function entries() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

/** @param {string} name */
export function load(name) {
  return JSON.parse(unkept.get(PREFIX + name) ?? entries()[PREFIX + name] ?? "null") ?? undefined;
}

/** @param {string} start */
function namesFrom(start) {
  const names = new Set([...Object.keys(entries()), ...unkept.keys()]);
  return [...names].filter((name) => name.startsWith(PREFIX + start)).map((name) => name.slice(PREFIX.length));
}

export const loadAll = (/** @type {string} */ start) => namesFrom(start).map(load);
export const dropAll = (/** @type {string} */ start) => namesFrom(start).forEach(drop);

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unkept.delete(PREFIX + name);
  } catch {
    unkept.set(PREFIX + name, JSON.stringify(value));
  }
  announce();
}

/** @param {string} name */
export function drop(name) {
  delete entries()[PREFIX + name];
  unkept.delete(PREFIX + name);
  announce();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
