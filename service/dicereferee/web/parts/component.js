import { element, patch } from "./dom.js";
import { inPlainWords, isScriptFault } from "./words.js";

// The second click of a double click lands on whatever the first has put there, so nothing acts for this long.
const DOUBLE_CLICK_MILLISECONDS = 300;

/**
 * An element that draws itself from its `props`, and updates in place.
 * @template Props
 */
export class Component extends HTMLElement {
  props = /** @type {Props} */ ({});
  trouble = "";
  /** @type {Map<string, {stamp: unknown, value: any}>} */
  #fetched = new Map();
  /** @type {AbortController | undefined} */
  #listening;

  constructor() {
    super();
    // A browser cannot point at a bad field that is folded away, and would refuse the form in silence.
    const unfold = (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest("details:not([open])")?.setAttribute("open", "");
    this.addEventListener("invalid", unfold, { capture: true });
  }

  /** @returns {import("./dom.js").Content[]} */
  draw() {
    return [];
  }

  connectedCallback() {
    this.update();
  }

  disconnectedCallback() {
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /**
   * Until this element leaves the page.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => unknown} handle
   */
  listen(target, type, handle) {
    this.#listening ??= new AbortController();
    target.addEventListener(type, handle, { signal: this.#listening.signal });
  }

  /** @param {this} fresh */
  redrawLike(fresh) {
    if (momentOf(this.props) !== momentOf(fresh.props)) this.trouble = "";
    this.props = fresh.props;
    this.update();
  }

  update() {
    if (!this.isConnected) return;
    this.toggleAttribute("data-drawn", true);
    const hadFocus = this.matches(":focus-within");
    patch(this, ...this.draw());
    if (hadFocus && !this.matches(":focus-within")) this.#focusNearby();
  }

  /** Where to say what went wrong: draw it beside the controls. */
  troubleLine() {
    return element("p", { class: "trouble", role: "alert" }, this.trouble);
  }

  /**
   * An event handler that runs one at a time, and shows what goes wrong.
   * @template {Event} E
   * @param {(event: E) => unknown} work
   */
  action(work) {
    return async (/** @type {E} */ event) => {
      event.preventDefault();
      if (this.closest('[aria-disabled="true"]')) return;
      const page = this.closest(".dice-referee");
      for (const busy of [this, page]) busy?.setAttribute("aria-disabled", "true");
      setTimeout(() => page?.removeAttribute("aria-disabled"), DOUBLE_CLICK_MILLISECONDS);
      await this.attempt(() => work(event));
      this.removeAttribute("aria-disabled");
      if (this.trouble) this.querySelector(".trouble:not(:empty)")?.scrollIntoView({ block: "nearest" });
    };
  }

  /** @param {() => unknown} work */
  async attempt(work) {
    this.trouble = "";
    try {
      await work();
    } catch (error) {
      if (isScriptFault(error)) reportError(error);
      this.trouble = inPlainWords(error);
    }
    this.update();
  }

  /**
   * @param {string} label
   * @param {() => unknown} work
   * @param {import("./dom.js").Attributes} [attributes]
   */
  button(label, work, attributes) {
    return element("button", { type: "button", key: label, onclick: this.action(work), ...attributes }, label);
  }

  /**
   * @param {string} key A form with another key starts empty.
   * @param {(fields: Fields, form: HTMLFormElement, pressed: string) => unknown} submit
   * @param {import("./dom.js").Content[]} children
   */
  form(key, submit, ...children) {
    const onsubmit = this.action((/** @type {SubmitEvent} */ event) => {
      const form = /** @type {HTMLFormElement} */ (event.target);
      return submit(fieldsOf(form), form, event.submitter?.getAttribute("value") ?? "");
    });
    return element("form", { key, onsubmit }, ...children);
  }

  /**
   * Fetches something to draw with, whenever `stamp` has changed since it was last asked for.
   * @template T
   * @param {string} name
   * @param {unknown} stamp
   * @param {() => Promise<T>} fetch
   * @returns {T | undefined} The latest that has come.
   */
  fetched(name, stamp, fetch) {
    const before = this.#fetched.get(name);
    if (before && before.stamp === stamp) return before.value;
    const asked = { stamp, value: before?.value };
    this.#fetched.set(name, asked);
    fetch()
      .then((value) => Object.assign(asked, { value }))
      .catch((error) => Object.assign(this, { trouble: inPlainWords(error) }))
      .then(() => this.update());
    return asked.value;
  }

  /** The control in use has gone, and the keyboard should not be sent back to the top of the page. */
  #focusNearby() {
    const prompt = (this.closest(".felt") ?? this).querySelector(".prompt");
    const nearby = prompt ?? this.querySelector("button, input, select, summary, a");
    if (nearby instanceof HTMLElement) nearby.focus({ preventScroll: true });
  }
}

/** @type {(props: any) => string | undefined} What went wrong on one turn of a game is not news on the next. */
const momentOf = ({ table, view }) => view && table?.moment(view);

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));

/**
 * Defines an element, and returns the function that makes one.
 * @template Props
 * @param {string} name
 * @param {new () => Component<Props>} type
 */
export function define(name, type) {
  customElements.define(name, type);
  return (/** @type {Props} */ props, key = "") => {
    const made = new type();
    made.props = props;
    if (key) made.dataset.key = key;
    return made;
  };
}
