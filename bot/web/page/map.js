// The map, and all that can be tapped on it.

/** @import { Area, Ask, Control, Mark, Place, Screen, Spot, Tap } from "./screen.js" */
import { Camera, distance } from "./camera.js";
import { byId, make, paragraphs, row, standFor } from "./dom.js";
import { overlay } from "./overlay.js";

/** Marks that are closer than this on the screen become one, which asks which is meant. */
const APART_PIXELS = 30;

/** @type {{ screen: Screen, tap: Tap } | null} */
let shown = null;
let picture = { digest: "", image: new Image() };
/** The scale that the marks were gathered for. */
let markedScale = 0;
const camera = new Camera(byId("map"), onMove);

/** @returns {string} */
export function pictureDigest() {
  return picture.digest;
}

/**
 * @param {Screen} screen
 * @param {Tap} tap
 * @param {(ask: Ask, value: string) => void} slide
 * @returns {Promise<void>}
 */
export async function showMap(screen, tap, slide) {
  const { map, slider } = screen;
  if (map?.png) {
    const image = make("img", { src: `data:image/png;base64,${map.png}` });
    await image.decode();
    picture = { digest: map.digest, image };
  }
  byId("popup").hidden = true;
  byId("board").hidden = !map;
  shown = map && { screen, tap };
  if (!map) return;

  const { outlines } = map;
  picture.image.alt = map.alt;
  byId("banner").textContent = screen.banner;
  byId("key").textContent = outlines?.reach?.meaning ?? "";
  document.body.style.setProperty("--danger", outlines?.reach?.colour ?? "");
  document.body.style.setProperty("--side", outlines?.colour ?? "");
  byId("sheet").replaceChildren(picture.image, ...(outlines ? [overlay(outlines)] : []), ...map.places.map(placeButton));

  const range = /** @type {HTMLInputElement} */ (byId("slider"));
  // A slider that is on show may have moved on since this screen was asked for.
  if (slider && range.hidden) Object.assign(range, { max: slider.max, value: slider.value });
  Object.assign(range, { hidden: !slider, oninput: () => slide(slider?.ask, range.value) });

  /** @type {Area} */
  const whole = [0, 0, picture.image.naturalWidth, picture.image.naturalHeight];
  markedScale = 0;
  camera.show(whole, outlines?.focus ?? whole, outlines?.marks.flatMap((mark) => (mark ? [mark.place] : [])) ?? []);
}

/**
 * A tap on a piece that can act picks it. Any other place tells of itself, and offers what is there.
 * @param {Place} place
 * @returns {HTMLElement}
 */
function placeButton({ name, area: [left, top, width, height], details, pieces, picks }) {
  const kind = picks.length > 0 ? "goal" : pieces.length > 0 ? "piece" : "";
  const onclick = () => {
    if (pieces[0] && pieces.length === 1 && picks.length === 0) shown?.tap(pieces[0]);
    else openPopup([left + width / 2, top + height / 2], name, picks, pieces, details);
  };
  // The panel has all of these in order, so the keyboard does not stop at each.
  const button = make("button", { className: `place ${kind}`, tabIndex: -1, ariaLabel: name, title: details.join("\n"), onclick });
  Object.assign(button.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  return button;
}

/** @returns {void} */
function onMove() {
  const [{ scale, offset }, sheet] = [camera, byId("sheet")];
  sheet.style.transform = `translate(${offset[0]}px, ${offset[1]}px) scale(${scale})`;
  sheet.style.setProperty("--scale", `${scale}`);
  Object.assign(byId("marks").style, { position: "absolute", left: `${offset[0]}px`, top: `${offset[1]}px` });
  if (scale !== markedScale) byId("marks").replaceChildren(...markButtons("target"), ...markButtons("place"));
  markedScale = scale;
}

/**
 * @param {"place" | "target"} kind
 * @returns {HTMLElement[]}
 */
function markButtons(kind) {
  /** @type {{ spot: Spot, picks: number[] }[]} */
  const groups = [];
  shown?.screen.map?.outlines?.marks.forEach((mark, pick) => {
    const spot = kind === "place" && mark ? numberSpot(mark) : mark?.target;
    if (!spot) return;
    const near = groups.find((group) => distance(group.spot, spot) * camera.scale < APART_PIXELS);
    if (near) near.picks.push(pick);
    else groups.push({ spot, picks: [pick] });
  });
  return groups.map(({ spot, picks }) => markButton(kind, spot, picks));
}

/**
 * @param {Mark} mark
 * @returns {Spot}
 */
function numberSpot({ place, name_end }) {
  return name_end ? [name_end[0] + 11 / camera.scale, name_end[1]] : place;
}

/**
 * @param {"place" | "target"} kind
 * @param {Spot} spot
 * @param {number[]} picks
 * @returns {HTMLElement}
 */
function markButton(kind, spot, picks) {
  const [first = 0, outlines] = [picks[0], shown?.screen.map?.outlines];
  const controls = picks.flatMap((pick) => shown?.screen.picks[pick] ?? []);
  const only = controls.length === 1 ? controls[0] : undefined;
  const words = controls.map(({ label, detail }) => `${label}. ${detail}`).join("\n");
  const onclick = () => (only ? shown?.tap(only) : openPopup(spot, "Which order?", picks, [], []));
  const tag = only ? only.chance : kind === "place" && `+${picks.length - 1}`;
  const properties = { className: kind === "target" ? "target" : "", tabIndex: -1, ariaLabel: words, title: words, onclick };
  const button = make("button", properties, kind === "place" && `${first + 1}`, tag && make("small", {}, tag));
  const facing = only && kind === "place" ? outlines?.marks[first]?.facing : null;
  button.classList.toggle("faces", typeof facing === "number");
  button.style.setProperty("--facing", `${facing}deg`);
  // A mark on the piece itself steps aside, so as not to hide it.
  const aside = kind === "place" && outlines?.piece && holds(outlines.piece, spot) ? 17 : 0;
  Object.assign(button.style, { left: `${spot[0] * camera.scale - aside}px`, top: `${spot[1] * camera.scale + aside}px` });
  return standFor(button, picks);
}

/**
 * @param {Area} area
 * @param {Spot} spot
 * @returns {boolean}
 */
function holds([left, top, width, height], [x, y]) {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

/**
 * @param {Spot} spot
 * @param {string} title
 * @param {number[]} picks
 * @param {Control[]} pieces
 * @param {string[]} details
 * @returns {void}
 */
function openPopup(spot, title, picks, pieces, details) {
  if (!shown) return;
  const [{ screen, tap }, popup] = [shown, byId("popup")];
  const heading = make("h2", { id: "popup-title", tabIndex: -1 }, title);
  popup.replaceChildren(
    make("button", { className: "close", ariaLabel: "Close", onclick: () => (popup.hidden = true) }, "✕"),
    heading,
    ...picks.flatMap((pick) => (screen.picks[pick] ? [row(screen.picks[pick], tap, pick)] : [])),
    ...(picks.length > 0 && pieces.length > 0 ? [make("h3", {}, "Or give orders to")] : []),
    ...pieces.map((piece) => row(piece, tap)),
    ...paragraphs(details),
  );
  popup.hidden = false;
  const [[x, y], board] = [camera.toScreen(spot), byId("board").getBoundingClientRect()];
  const left = Math.max(8, Math.min(x - popup.offsetWidth / 2, board.width - popup.offsetWidth - 8));
  const top = Math.max(8, Math.min(y + byId("map").offsetTop + 24, innerHeight - board.top - popup.offsetHeight - 8));
  Object.assign(popup.style, { left: `${left}px`, top: `${top}px` });
  heading.focus();
}

byId("zoom-in").onclick = () => camera.zoom(1.4);
byId("zoom-out").onclick = () => camera.zoom(1 / 1.4);
byId("map").addEventListener("pointerdown", () => (byId("popup").hidden = true));
addEventListener("keydown", (event) => event.key === "Escape" && (byId("popup").hidden = true));
