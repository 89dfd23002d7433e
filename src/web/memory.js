/** What the page remembers beside the games: its forms while the browser's tab is open, and the language for good. */

/** @import { Options } from "./options.js" */

import { find } from "./dom.js";

/**
 * A browser may forbid storage, or have no room in it. Then nothing is remembered.
 * @template Result
 * @param {() => Result} use
 * @returns {Result | undefined}
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Fills the form in as it was before a reload, with its unfolded parts.
 * @param {Options} options
 * @param {string} key
 */
export function remember(options, key) {
  const { form } = options;
  const folds = [form.closest("details"), ...form.querySelectorAll("details")].filter((fold) => fold !== null);
  const kept = ifAllowed(() => JSON.parse(sessionStorage.getItem(`loshu ${key}`) ?? "null"));
  if (kept?.settings) options.show(kept.settings);
  folds.forEach((fold, index) => (fold.open = Boolean(kept?.open?.[index])));
  addEventListener("pagehide", () => {
    const state = { settings: options.settings(), open: folds.map(({ open }) => open) };
    ifAllowed(() => sessionStorage.setItem(`loshu ${key}`, JSON.stringify(state)));
  });
}

const menu = find(document, "#language", HTMLSelectElement);

/** @returns {string} That of hints, rules and worksheets. */
export function language() {
  return menu.value;
}

/** @param {() => void} onChange It starts as the first of the browser's languages that the service speaks. */
export function followLanguage(onChange) {
  const wanted = [
    ifAllowed(() => localStorage.getItem("loshu language")),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  menu.value = wanted.find((code) => [...menu.options].some(({ value }) => value === code)) ?? "en";
  menu.addEventListener("change", () => {
    ifAllowed(() => localStorage.setItem("loshu language", menu.value));
    onChange();
  });
}
