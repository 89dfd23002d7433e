/** Small helpers for the page. Text only ever enters it as text nodes. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {string} className
 * @returns {HTMLButtonElement}
 */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/**
 * @template {Element} Kind
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {() => void} action
 * @returns {HTMLButtonElement}
 */
export function onClick(parent, selector, action) {
  const found = find(parent, selector, HTMLButtonElement);
  found.addEventListener("click", action);
  return found;
}

/**
 * @param {...(Node | string)} children
 * @returns {HTMLElement} A row of buttons or tags.
 */
export function choices(...children) {
  return element("div", "choices", ...children);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function shape(tag, className, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {string[]} names
 * @returns {Record<string, Value>}
 */
export function without(record, names) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/**
 * @param {Record<string, unknown>} record
 * @param {string[]} names
 * @returns {Record<string, unknown>}
 */
export function only(record, names) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));
}

/**
 * @param {HTMLElement} source Its text goes to the clipboard. Over plain HTTP there is none, and selecting it has to do.
 * @param {HTMLElement} control It says for a moment what came of it.
 */
export async function copy(source, control) {
  getSelection()?.selectAllChildren(source);
  const copied = navigator.clipboard?.writeText(source.textContent ?? "");
  control.textContent = (await copied?.then(() => "Copied").catch(() => null)) ?? "Selected";
  setTimeout(() => (control.textContent = "Copy"), 1500);
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number | string} count
 * @param {string} noun
 * @returns {string}
 */
export function many(count, noun) {
  return `${BigInt(count).toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/**
 * @param {(number | string)[]} items
 * @returns {string} Such as "1, 2 and 3".
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}
