// The lines that are drawn over the picture: the enemy's reach, the chosen piece, and the way to each pick.

/** @import { Area, Mark, Outlines } from "./screen.js" */
import { standFor } from "./dom.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...SVGElement} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {Outlines} outlines
 * @returns {SVGElement}
 */
export function overlay({ whole, reach, piece, marks, keep_clear }) {
  const svg = shape("svg", { width: whole[2], height: whole[3], "aria-hidden": "true" });
  if (reach) {
    const stripe = shape("path", { d: "M0 0h3v14h-3z", fill: reach.colour });
    const pattern = { id: "hatch", width: 14, height: 14, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
    svg.append(shape("pattern", pattern, stripe), shape("path", { d: reach.outline, fill: "url(#hatch)", opacity: 0.4 }));
  }
  const holes = keep_clear.map((area) => patch(area, "black"));
  const mask = shape("mask", { id: "clear", maskUnits: "userSpaceOnUse" }, patch(whole, "white"), ...holes);
  const ways = marks.flatMap((mark, pick) => (mark ? [standFor(way(mark), [pick])] : []));
  svg.append(mask, shape("g", { mask: "url(#clear)" }, ...ways));
  if (piece) {
    const ring = { x: piece[0] - 6, y: piece[1] - 6, width: piece[2] + 12, height: piece[3] + 12, rx: 22 };
    svg.append(shape("rect", { ...ring, class: "edge" }), shape("rect", { ...ring, class: "ring" }));
  }
  return svg;
}

/**
 * @param {Mark} mark
 * @returns {SVGElement}
 */
function way({ path, place, target }) {
  const points = path.join(" ");
  const lines = [shape("polyline", { points, class: "edge" }), shape("polyline", { points, class: "way" })];
  return shape("g", {}, ...lines, ...(target ? [shape("polyline", { points: `${place} ${target}`, class: "shot" })] : []));
}

/**
 * @param {Area} area
 * @param {string} fill
 * @returns {SVGElement}
 */
function patch([x, y, width, height], fill) {
  return shape("path", { d: `M${x} ${y}h${width}v${height}h${-width}z`, fill });
}
