// Everything is built from nodes and text, never from markup, so a name can only ever be text.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

export const element = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const drawing = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter((child) => child || child === 0));
  return node;
}

/** An event handler that runs one at a time, and shows what goes wrong. */
export function action(work) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    if (event) byId("trouble").textContent = "";
    try {
      await work(event);
    } catch (error) {
      byId("trouble").textContent = error.message;
    } finally {
      busy = false;
    }
  };
}

export const button = (label, work, attributes = {}) =>
  element("button", { type: "button", onclick: action(work), ...attributes }, label);

export const fieldsOf = (form) => Object.fromEntries(new FormData(form));

/** Redraws, and if that removed the control in use, leaves the keyboard at `fallback` and not at the page's top. */
export function keepingFocus(fallback, redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused !== document.body && !focused.checkVisibility?.()) fallback.focus({ preventScroll: true });
}

export const percent = (chance) => `${Math.round(chance * 100)}%`;
