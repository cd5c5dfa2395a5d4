// Markup helpers. Pictures repeat inline under a strict CSP, so they use no ids, styles or text.
import { EDGE, INK, PAPER } from "./palette.js";

/** @type {(n: number) => number} */
export const round = (n) => Math.round(n * 10) / 10;

/** @type {(count: number, draw: (i: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** A filled path, outlined when inside `inked`. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** A filled path that is never outlined. @type {(d: string, fill: string) => string} */
export const flat = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 2.2) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline: a staff, a stem or a limb. @type {(d: string, colour: string, width: number) => string} */
export const rod = (d, colour, width) => line(d, INK, width + 4.4) + line(d, colour, width);

/** @type {(...parts: string[]) => string} */
export const inked = (...parts) => `<g stroke="${INK}" stroke-width="2.2">${parts.join("")}</g>`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(x: number, y: number, ...parts: string[]) => string} */
export const at = (x, y, ...parts) => group(`translate(${x} ${y})`, ...parts);

/** The parts and their reflection in x = 0. @type {(...parts: string[]) => string} */
export const mirrored = (...parts) => parts.join("") + group("scale(-1 1)", ...parts);

/** The parts and their half turn about the card's centre. @type {(...parts: string[]) => string} */
export const bothEnds = (...parts) => parts.join("") + group("rotate(180 125 175)", ...parts);

/** Path data for a circle, so that many share one element. @type {(x: number, y: number, r: number) => string} */
export const disc = (x, y, r) => `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** Path data for an ellipse. @type {(x: number, y: number, rx: number, ry: number) => string} */
export const oval = (x, y, rx, ry) =>
  `M${round(x - rx)} ${round(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** Path data for a rounded rectangle. @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export const box = (x, y, width, height, r) => {
  const corner = `a${r} ${r} 0 0 1`;
  return `M${x + r} ${y}H${x + width - r}${corner} ${r} ${r}V${y + height - r}${corner} ${-r} ${r}H${x + r}${corner} ${-r} ${-r}V${y + r}${corner} ${r} ${-r}Z`;
};

/** @type {(opacity: number, ...parts: string[]) => string} */
export const faded = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join("")}</g>`;

/** The point `turns` of a circle clockwise from straight up. @type {(r: number, turns: number) => [number, number]} */
export const polar = (r, turns) => [
  round(r * Math.sin(turns * 2 * Math.PI)),
  round(-r * Math.cos(turns * 2 * Math.PI)),
];

/** Path data for a ring of beads round the origin. @type {(count: number, ring: number, r: number) => string} */
export const beads = (count, ring, r) => times(count, (i) => disc(...polar(ring, i / count), r));

/** Path data for a star. @type {(x: number, y: number, points: number, outer: number, inner: number) => string} */
export const star = (x, y, points, outer, inner) =>
  `${times(2 * points, (i) => {
    const [dx, dy] = polar(i % 2 ? inner : outer, i / points / 2);
    return `${i ? "L" : "M"}${round(x + dx)} ${round(y + dy)}`;
  })}Z`;

/** Path data for a leaf from its stalk to its tip. @type {(x: number, y: number, dx: number, dy: number) => string} */
export const leaf = (x, y, dx, dy) => {
  const [cx, cy] = [round(dx / 2 + dy * 0.42), round(dy / 2 - dx * 0.42)];
  return `M${round(x)} ${round(y)}q${cx} ${cy} ${dx} ${dy}q${-cx} ${-cy} ${-dx} ${-dy}Z`;
};

/**
 * Path data for a ring of leaves that point away from the origin, turned by `offset` of the step between two.
 * @type {(count: number, from: number, length: number, offset?: number) => string}
 */
export const petals = (count, from, length, offset = 0) =>
  times(count, (i) => leaf(...polar(from, (i + offset) / count), ...polar(length, (i + offset) / count)));

/** A rounded rectangle `inset` from the card's edge. @type {(inset: number, radius: number, paint: string) => string} */
export const plate = (inset, radius, paint) =>
  `<rect x="${inset}" y="${inset}" width="${250 - 2 * inset}" height="${350 - 2 * inset}" rx="${radius}" ${paint}/>`;

/** @type {(viewBox: string, body: string) => string} */
export const picture = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;

/** @type {(body: string) => string} */
export const card = (body) =>
  picture("0 0 250 350", plate(0.75, 17.25, `fill="${PAPER}" stroke="${EDGE}" stroke-width="1.5"`) + body);
