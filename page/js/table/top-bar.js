import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { wakeSound } from "./sound.js";

/** @import { Match } from "../games/match.js" */

/** @param {string} fingerprint */
export const shortFingerprint = (fingerprint) => `${fingerprint.slice(0, 4)} ${fingerprint.slice(4, 8)}`;

export function toggleMute() {
  changeSettings({ muted: !settings.muted });
  wakeSound();
}

/** The menu, the round with the deal's fingerprint, the rules and mute. */
export class TopBar {
  #heading = h("h1", { class: "hidden-visually" });
  #round = h("b");
  #detail = h("span");
  #purpose = h("span", { class: "hidden-visually" });
  #mute = h("button", { class: "round", onclick: toggleMute });
  #menu;
  #rules;

  /** @param {(screen: "menu" | "rules" | "fairness") => void} open */
  constructor(open) {
    this.#menu = h("button", { class: "round", onclick: () => open("menu") }, icon("menu"));
    this.#rules = h("button", { class: "round", onclick: () => open("rules") }, icon("help"));
    const seal = h("span", { class: "seal" }, icon("lock"), this.#detail);
    const title = h(
      "button",
      { class: "bar-title", onclick: () => open("fairness") },
      this.#round,
      " ",
      seal,
      this.#purpose,
    );
    this.element = h("div", { class: "bar" }, this.#heading, this.#menu, title, this.#rules, this.#mute);
  }

  /** Redraws what depends on the language and the settings. */
  restyle() {
    setText(this.#heading, t("app.title"));
    setText(this.#purpose, ` ${t("fair.title")}`);
    this.#menu.ariaLabel = t("menu.title");
    this.#rules.ariaLabel = t("rules.title");
    this.#mute.ariaLabel = t("bar.mute");
    this.#mute.ariaPressed = String(settings.muted);
    fill(this.#mute, icon(settings.muted ? "muted" : "sound"));
  }

  /** @param {Match | undefined} match */
  show(match, round = 0) {
    const limit = match?.rules.limit ?? 0;
    setText(this.#round, round === 0 ? t("app.title") : t(limit ? "bar.round-of" : "bar.round", { round, limit }));
    setText(this.#detail, match ? match.obstacle || shortFingerprint(match.fingerprint) : "…");
    this.element.classList.toggle("troubled", Boolean(match?.obstacle));
  }
}
