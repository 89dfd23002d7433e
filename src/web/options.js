/**
 * A form whose controls are named after a route's options. The page's markup says the rest:
 *
 * - `data-kind` on a control: it holds `text`, a `list`, `json` or `overrides`, and otherwise a number or a word.
 * - `data-unless` and `data-needs` on a control: it counts only if that other option is not, or is, set. After `=`,
 *   `data-needs` says how the other's value must start.
 * - `data-says` on a control: what to call its rule, in place of its label and its value.
 * - A placeholder that could be typed is the option's default.
 */

/** @import { Settings } from "./store.js" */

import { spotOf } from "./cells.js";
import { pretty, slipIn } from "./json.js";
import { numberOf } from "./notation.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {Record<string, any>} Request */

const MOST_CHARACTERS_DESCRIBED = 24;

/** What a control holds is not even fit to be sent. */
export class Slip extends Error {}

/**
 * @param {Request} options
 * @returns {Request} With the service's default for an alphametic, since to a form an option that is left out is false.
 */
export function spelledOut(options) {
  return options.letters && options.digits && !options.tiles ? { distinct: true, ...options } : options;
}

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & {type: "checkbox"}}
 */
function isCheckbox(control) {
  return control.type === "checkbox";
}

/** @type {(setting: string | boolean | undefined) => boolean} */
const isSet = (setting) => String(setting ?? "").trim() !== "";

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
 * @param {string} text Such as `1 2 3`, `1,2,3` or `0,5 1,5`.
 * @returns {(number | string)[]}
 */
function listOf(text) {
  const items = text.split(/,?[\s;]+/).filter(Boolean);
  const isDecimal = (/** @type {string} */ item) => items.length > 1 && /^[-−]?\d*,\d+$/.test(item);
  return items
    .flatMap((item) => (isDecimal(item) ? item : item.split(",")))
    .filter(Boolean)
    .map(numberOf);
}

/**
 * @param {string} line Such as `r1c3 min 2 max 9`.
 * @param {string} label
 * @returns {object}
 */
function overrideOf(line, label) {
  const parts = line.trim().match(/^r(\d+)c(\d+)((?:\s+(?:min|max|denominators)\s+\S+)*)$/i);
  if (!parts) throw new Slip(`“${label}”: “${line}” is not like “r1c3 min 2 max 9”.`);
  const pairs = [
    ...parts[3]
      .toLowerCase()
      .replace("denominators", "max_denominator")
      .matchAll(/(\S+)\s+(\S+)/g),
  ];
  const bounds = Object.fromEntries(pairs.map(([, name, value]) => [name, numberOf(value)]));
  return { row: Number(parts[1]) - 1, col: Number(parts[2]) - 1, ...bounds };
}

/**
 * @param {string} text
 * @param {string} label
 * @returns {unknown[]}
 */
function jsonListOf(text, label) {
  const slip = slipIn(text);
  if (slip) throw new Slip(`“${label}” is not valid JSON. ${slip}`);
  const list = JSON.parse(text);
  if (!Array.isArray(list)) throw new Slip(`“${label}” must be a list, in square brackets.`);
  return list;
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
      return listOf(text);
    case "json":
      return jsonListOf(text, labelOf(control));
    case "overrides":
      return text.split(/\s*\n\s*/).map((line) => overrideOf(line, labelOf(control)));
    default:
      return numberOf(text);
  }
}

/**
 * @param {Control} control
 * @param {unknown} option
 * @returns {string}
 */
function textOf(control, option) {
  if (!Array.isArray(option)) return String(option);
  if (control.dataset.kind === "json") return option.length > 0 ? pretty(option) : "";
  if (control.dataset.kind === "overrides") {
    const words = (/** @type {Request} */ { row, col, ...bounds }) => [spotOf({ row, col }), ...Object.entries(bounds).flat()];
    return option
      .map((own) =>
        words(own ?? {})
          .join(" ")
          .replace("max_denominator", "denominators"),
      )
      .join("\n");
  }
  return Array.isArray(option[0]) ? option.map((row) => textOf(control, row)).join("\n") : option.join(" ");
}

export class Options {
  #controls;

  /**
   * @param {HTMLFormElement} form
   * @param {{onInput?: (control: Control) => void, onEnter?: () => void}} listeners
   */
  constructor(form, { onInput, onEnter } = {}) {
    this.form = form;
    this.#controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);
    for (const control of this.#controls) {
      control.addEventListener("input", () => {
        this.#enable();
        onInput?.(control);
      });
    }
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) onEnter?.();
    });
    this.#enable();
  }

  get names() {
    return this.#controls.map(({ name }) => name);
  }

  /** @returns {Settings} What the form shows, but for empty boxes and ticks that are at their defaults. */
  settings() {
    const set = this.#controls.filter((control) =>
      isCheckbox(control) ? control.checked !== control.defaultChecked : control.value !== "",
    );
    return Object.fromEntries(set.map((control) => [control.name, isCheckbox(control) ? control.checked : control.value]));
  }

  /**
   * @param {Request} options
   * @returns {Settings} For those that are not at their defaults.
   */
  settingsFor(options) {
    /** @type {Settings} */
    const settings = {};
    for (const control of this.#controls) {
      const option = options[control.name];
      if (option === undefined || option === null) continue;
      const text = textOf(control, option);
      if (isCheckbox(control)) {
        if (option === !control.defaultChecked) settings[control.name] = option;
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
   * @returns {boolean}
   */
  static #counts({ dataset: { unless, needs } }, settings) {
    const [needed, start = ""] = needs?.split("=") ?? [];
    const isMet = !needed || (isSet(settings[needed]) && String(settings[needed]).startsWith(start));
    return isMet && !(unless && isSet(settings[unless]));
  }

  /** @type {(settings: Settings) => Control[]} */
  #inForce(settings) {
    return this.#controls.filter((control) => isSet(settings[control.name]) && Options.#counts(control, settings));
  }

  #enable() {
    const settings = this.settings();
    for (const control of this.#controls) control.disabled = !Options.#counts(control, settings);
  }

  /**
   * @param {Settings} settings
   * @param {Element | null} [spared] A box that is being typed in.
   */
  show(settings, spared) {
    for (const control of this.#controls) {
      const setting = settings[control.name];
      if (isCheckbox(control)) control.checked = Boolean(setting ?? control.defaultChecked);
      else if (control !== spared && control.value !== (setting ?? "")) control.value = String(setting ?? "");
    }
    this.#enable();
  }

  /**
   * @param {Settings} settings
   * @returns {Request}
   */
  request(settings = this.settings()) {
    return Object.fromEntries(
      this.#inForce(settings).map((control) => [control.name, optionOf(control, settings[control.name])]),
    );
  }

  /**
   * @param {Settings} settings
   * @returns {{name: string, words: string}[]} The options in force, for a person to read.
   */
  described(settings) {
    return this.#inForce(settings).map((control) => {
      const { name, dataset } = control;
      const chosen = control instanceof HTMLSelectElement && [...control.options].find(({ value }) => value === settings[name]);
      const text = chosen ? chosen.text : String(settings[name]);
      const shown = text.length > MOST_CHARACTERS_DESCRIBED && !chosen ? `${text.slice(0, MOST_CHARACTERS_DESCRIBED)}…` : text;
      return { name, words: dataset.says ?? (isCheckbox(control) ? labelOf(control) : `${labelOf(control)}: ${shown}`) };
    });
  }
}
