// Everything on a screen but its map.

/** @import { Control, Field, Form, List, Screen, Section, Tap } from "./screen.js" */
import { byId, make, paragraphs, row } from "./dom.js";

/** On a phone, more tools than this fold into a menu. */
const TOOLS_IN_A_ROW = 3;

/**
 * The sections that the player has opened or closed, by title.
 * @type {Map<string, boolean>}
 */
const opened = new Map();

/**
 * @param {Screen} screen
 * @param {Tap} tap
 * @returns {void}
 */
export function showPanel(screen, tap) {
  const hadFocus = ["side", "popup", "marks"].some((id) => byId(id).contains(document.activeElement));
  const isNew = byId("panel").querySelector("h2")?.textContent !== screen.heading || byId("title").textContent !== screen.title;
  document.title = `${screen.title} · Privateer`;
  byId("title").textContent = screen.title;
  byId("subtitle").textContent = screen.subtitle;
  // A screen reader reads this out whenever it is written to.
  const hasNews = byId("news").textContent !== screen.news.join("");
  if (hasNews) byId("news").replaceChildren(...paragraphs(screen.news));

  const heading = make("h2", { tabIndex: -1 }, screen.heading);
  byId("panel").replaceChildren(
    ...(screen.advice ? [...list(screen.advice, tap), make("hr")] : []),
    heading,
    ...paragraphs(screen.text, screen.picks.length > 0 && screen.sections.length > 0 ? "note" : ""),
    ...screen.picks.map((pick, place) => row(pick, tap, place)),
    ...paragraphs(screen.barred, "note"),
    ...(screen.form ? [form(screen.form, tap)] : []),
    ...screen.lists.flatMap((one) => list(one, tap)),
    ...screen.sections.map(section),
    ...(screen.rulebook_html ? [make("article", { innerHTML: screen.rulebook_html })] : []),
  );
  byId("buttons").replaceChildren(...screen.buttons.map((control) => button(control, tap)));
  byId("tools").replaceChildren(...screen.tools.map((control) => button(control, tap)));
  byId("menu").hidden = screen.tools.length <= TOOLS_IN_A_ROW;
  byId("news").scrollTop = byId("news").scrollHeight;
  if (isNew || hasNews || screen.advice) byId("scroller").scrollTop = 0;
  // The button that had the focus is gone, and the keyboard must not have to start again from the top of the page.
  if (hadFocus || document.activeElement === document.body) heading.focus({ preventScroll: true });
}

/**
 * @param {Control} control
 * @param {Tap} tap
 * @returns {HTMLElement}
 */
function button(control, tap) {
  return make("button", { className: control.is_main ? "main" : "", title: control.detail, onclick: () => tap(control) }, control.label);
}

/**
 * @param {List} list
 * @param {Tap} tap
 * @returns {HTMLElement[]}
 */
function list({ title, controls }, tap) {
  return [make("h3", {}, title), ...controls.map((control) => row(control, tap))];
}

/**
 * @param {Section} section
 * @returns {HTMLElement}
 */
function section({ title, lines, is_open }) {
  const details = make("details", { open: opened.get(title) ?? is_open }, make("summary", {}, title), ...paragraphs(lines));
  details.ontoggle = () => opened.set(title, details.open);
  return details;
}

/**
 * @param {Form} form
 * @param {Tap} tap
 * @returns {HTMLElement}
 */
function form({ fields, submit }, tap) {
  const inputs = fields.map(input);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    tap(submit, Object.fromEntries(inputs.map(({ name, value }) => [name, value])));
  };
  const labels = fields.map((field, place) => make("label", {}, field.label, inputs[place] ?? null));
  return make("form", { onsubmit }, ...labels, make("button", { className: submit.is_main ? "main" : "" }, submit.label));
}

/** A field that takes more characters than this gets several lines. */
const ONE_LINE = 200;

/**
 * @param {Field} field
 * @returns {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
function input({ name, value, options, max_length: maxLength }) {
  if (options.length > 0) {
    return make("select", { name }, ...options.map(([id, label]) => make("option", { value: id, selected: id === value }, label)));
  }
  return maxLength > ONE_LINE ? make("textarea", { name, value, maxLength, rows: 10 }) : make("input", { name, value, maxLength });
}

/**
 * @param {Control} control
 * @returns {Promise<boolean>}
 */
export function confirmed(control) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("confirm"));
  byId("confirm-title").textContent = control.label;
  byId("confirm-text").textContent = control.warning;
  byId("confirm-yes").onclick = () => dialog.close("yes");
  byId("confirm-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

addEventListener("click", ({ target }) => {
  const menu = byId("menu");
  menu.ariaExpanded = `${target === menu && menu.ariaExpanded === "false"}`;
});
