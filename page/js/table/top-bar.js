import "../../css/parts.css";
import { library } from "../games/this-device.js";
import { fill, h, setText } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { wakeSound } from "./sound.js";

/** @import { Match } from "../games/match.js" */

export function toggleMute() {
  changeSettings({ muted: !settings.muted });
  wakeSound();
}

/** @type {(match: Match, round: number) => string} */
function progressOf({ rules: { limit }, mode }, round) {
  if (round === 0) return t(mode === "replay" ? "bar.deal" : "bar.choose");
  return t(limit ? "bar.round-of" : "bar.round", { round, limit });
}

/** The menu, the game's name, which opens the shelf, the rules and mute. In a replay, the way out. */
export class TopBar {
  #heading = h("h1", { class: "hidden-visually" });
  #name = h("b");
  #detail = h("span", { class: "bar-detail" });
  #news = h("span", { class: "news", hidden: true });
  #mute = h("button", { class: "round", onclick: toggleMute });
  #exitLabel = h("span");
  #drawn = "";
  #menu;
  #exit;
  #rules;

  /** @param {(screen: "menu" | "shelf" | "rules" | "leave-replay") => void} open */
  constructor(open) {
    this.#menu = h("button", { class: "round", onclick: () => open("menu") }, icon("menu"));
    const leave = () => open("leave-replay");
    this.#exit = h("button", { class: "bar-exit", hidden: true, onclick: leave }, icon("back"), this.#exitLabel);
    this.#rules = h("button", { class: "round", onclick: () => open("rules") }, icon("help"));
    const parts = [this.#name, " ", this.#detail, icon("chevron-down"), this.#news];
    const title = h("button", { class: "bar-title", "aria-haspopup": "dialog", onclick: () => open("shelf") }, parts);
    this.element = h("div", { class: "bar" }, this.#heading, this.#exit, this.#menu, title, this.#rules, this.#mute);
  }

  /** Redraws what depends on the language, the settings and the news. */
  restyle() {
    const { hasNews } = library;
    const drawn = [lang, settings.muted, hasNews].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#news.hidden = !hasNews;
    setText(this.#heading, t("app.title"));
    setText(this.#exitLabel, t("bar.leave"));
    fill(this.#news, h("span", { class: "hidden-visually" }, ` ${t("bar.news")}`));
    this.#menu.setAttribute("aria-label", t("menu.title"));
    this.#rules.setAttribute("aria-label", t("rules.title"));
    this.#mute.setAttribute("aria-label", t("bar.mute"));
    this.#mute.setAttribute("aria-pressed", String(settings.muted));
    fill(this.#mute, icon(settings.muted ? "muted" : "sound"));
  }

  /**
   * @param {Match | undefined} match
   * @param {number} [round]
   * @param {{ name?: string, detail?: string }} [words] In place of the rules' name and the round.
   */
  show(match, round = 0, { name, detail } = {}) {
    const isReplay = match?.mode === "replay";
    const game = match ? t(`preset.${match.rules.preset}`) : t("app.title");
    setText(this.#name, isReplay ? t("replay.title") : (name ?? game));
    setText(this.#detail, match ? match.obstacle || (detail ?? progressOf(match, round)) : t("bar.choose"));
    this.element.classList.toggle("troubled", Boolean(match?.obstacle));
    this.element.classList.toggle("replaying", isReplay);
    if (this.#exit.hidden !== isReplay) return;
    this.#exit.hidden = !isReplay;
    this.#rules.hidden = isReplay;
  }
}
