// Making elements. Text goes in as text nodes, so nothing that a user wrote can become markup.

/** @import { Control, Tap } from "./screen.js" */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | null | false)} children Those that are empty are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string[]} lines
 * @param {string} className
 * @returns {HTMLElement[]}
 */
export function paragraphs(lines, className = "") {
  return lines.filter(Boolean).map((line) => make("p", { className }, line));
}

/**
 * A wide button with a control's cost and odds.
 * @param {Control} control
 * @param {Tap} tap
 * @param {number} [pick] Its place among the picks, if it is one.
 * @returns {HTMLElement}
 */
export function row(control, tap, pick) {
  const button = make(
    "button",
    { className: control.is_main ? "row main" : "row", onclick: () => tap(control) },
    pick !== undefined && make("b", {}, `${pick + 1}`),
    make("span", {}, control.label, control.detail && make("small", {}, control.detail)),
    control.chance && make("em", {}, control.chance),
  );
  return pick === undefined ? button : standFor(button, [pick]);
}

/**
 * Makes an element light up with all the others that stand for one of these picks.
 * @template {HTMLElement | SVGElement} Element
 * @param {Element} element
 * @param {number[]} picks
 * @returns {Element}
 */
export function standFor(element, picks) {
  element.dataset.picks = picks.join(" ");
  const light = (/** @type {boolean} */ isLit) => {
    for (const other of document.querySelectorAll(picks.map((pick) => `[data-picks~="${pick}"]`).join())) {
      other.classList.toggle("lit", isLit);
    }
  };
  for (const event of ["pointerenter", "focus"]) element.addEventListener(event, () => light(true));
  for (const event of ["pointerleave", "blur"]) element.addEventListener(event, () => light(false));
  return element;
}
