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
 * @returns {HTMLButtonElement}
 */
export function button(label, action) {
  const made = element("button", "", label);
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
 * Offers each example as a button, and opens the first.
 * @template {{name: string}} Example
 * @param {HTMLElement} panel
 * @param {Example[]} examples
 * @param {(example: Example) => void} open
 */
export function offer(panel, examples, open) {
  const buttons = examples.map((example) => button(example.name, () => open(example)));
  find(panel, ".examples", HTMLElement).append(element("span", "", "Try"), ...buttons);
  buttons[0].click();
}

/**
 * @param {number | string} count
 * @param {string} noun
 * @returns {string}
 */
export function many(count, noun) {
  return `${BigInt(count).toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
