import { element } from "./dom.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

const NOT_BLANK = { pattern: "\\s*\\S[\\s\\S]*", title: "More than spaces, please." };

/**
 * @param {string} label
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const textField = (label, name, attributes) =>
  element("label", { key: name }, label, element("input", { name, maxlength: 100, ...NOT_BLANK, ...attributes }));

/**
 * @param {string} label
 * @param {string} name
 * @param {[number, number | undefined]} range
 * @param {Attributes} [attributes]
 */
export const numberField = (label, name, [min, max], attributes) =>
  element("label", { key: name }, label, element("input", { name, type: "number", min, max, ...attributes }));

/**
 * @param {string} label
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const checkField = (label, name, attributes) =>
  element("label", { key: name, class: "check" }, element("input", { name, type: "checkbox", ...attributes }), label);

/**
 * @param {string} label
 * @param {string} name
 * @param {(string | string[])[]} choices Each is a value, or a value and its words.
 * @param {string} [chosen]
 * @param {Attributes} [attributes]
 */
export function selectField(label, name, choices, chosen, attributes) {
  const options = choices
    .map((choice) => (typeof choice === "string" ? [choice, choice] : choice))
    .map(([value, words]) => element("option", { key: value, value, selected: value === chosen }, words));
  const select = element("select", { name, "aria-label": label, ...attributes }, options);
  return element("label", { key: name }, label, select);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {string} [text]
 */
export const areaField = (label, name, attributes, text) =>
  element("label", { key: name }, label, element("textarea", { name, rows: 3, ...attributes }, text));

/**
 * @param {string} id
 * @param {string[]} values
 */
export const suggestions = (id, values) =>
  element(
    "datalist",
    { id, key: id },
    values.map((value) => element("option", { value })),
  );

/**
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export const submit = (label, attributes) => element("button", { class: "primary", ...attributes }, label);

export const timeField = () =>
  selectField("Time for a move", "turn_seconds", [
    ["", "No limit"],
    ["30", "30 seconds"],
    ["120", "2 minutes"],
    ["86400", "A day"],
  ]);

export const houseRuleFields = () => [
  selectField("A true claim is", "true_claim", [
    ["best", "Only your best set"],
    ["held", "Any set that you hold"],
  ]),
  selectField("A caught liar", "caught_liar", [
    ["real_dice", "Fights on with the real dice"],
    ["round_ends", "Loses the round there"],
  ]),
];

/** @param {Fields} fields */
export const houseRulesIn = ({ true_claim, caught_liar }) =>
  /** @type {Api<"HouseRules">} */ ({ true_claim, caught_liar });

/** A blank field is left out of the request. */
export const numberIn = (/** @type {string | undefined} */ text) => (text ? Number(text) : undefined);
export const textIn = (/** @type {string | undefined} */ text) => text?.trim() || undefined;

/**
 * The fields whose names begin with this and a dot.
 * @param {Fields} fields
 * @param {string | number} prefix
 * @returns {Fields}
 */
export const under = (fields, prefix) =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(([name]) => name.startsWith(`${prefix}.`))
      .map(([name, value]) => [name.slice(`${prefix}.`.length), value]),
  );

/**
 * What the person has changed, so that news which came meanwhile is not written over.
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
export function changedIn(form) {
  const changes = [];
  for (const one of form.elements) {
    if (one instanceof HTMLSelectElement && !one.selectedOptions[0]?.defaultSelected)
      changes.push([one.name, one.value]);
    if (!(one instanceof HTMLInputElement)) continue;
    if (one.type === "checkbox" && one.checked !== one.defaultChecked)
      changes.push([one.name, one.checked ? "on" : ""]);
    if (one.type !== "checkbox" && one.value !== one.defaultValue) changes.push([one.name, one.value]);
  }
  return Object.fromEntries(changes);
}
