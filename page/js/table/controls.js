import { armLater } from "../lib/arming.js";
import { fill, h } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, SPEEDS, settings } from "../storage/settings.js";
import { reactionButtons } from "./reactions.js";

/** @import { DealtMatch } from "../games/dealt.js" */
/** @import { OnlineMatch } from "../games/online.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { Director } from "./director.js" */

/** "Finish now" lies under Flip, so a tap on it this soon after a flip may be a slip of the finger. */
const SLIP_MS = 700;

export const speedLabel = (speed = settings.speed) => `${speed === 0.5 ? "½" : speed}×`;

export function nextSpeed() {
  changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(settings.speed) + 1) % SPEEDS.length] });
}

/** @type {(name: IconName, label: string, onclick: () => void) => HTMLElement} */
const tool = (name, label, onclick) => h("button", { class: "tool", onclick }, icon(name), h("span", {}, label));

/** @param {Director} director */
function kindOf({ match }) {
  if (match.mode === "replay") return "replay";
  if (match.mode !== "online") return "local";
  return match.you === 0 || match.seats.some(({ kind }) => kind === "empty") ? "inviting" : "reacting";
}

/** The row under the table: autoplay, speed, reactions, and ways to skip ahead or to step through a replay. */
export class Controls {
  element = h("div", { class: "controls" });
  #auto = h("button", { class: "tool" });
  #speed = h("button", { class: "tool speed", onclick: nextSpeed });
  #scrubber = h("input", { type: "range", min: 0, class: "scrubber" });
  /** @type {Director | undefined} */
  #director;
  #built = "";
  #drawn = "";
  #slipsUntil = 0;

  /** @param {(screen: "invite" | "finish") => void} open */
  constructor(open) {
    this.open = open;
    this.#auto.addEventListener("click", () => this.#director?.setAuto(!this.#director.auto));
  }

  noteFlipTap() {
    this.#slipsUntil = performance.now() + SLIP_MS;
  }

  /** @param {DealtMatch} match */
  #replayTools(match) {
    /** @type {(name: "back" | "forward", by: number) => HTMLElement} */
    const step = (name, by) => {
      const onclick = () => match.jumpTo(match.position.round + by);
      return h("button", { class: "round", "aria-label": t(`replay.${name}`), onclick }, icon(name));
    };
    this.#scrubber.max = String(match.length);
    this.#scrubber.setAttribute("aria-label", t("replay.round"));
    this.#scrubber.oninput = () => match.jumpTo(this.#scrubber.valueAsNumber);
    return [step("back", -1), this.#scrubber, step("forward", 1)];
  }

  /** @param {Director} director */
  #localTools(director) {
    const match = /** @type {DealtMatch} */ (director.match);
    const finish = () => {
      const mayBeSlip = performance.now() < this.#slipsUntil && !match.position.result;
      if (!mayBeSlip) return match.finish();
      // The question may have to load, and the finger may go on tapping meanwhile.
      armLater(this.element);
      this.open("finish");
    };
    return [
      tool("swords", t("controls.next-war"), () => director.skipToWar()),
      tool("finish", t("controls.finish"), finish),
    ];
  }

  /** @param {Director} director */
  #build(director) {
    const { match } = director;
    const kind = kindOf(director);
    const tools = {
      replay: () => this.#replayTools(/** @type {DealtMatch} */ (match)),
      local: () => this.#localTools(director),
      inviting: () => [tool("link", t("controls.invite"), () => this.open("invite"))],
      reacting: () => reactionButtons(/** @type {OnlineMatch} */ (match)),
    };
    const isWatcher = match.mode === "online" && match.you === 0;
    this.element.dataset.kind = kind;
    fill(this.element, !isWatcher && this.#auto, this.#speed, tools[kind]());
  }

  /** @param {Director} director */
  show(director) {
    const { auto, match } = director;
    const built = [kindOf(director), lang].join();
    if (built !== this.#built || director !== this.#director) this.#build(director);
    this.#built = built;
    this.#director = director;
    if (match.mode === "replay") this.#scrubber.value = String(match.position.round);
    const drawn = [auto, settings.speed, lang].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#auto.setAttribute("aria-pressed", String(auto));
    fill(this.#auto, icon(auto ? "pause" : "play"), h("span", {}, t("controls.auto")));
    fill(this.#speed, h("b", {}, speedLabel()), " ", h("span", {}, t("settings.speed")));
  }
}
