// What is typed in a form outlasts a reload, until it is saved or discarded.
import { fieldsOf } from "./component.js";
import { drop, load, save } from "./storage.js";

export class Draft {
  /** @param {string} name It begins with the id of the game that it belongs to. */
  constructor(name) {
    this.name = `draft:${name}`;
  }

  /** @returns {{fields: Fields, opened?: any} | undefined} */
  get kept() {
    return load(this.name);
  }

  /**
   * Fills a form that has just been drawn with what was typed, and keeps whatever is typed next.
   * @param {HTMLFormElement} form
   * @param {unknown} [opened] What the form was made from.
   */
  in(form, opened) {
    const fields = this.kept?.fields;
    for (const control of fields ? form.querySelectorAll("[name]") : []) {
      const typed = fields?.[control.getAttribute("name") ?? ""];
      if (control.matches("[type=checkbox]")) Reflect.set(control, "checked", typed !== undefined);
      else if (typed !== undefined) Reflect.set(control, "value", typed);
    }
    form.oninput = ({ currentTarget }) =>
      save(this.name, { fields: fieldsOf(/** @type {HTMLFormElement} */ (currentTarget)), opened });
    return form;
  }

  discard() {
    drop(this.name);
  }
}
