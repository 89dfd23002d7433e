/**
 * A form whose controls are named after a route's options. The page's markup says the rest:
 *
 * - `data-kind` on a control: its text is sent as it is (`text`), as a `list`, or as `overrides`.
 * - `data-modes` on its label: it counts only in those modes.
 * - `data-unless` and `data-needs` on a control: it counts only if that other option is not, or is, set.
 */

/** @import { Settings } from "./store.js" */

import { asTyped, pretty } from "./json.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const MOST_CHARACTERS_DESCRIBED = 24;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "checkbox"}}
 */
function isCheckbox(control) {
  return control.type === "checkbox";
}

/**
 * @param {string | boolean | undefined} setting
 * @returns {boolean}
 */
function isSet(setting) {
  return String(setting ?? "").trim() !== "";
}

/**
 * The words of a control's label.
 * @param {Control} control
 * @returns {string}
 */
export function labelOf(control) {
  const nodes = [...(control.closest("label")?.childNodes ?? [])];
  return nodes.find((node) => node instanceof Text && node.data.trim())?.textContent?.trim() ?? control.name;
}

/**
 * A line such as `r1c3 min 2 max 9`. Any other goes as it is, and the service refuses it.
 * @param {string} line
 * @returns {object | string}
 */
function overrideOf(line) {
  const parts = line.trim().match(/^r(\d+)c(\d+)((?:\s+(?:min|max|denominators)\s+\S+)+)$/i);
  if (!parts) return line;
  const pairs = [...parts[3].toLowerCase().replace("denominators", "max_denominator").matchAll(/(\S+)\s+(\S+)/g)];
  const bounds = Object.fromEntries(pairs.map(([, name, value]) => [name, asTyped(value)]));
  return { row: Number(parts[1]) - 1, col: Number(parts[2]) - 1, ...bounds };
}

/**
 * @param {Control} control
 * @param {string | boolean} setting
 * @returns {unknown}
 */
function optionOf(control, setting) {
  if (typeof setting === "boolean") return setting;
  const text = setting.trim();
  switch (control.dataset.kind) {
    case "text":
      return text;
    case "list":
      return text.split(/[\s,;]+/).filter(Boolean).map(asTyped);
    case "overrides":
      return text.split(/\s*\n\s*/).map(overrideOf);
    default:
      return asTyped(text);
  }
}

/**
 * @param {unknown} option A value, a list of values, rows of them, or a list of objects.
 * @returns {string}
 */
function settingOf(option) {
  if (!Array.isArray(option)) return String(option);
  if (Array.isArray(option[0])) return option.map(settingOf).join("\n");
  return typeof option[0] === "object" ? pretty(option) : option.join(" ");
}

export class Options {
  #controls;

  /**
   * @param {HTMLFormElement} form
   * @param {(name: string, isTyping: boolean) => void} [onChange]
   */
  constructor(form, onChange) {
    this.#controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);
    for (const control of this.#controls) {
      control.addEventListener("input", () => onChange?.(control.name, "placeholder" in control && !isCheckbox(control)));
    }
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  /** @returns {Settings} What the form shows. */
  settings() {
    const set = this.#controls.filter((control) =>
      isCheckbox(control) ? control.checked !== control.defaultChecked : control.value !== "",
    );
    return Object.fromEntries(set.map((control) => [control.name, isCheckbox(control) ? control.checked : control.value]));
  }

  /**
   * @param {object} rules As the service writes them.
   * @returns {Settings} Those that are not defaults. A box shows its default as its placeholder.
   */
  settingsFor(rules) {
    /** @type {Settings} */
    const settings = {};
    for (const control of this.#controls) {
      const option = Reflect.get(rules, control.name);
      if (option === undefined) continue;
      const text = settingOf(option);
      if (isCheckbox(control)) {
        if (option !== control.defaultChecked) settings[control.name] = option;
      } else if (control instanceof HTMLSelectElement) {
        if ([...control.options].some(({ value }) => value && value === text)) settings[control.name] = text;
      } else if (text && text !== control.placeholder) {
        settings[control.name] = text;
      }
    }
    return settings;
  }

  /**
   * @param {Control} control
   * @param {Settings} settings
   * @param {string} mode
   * @returns {boolean}
   */
  static #counts(control, settings, mode) {
    const { unless, needs } = control.dataset;
    const modes = control.closest("label")?.dataset.modes?.split(" ");
    return (modes?.includes(mode) ?? true) && !(unless && isSet(settings[unless])) && (!needs || isSet(settings[needs]));
  }

  /**
   * @param {Settings} settings
   * @param {string} mode
   * @returns {Control[]}
   */
  #inForce(settings, mode) {
    return this.#controls.filter((control) => isSet(settings[control.name]) && Options.#counts(control, settings, mode));
  }

  /**
   * @param {Settings} settings
   * @param {string} mode
   */
  show(settings, mode) {
    for (const control of this.#controls) {
      const setting = settings[control.name];
      if (isCheckbox(control)) control.checked = Boolean(setting ?? control.defaultChecked);
      else if (control.value !== (setting ?? "")) control.value = String(setting ?? "");
      control.disabled = !Options.#counts(control, settings, mode);
    }
  }

  /**
   * @param {Settings} settings
   * @param {string} mode
   * @returns {Record<string, unknown>} The options of a request.
   */
  request(settings, mode = "") {
    const controls = this.#inForce(settings, mode);
    return Object.fromEntries(controls.map((control) => [control.name, optionOf(control, settings[control.name])]));
  }

  /**
   * @param {Settings} settings
   * @param {string} mode
   * @returns {{name: string, words: string}[]} The options in force, for a person to read.
   */
  described(settings, mode) {
    return this.#inForce(settings, mode).map((control) => {
      const { name, dataset } = control;
      const chosen = control instanceof HTMLSelectElement && [...control.options].find(({ value }) => value === settings[name]);
      const text = chosen ? chosen.text : String(settings[name]);
      const shown = text.length > MOST_CHARACTERS_DESCRIBED && !chosen ? `${text.slice(0, MOST_CHARACTERS_DESCRIBED)}…` : text;
      return { name, words: dataset.says ?? (isCheckbox(control) ? labelOf(control) : `${labelOf(control)}: ${shown}`) };
    });
  }
}
