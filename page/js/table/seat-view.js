import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { catchUp, putOff } from "./backlog.js";
import { back, face } from "./card-art.js";
import { Portrait } from "./portrait.js";
import { Speech } from "./speech.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Motion } from "./motion.js" */
/** @typedef {{ label: string, spoken?: string, icon: IconName, key?: string, state?: "waiting" | "idle" }} Button */

const SMALLEST_NAME = 0.74;
/** A place taller than this for its width has its piles in a row, not a column. */
const TALL = 1.3;
/** In a line, a column of piles would stand between two players, so it is for low screens only. */
const LOW_PX = 220;
const SMALLEST_LABELLED_PILE = 31;

/** @param {string} kind */
function makePile(kind) {
  const parts = { top: h("div", { class: "pile-top" }), count: h("b", { class: "pile-count" }), label: h("span") };
  return { ...parts, element: h("div", { class: `pile ${kind}` }, parts.top, parts.count, parts.label) };
}

/** One player: a panel with the face, name, count and Flip button, and a place on the felt with the piles. */
export class SeatView {
  draw = makePile("draw");
  captured = makePile("captured");
  piles = h("div", { class: "piles", "aria-hidden": "true" }, this.draw.element, this.captured.element);
  zone = h("div", { class: "zone" });
  button = h("button", { class: "flip", "data-drum": true });
  portrait = new Portrait();
  speech = new Speech();
  #perch = h("div", { class: "perch" });
  #gain = h("b", { class: "pile-gain" });
  #name = h("bdi", { class: "name" });
  #total = h("b", { class: "total", "aria-hidden": "true" });
  #spoken = h("span", { class: "hidden-visually" });
  #aside = h("span", { class: "aside" });
  #out = h("b", { class: "out-sign" });
  #drawnButton = "";
  /** @type {string | undefined} */
  #topCaptured;

  /** @param {number} colour */
  constructor(colour) {
    this.captured.element.append(this.#gain);
    const badges = [h("i", { class: "badge-war" }, icon("flame")), h("i", { class: "badge-won" }, icon("crown"))];
    const head = h("div", { class: "head" }, this.portrait.element, badges);
    const who = h("div", { class: "who" }, this.#name, this.#total, this.#spoken, this.#aside);
    this.panel = h("div", { class: `panel seat-${colour}` }, this.button, head, who, this.speech.element);
    this.place = h("div", { class: `place seat-${colour}` }, this.piles, this.zone, this.#out, this.#perch);
  }

  /** @param {Record<string, boolean>} traits Classes for the panel and the place alike. */
  set(traits) {
    for (const [name, isOn] of Object.entries(traits))
      for (const element of [this.panel, this.place]) element.classList.toggle(name, isOn);
  }

  /** Redraws what depends on the language or the deck's look. */
  restyle() {
    setText(this.draw.label, t("pile.draw"));
    setText(this.captured.label, t("pile.captured"));
    setText(this.#out, t("seat.out"));
    fill(this.draw.top, back());
    fill(this.captured.top, this.#topCaptured ? face(this.#topCaptured) : back());
  }

  /**
   * Sizes the piles and the name for the room that the screen gives them.
   * @param {{ mayLabel: boolean, isInLine: boolean }} table
   */
  fit({ mayLabel, isInLine }) {
    const { clientWidth: width, clientHeight: height } = this.place;
    // Speech from a shared bench across the table falls on the piles, and so not on a card.
    const isUnderSpeech = !isInLine && this.place.matches(".far.compact:not(.turned)");
    const isTall = isUnderSpeech || height > (isInLine ? LOW_PX : width * TALL);
    const pile = Math.max(20, Math.min(76, width * (isTall ? 0.27 : 0.16), height * (isTall ? 0.12 : 0.24)));
    this.place.classList.toggle("tall", isTall);
    this.place.classList.toggle("labelled-piles", mayLabel && pile >= SMALLEST_LABELLED_PILE);
    this.place.style.setProperty("--pile", `${Math.floor(pile)}px`);
    this.#fitName();
  }

  #fitName() {
    this.#name.style.removeProperty("--squeeze");
    const { clientWidth, scrollWidth } = this.#name;
    if (scrollWidth > clientWidth)
      this.#name.style.setProperty("--squeeze", String(Math.max(SMALLEST_NAME, (clientWidth - 2) / scrollWidth)));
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
      const depth = String(Math.min(Math.ceil(count / 9), 3));
      if (pile.element.dataset.depth !== depth) pile.element.dataset.depth = depth;
    }
    setText(this.#gain, gain ? `+${gain}` : "");
    setText(this.#spoken, t("pile.spoken", { total: t("count.cards", { n: total }), draw, captured: captured + gain }));
    if (total > Number(this.#total.textContent)) {
      motion.animate(this.#total, [{ transform: "scale(1.3)" }, { transform: "none" }], { ms: 280 });
    }
    setText(this.#total, total);
  }

  /** @param {{ name: string, face: string, aside: string, button: Button | undefined }} player */
  showPlayer({ name, face: faceId, aside, button }) {
    this.portrait.show(faceId);
    setText(this.#aside, aside);
    const drawn = JSON.stringify(button ?? null);
    const isNewShape = this.#name.textContent !== name || this.button.hidden !== !button;
    if (drawn !== this.#drawnButton) this.#drawButton(button);
    this.#drawnButton = drawn;
    setText(this.#name, name);
    if (isNewShape) this.#fitName();
  }

  /** @param {Button | undefined} button */
  #drawButton(button) {
    this.button.hidden = !button;
    this.panel.classList.toggle("buttonless", !button);
    this.panel.classList.toggle("unlit", Boolean(button?.state));
    if (!button) return;
    const key = button.key && h("kbd", { "aria-hidden": "true" }, button.key);
    fill(this.button, icon(button.state === "waiting" ? "check" : button.icon), h("span", {}, button.label), key);
    this.button.setAttribute("aria-label", button.spoken ?? button.label);
    this.button.setAttribute("aria-disabled", String(button.state === "idle"));
    this.button.classList.toggle("waiting", button.state === "waiting");
  }

  /** @param {Parameters<typeof import("./ribbon.js").markMoment>[1]} moment */
  async mark(moment) {
    const ribbon = await import("./ribbon.js").catch(() => undefined);
    putOff(() => ribbon?.markMoment(this.#perch, moment));
  }

  /** Takes away whatever was said or marked in passing. */
  hush() {
    catchUp();
    this.speech.clear();
    fill(this.#perch);
  }
}
