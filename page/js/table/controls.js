import { DealtMatch } from "../games/dealt.js";
import { fill, h } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, SPEEDS, settings } from "../storage/settings.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Director } from "./director.js" */

/** "Finish now" lies under Flip, so a tap on it this soon after a flip may be a slip of the finger. */
const SLIP_MS = 700;

export const speedLabel = (speed = settings.speed) => `${speed === 0.5 ? "½" : speed}×`;

export function nextSpeed() {
  changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(settings.speed) + 1) % SPEEDS.length] });
}

/** The row under the table: autoplay, speed, and ways to skip ahead or to step through a replay. */
export class Controls {
  element = h("div", { class: "controls" });
  #auto = h("button", { class: "tool" });
  #speed = h("button", { class: "tool", onclick: nextSpeed });
  #scrubber = h("input", { type: "range", min: 0, class: "scrubber" });
  /** @type {Director | undefined} */
  #director;
  #drawn = "";
  #slipsUntil = 0;

  /** @param {(screen: "react" | "invite" | "finish") => void} open */
  constructor(open) {
    this.open = open;
    this.#auto.addEventListener("click", () => this.#director?.setAuto(!this.#director.auto));
  }

  noteFlipTap() {
    this.#slipsUntil = performance.now() + SLIP_MS;
  }

  /** @param {Director} director */
  build(director) {
    const { match } = director;
    /** @type {(name: IconName, label: string, onclick: () => void) => HTMLElement} */
    const tool = (name, label, onclick) => h("button", { class: "tool", onclick }, icon(name), h("span", {}, label));
    this.#director = director;
    this.#drawn = "";

    if (!(match instanceof DealtMatch)) {
      const invite = tool("link", t("controls.invite"), () => this.open("invite"));
      const react = tool("smile", t("controls.react"), () => this.open("react"));
      fill(this.element, match.you !== 0 && this.#auto, this.#speed, match.you !== 0 && react, invite);
    } else if (match.mode === "replay") {
      /** @type {(name: "back" | "forward", by: number) => HTMLElement} */
      const step = (name, by) =>
        h(
          "button",
          { class: "round", "aria-label": t(`replay.${name}`), onclick: () => match.jumpTo(match.position.round + by) },
          icon(name),
        );
      this.#scrubber.max = String(match.length);
      this.#scrubber.ariaLabel = t("replay.round");
      this.#scrubber.oninput = () => match.jumpTo(this.#scrubber.valueAsNumber);
      fill(this.element, this.#auto, step("back", -1), this.#scrubber, step("forward", 1));
    } else {
      const toWar = tool("swords", t("controls.next-war"), () => match.skipToWar());
      const finish = tool("finish", t("controls.finish"), () => {
        const mayBeSlip = performance.now() < this.#slipsUntil && !match.position.result;
        if (mayBeSlip) this.open("finish");
        else match.finish();
      });
      fill(this.element, this.#auto, this.#speed, toWar, finish);
    }
  }

  /** @param {Director} director */
  show({ auto, match }) {
    this.#scrubber.value = String(match.position.round);
    const state = [auto, settings.speed, lang].join();
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#auto.ariaPressed = String(auto);
    fill(this.#auto, icon(auto ? "pause" : "play"), h("span", {}, t("controls.auto")));
    fill(this.#speed, h("b", {}, speedLabel()), " ", h("span", {}, t("settings.speed")));
  }
}
