// Everything is built from nodes and text, never from markup, so a name can only ever be text.

/** @typedef {Node | string | number | false | null | undefined} One */
/** @typedef {One | One[] | (One | One[])[]} Content */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "onsubmit", "oninput", "onchange", "ontoggle"]);
// These belong to the person, or to the action under way, and not to the drawing.
const KEPT = ["open", "aria-disabled"];

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(node, name, value);
    else if (value === false || value === undefined) continue;
    else node.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : String(value));
  }
  node.append(...nodes(children));
  return node;
}

/** @param {Content[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/**
 * `key` tells an element from its siblings of the same tag and class.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} children
 */
export const element = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
export const drawing = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Content[]} children */
export const row = (...children) => element("div", { class: "row" }, ...children);

/** @param {Content[]} children */
export const quiet = (...children) => element("p", { class: "quiet" }, ...children);

/**
 * @param {string} summary
 * @param {Content[]} children
 */
export const folded = (summary, ...children) =>
  element("details", { key: summary }, element("summary", {}, summary), ...children);

/**
 * What is typed or ticked in these is dropped when the key changes.
 * @param {string} key
 * @param {Content[]} children
 */
export const afresh = (key, ...children) => element("div", { key }, ...children);

/** @param {string[]} notes As the service wrote them. */
export const notesList = (notes) =>
  element(
    "ul",
    { class: "notes", "aria-live": "polite" },
    notes.filter(Boolean).map((note) => element("li", {}, note)),
  );

/**
 * Makes the parent's children like these, keeping the nodes that are there, with their focus and what is typed in them.
 * @param {Element | ShadowRoot} parent
 * @param {Content[]} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) unused.set(identity(node), [...(unused.get(identity(node)) ?? []), node]);
  const pairs = nodes(children).map((fresh) => [unused.get(identity(fresh))?.shift() ?? fresh, fresh]);
  for (const node of [...unused.values()].flat()) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const [kept, fresh] of pairs) {
    if (kept === next) next = kept.nextSibling;
    else parent.insertBefore(kept, next);
    if (kept !== fresh) update(kept, fresh);
  }
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.classList[0]} ${node.getAttribute("data-key")}` : node.nodeName;

/**
 * @param {Node} kept
 * @param {Node} fresh
 */
function update(kept, fresh) {
  if (!(kept instanceof Element && fresh instanceof Element)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
  } else if ("redrawLike" in kept && typeof kept.redrawLike === "function") {
    kept.redrawLike(fresh);
  } else {
    for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (KEPT.includes(name) || value === kept.getAttribute(name)) continue;
      if (value === null) kept.removeAttribute(name);
      else kept.setAttribute(name, value);
    }
    for (const name of HANDLERS) {
      Reflect.set(kept, name, Reflect.get(fresh, name));
      // A `details` that is drawn open toggles even once it is thrown away, which would start another drawing.
      Reflect.set(fresh, name, null);
    }
    const choices = kept instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement && choicesOf(kept, fresh);
    patch(kept, [...fresh.childNodes]);
    if (choices) kept.value = choices.find((value) => [...kept.options].some((one) => one.value === value)) ?? "";
  }
}

/**
 * What the person chose, if they chose, and then the default.
 * @param {HTMLSelectElement} kept
 * @param {HTMLSelectElement} fresh
 */
function choicesOf(kept, fresh) {
  const usual = [...kept.options].find((option) => option.defaultSelected) ?? kept.options[0];
  return kept.value === usual?.value ? [fresh.value] : [kept.value, fresh.value];
}
