// The rules page's illustrations, drawn with cards of the deck in play.
import "../../css/rules.css";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { rankOf } from "../table/ranks.js";
import { miniCard } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */

const SIGNS = { rank: "", sum: "+", difference: "−", product: "×", fraction: "/" };
/** A winning pair and a losing one, with what they make. All are in the smallest deck. */
const SUMS = {
  rank: [],
  sum: ["5H 4S 9", "6D 2C 8"],
  difference: ["6D 2C 4", "5H 4S 1"],
  product: ["5H 4S 20", "6D 2C 12"],
  fraction: ["4S 5H 4/5", "2C 6D 2/6"],
};

/** @type {(kind: string, ...children: (Child | Child[])[]) => HTMLElement} */
const figure = (kind, ...children) => h("div", { class: `figure ${kind}`, "aria-hidden": "true" }, ...children);

/** @param {number} length */
const faceDown = (length) => Array.from({ length }, () => miniCard());

/** @type {(cards: HTMLElement[], label?: number) => HTMLElement} */
const stack = (cards, label) => h("div", { class: "stack" }, cards, label !== undefined && h("b", {}, String(label)));

/** @param {Rules} rules */
export function picturesOf({ deck, down, players, hand, score }) {
  // One card of each rank, lowest first, hearts and spades in turn; then a joker if there is one.
  const ladder = deck.filter((_, i) => i % 8 === 2 || i % 8 === 7 || i === 52);
  const [low, high] = [ladder[1], ladder[ladder.length - 2]];
  const middle = Math.floor(ladder.length / 2);
  const tied = deck.filter((code) => rankOf(code) === rankOf(ladder[middle]));
  const others = [low, ladder[middle], deck[4]].slice(0, players - 1);
  /** @type {(first: string, decider: string, kind: string) => HTMLElement} */
  const army = (first, decider, kind) =>
    h("div", { class: "army" }, miniCard(first), faceDown(down), miniCard(decider, kind));
  /** @type {(example: string, i: number) => HTMLElement} */
  const sum = (example, i) => {
    const [first, second, answer] = example.split(" ");
    const kind = i === 0 ? "won" : "lost";
    const parts = [miniCard(first, kind), SIGNS[score], miniCard(second, kind), "=", h("b", {}, answer)];
    return h("div", { class: "worked" }, parts);
  };
  const piles = Array.from({ length: players }, () => stack(faceDown(3), Math.floor(deck.length / players)));
  const held = ladder.slice(-hand).map((code) => miniCard(code));
  return {
    deal: figure(`for-${players}`, piles),
    flip: figure(
      `for-${players}`,
      miniCard(high, "won"),
      icon("forward"),
      others.map((code) => miniCard(code, "lost")),
    ),
    hand: hand > 0 && figure("hand", held),
    sums: figure("sums", SUMS[score].map(sum)),
    order: figure("ranks", ...ladder.map((code) => miniCard(code))),
    war: figure("battle", army(tied[0], low, "lost"), army(tied[1], high, "won")),
    recycle: figure("", stack(ladder.slice(0, 3).map((code) => miniCard(code))), icon("flip"), stack(faceDown(3))),
  };
}
