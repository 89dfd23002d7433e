/** A form whose controls are named after a route's options. */

import { find } from "./dom.js";
import { asTyped } from "./json.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "checkbox"}}
 */
function isCheckbox(control) {
  return control.type === "checkbox";
}

/**
 * @param {Control} control
 * @returns {unknown} `undefined` where the service's default holds.
 */
function optionOf(control) {
  if (control.disabled) return undefined;
  if (isCheckbox(control)) {
    return control.checked === control.defaultChecked ? undefined : control.checked;
  }
  const text = control.value.trim();
  if (text === "") return undefined;
  if (control.dataset.kind === "list") return text.split(/[\s,;]+/).filter(Boolean).map(asTyped);
  return control.dataset.kind === "text" ? text : asTyped(text);
}

export class Options {
  #form;

  /**
   * @param {HTMLElement} panel
   * @param {() => void} onChange
   */
  constructor(panel, onChange) {
    this.#form = find(panel, "form", HTMLFormElement);
    this.#form.addEventListener("input", onChange);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * @param {string} name
   * @returns {Control}
   */
  #control(name) {
    return /** @type {Control} */ (this.#form.elements.namedItem(name));
  }

  /** @returns {Record<string, unknown>} */
  read() {
    const controls = /** @type {Control[]} */ ([...this.#form.elements]);
    return Object.fromEntries(controls.map((control) => [control.name, optionOf(control)]));
  }

  /** @param {object} options Those to change; the others stay. */
  write(options) {
    for (const [name, value] of Object.entries(options)) {
      const control = this.#control(name);
      if (isCheckbox(control)) {
        control.checked = value;
      } else {
        control.value = String(value);
        // A list has its default first, under no name.
        if (control instanceof HTMLSelectElement && control.value === "") control.selectedIndex = 0;
      }
      control.closest("details")?.setAttribute("open", "");
    }
  }

  /** @param {object} options All that differ from the defaults. */
  reset(options) {
    this.#form.reset();
    this.#form.querySelector("details")?.removeAttribute("open");
    this.write(options);
  }

  /**
   * @param {string[]} names
   * @param {boolean} isDisabled
   */
  disable(names, isDisabled) {
    for (const name of names) this.#control(name).disabled = isDisabled;
  }
}
