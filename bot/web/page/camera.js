// Which part of the picture is in view, and the drags, pinches, wheels and keys that change it.

/** @import { Area, Spot } from "./screen.js" */

const MAX_SCALE = 1.6;
/** At this scale a whole map can be read, so there is no need to close in. */
const READABLE_SCALE = 0.45;
/** Closing in stops here, so that a large screen shows what lies around the choices too. */
const CLOSE_SCALE = 0.62;
/** A press that moves further than this is a drag, and no tap. */
const DRAG_PIXELS = 7;
/** @type {Record<string, Spot | undefined>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

export class Camera {
  scale = 1;
  /** @type {Spot} */
  offset = [0, 0];
  /** @type {Area} */
  #whole = [0, 0, 1, 1];
  /** @type {Area} */
  #focus = [0, 0, 1, 1];
  /** Whether the player has chosen the view. */
  #isOwn = false;
  /** @type {Map<number, Spot>} */
  #pointers = new Map();
  #dragged = 0;
  #frame;
  #onMove;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} onMove
   */
  constructor(frame, onMove) {
    this.#frame = frame;
    this.#onMove = onMove;
    frame.addEventListener("pointerdown", (event) => {
      if (this.#pointers.size === 0) this.#dragged = 0;
      this.#pointers.set(event.pointerId, this.#spotOf(event));
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => event.detail > 0 && this.#dragged > DRAG_PIXELS && event.stopPropagation(), true);
    const onWheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.#spotOf(event));
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
    frame.addEventListener("keydown", (event) => {
      const [step, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
      if (event.ctrlKey || event.metaKey || !(step || factor)) return;
      event.preventDefault();
      this.zoom(factor ?? 1, undefined, step);
    });
    new ResizeObserver(() => (this.#isOwn ? this.#settle() : this.#fit())).observe(frame);
  }

  /**
   * Shows a picture. A view that the player chose is kept while it holds all that is `needed`.
   * @param {Area} whole
   * @param {Area} focus
   * @param {Spot[]} needed
   * @returns {void}
   */
  show(whole, focus, needed) {
    const isInView = (/** @type {Spot} */ spot) => {
      const [x, y] = this.toScreen(spot);
      return x > 0 && y > 0 && x < this.#frame.clientWidth && y < this.#frame.clientHeight;
    };
    this.#isOwn &&= whole.join() === this.#whole.join() && needed.every(isInView);
    [this.#whole, this.#focus] = [whole, focus];
    if (this.#isOwn) this.#settle();
    else this.#fit();
  }

  /**
   * @param {Spot} spot
   * @returns {Spot}
   */
  toScreen([x, y]) {
    return [x * this.scale + this.offset[0], y * this.scale + this.offset[1]];
  }

  /**
   * @param {number} factor
   * @param {Spot} [about] The spot on the screen that stays put.
   * @param {Spot} [shift]
   * @returns {void}
   */
  zoom(factor, [x, y] = [this.#frame.clientWidth / 2, this.#frame.clientHeight / 2], [right, down] = [0, 0]) {
    const scale = Math.max(Math.min(this.scale * factor, MAX_SCALE), this.#scaleFor(this.#whole));
    const growth = scale / this.scale;
    this.offset = [x - (x - this.offset[0]) * growth + right, y - (y - this.offset[1]) * growth + down];
    this.scale = scale;
    this.#isOwn = true;
    this.#settle();
  }

  /**
   * @param {Area} area
   * @returns {number}
   */
  #scaleFor([, , width, height]) {
    return Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height, 1) || 1;
  }

  /** @returns {void} */
  #fit() {
    const area = this.#scaleFor(this.#whole) >= READABLE_SCALE ? this.#whole : this.#focus;
    const [left, top, width, height] = area;
    this.scale = area === this.#whole ? this.#scaleFor(area) : Math.min(this.#scaleFor(area), CLOSE_SCALE);
    const [x, y] = [(left + width / 2) * this.scale, (top + height / 2) * this.scale];
    this.offset = [this.#frame.clientWidth / 2 - x, this.#frame.clientHeight / 2 - y];
    this.#settle();
  }

  /**
   * Keeps the picture in its frame, and in the middle where it is the smaller.
   * @returns {void}
   */
  #settle() {
    const within = (/** @type {number} */ offset, /** @type {number} */ spare) =>
      spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, offset));
    this.offset = [
      within(this.offset[0], this.#frame.clientWidth - this.#whole[2] * this.scale),
      within(this.offset[1], this.#frame.clientHeight - this.#whole[3] * this.scale),
    ];
    this.#onMove();
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#spotOf(event)];
    if (!from) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, to);
    this.#dragged += distance(from, to);
    if (this.#dragged <= DRAG_PIXELS) return;
    if (other) this.zoom(distance(to, other) / Math.max(distance(from, other), 1), other);
    else this.zoom(1, to, [to[0] - from[0], to[1] - from[1]]);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  #spotOf(event) {
    const { left, top } = this.#frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
}

/**
 * @param {Spot} one
 * @param {Spot} other
 * @returns {number}
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
