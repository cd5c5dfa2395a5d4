import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { back, face } from "./card-art.js";

/** @import { Motion } from "./motion.js" */

/** @param {string} kind */
function makePile(kind) {
  const parts = { top: h("div", { class: "pile-top" }), count: h("b", { class: "pile-count" }), label: h("span") };
  return {
    ...parts,
    element: h("div", { class: `pile ${kind}`, "aria-hidden": "true" }, parts.top, parts.count, parts.label),
  };
}

/** One player's corner: the two piles, the name and count, and the Flip button. */
export class Panel {
  draw = makePile("draw");
  captured = makePile("captured");
  button = h("button", { class: "flip" });
  #gain = h("b", { class: "pile-gain" });
  #name = h("bdi", { class: "name" });
  #total = h("b", { class: "total", "aria-hidden": "true" });
  #spoken = h("span", { class: "hidden-visually" });
  #aside = h("span", { class: "aside" });
  #reaction = h("span", { class: "bubble reaction" });
  #buttonLabel = h("span");
  /** @type {string | undefined} */
  #topCaptured;

  /** @param {"near" | "far"} side */
  constructor(side) {
    this.captured.element.append(this.#gain);
    fill(this.button, icon("flip"), icon("check"), this.#buttonLabel);
    const who = h("div", { class: "who" }, this.#name, this.#total, this.#spoken, this.#aside);
    const piles = h("div", { class: "piles" }, this.draw.element, this.captured.element);
    this.element = h("div", { class: `panel ${side}` }, piles, who, this.button, this.#reaction);
  }

  /** Redraws what depends on the language or the deck's look. */
  restyle() {
    setText(this.draw.label, t("pile.draw"));
    setText(this.captured.label, t("pile.captured"));
    fill(this.draw.top, back());
    fill(this.captured.top, this.#topCaptured ? face(this.#topCaptured) : back());
  }

  /** @param {string | undefined} code The card to lie on top of the captured pile. */
  setTopCaptured(code) {
    if (code !== this.#topCaptured) fill(this.captured.top, code ? face(code) : back());
    this.#topCaptured = code;
  }

  /**
   * @param {Piles} piles
   * @param {Motion} motion
   */
  showPiles({ draw, captured, gain, total }, motion) {
    for (const [pile, count] of /** @type {const} */ ([
      [this.draw, draw],
      [this.captured, captured],
    ])) {
      setText(pile.count, count);
      pile.element.dataset.depth = String(Math.min(Math.ceil(count / 9), 3));
    }
    setText(this.#gain, gain ? `+${gain}` : "");
    setText(this.#spoken, t("pile.spoken", { total: t("count.cards", { n: total }), draw, captured: captured + gain }));
    if (total > Number(this.#total.textContent)) {
      motion.animate(this.#total, [{ transform: "scale(1.3)" }, { transform: "none" }], { ms: 280 });
    }
    setText(this.#total, total);
  }

  /** @param {{ name: string, aside: string, button: string | undefined, spokenButton?: string, waiting: boolean, idle?: boolean }} player */
  showPlayer({ name, aside, button, spokenButton, waiting, idle = false }) {
    setText(this.#name, name);
    setText(this.#aside, aside);
    setText(this.#buttonLabel, button ?? "");
    this.button.hidden = button === undefined;
    this.button.ariaLabel = spokenButton ?? null;
    this.button.ariaDisabled = idle ? "true" : null;
    this.button.classList.toggle("waiting", waiting);
  }

  /** @param {string} text What the player says; empty to clear it. */
  react(text) {
    setText(this.#reaction, text);
  }
}
