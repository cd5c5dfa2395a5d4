// A field that takes any of our links or codes, and opens what it names.
import { faultOf, sha256 } from "../engine/engine.js";
import { codeIn, readChallenge } from "../games/challenge-code.js";
import { readTyped } from "../games/links.js";
import { hasServer, library } from "../games/this-device.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { attempt } from "./requests.js";
import { openView } from "./views.js";
import { button, field, rows, textInput } from "./widgets.js";

/** @import { Named } from "../games/links.js" */

/**
 * Eight hex digits that two people can compare, to be sure of the same code and the same rules.
 * @param {Deal} deal
 */
const checkOf = ({ rules, seed }) => sha256(`${rules}\n${seed}`).replace(/^(.{4})(.{4}).*/, "$1 $2");

export class CodeField {
  input = textInput({ autocapitalize: "off", autocorrect: "off", spellcheck: "false" }, () => this.open());
  #feedback = h("div", { class: "feedback", "aria-live": "polite" });
  #rules;

  /**
   * @param {string} label
   * @param {() => string} [rules] Given where a word is expected to be a deal code.
   */
  constructor(label, rules) {
    this.#rules = rules;
    this.element = h("div", {}, field(label, this.input), this.#feedback);
    this.input.addEventListener("input", () => this.describe());
  }

  /** @type {(text: string, isFault?: boolean, offer?: HTMLElement | false) => void} */
  #say(text, isFault = false, offer = false) {
    this.input.setAttribute("aria-invalid", String(isFault));
    fill(this.#feedback, h("p", { class: "hint" }, text), offer);
  }

  /** Says what the text so far would open. */
  describe() {
    const named = readTyped(this.input.value);
    if (named?.kind === "view" && named.view === "challenge") {
      const challenge = readChallenge(codeIn(named.hash));
      const isFault = typeof challenge === "string";
      return this.#say(isFault ? t(`challenge.fault.${challenge}`) : t("challenge.is-link"), isFault);
    }
    if (!named || !("seed" in named) || named.kind === "deal")
      return this.#say(named ? t(`code.is.${named.kind}`) : "");
    if (!this.#rules) return this.#say("");
    const deal = { rules: this.#rules(), seed: named.seed };
    if (faultOf(deal)) return this.#say(t("code.too-long"), true);
    const check = t("code.fingerprint", { fingerprint: checkOf(deal) });
    const lower = deal.seed.toLowerCase();
    if (lower === deal.seed) return this.#say(check);
    const useLower = () => {
      this.input.value = lower;
      this.describe();
    };
    this.#say(`${t("code.capitals")} ${check}`, false, button("code", t("code.use", { code: lower }), useLower));
  }

  /** @type {(seed: string, isReplay: boolean) => void} */
  #openWord(seed, isReplay) {
    const fault = library.openDeal({ kind: "deal", rules: this.#rules?.() ?? "classic", seed, isReplay, options: {} });
    if (fault) this.#say(t("code.too-long"), true);
  }

  /** @type {(text: string, seed: string, isReplay: boolean) => void} */
  #offerDeal(text, seed, isReplay) {
    this.#say(
      text,
      true,
      button("play", t("code.as-deal"), () => this.#openWord(seed, isReplay)),
    );
  }

  /** @type {(named: Named & { kind: "digits" }, isReplay: boolean) => Promise<void>} */
  #openDigits({ code, seed }, isReplay) {
    /** @param {import("../games/friends.js").Friends} friends */
    const request = async (friends) => {
      const room = await friends.openCode(code);
      if (room) return openView("room", room);
      // Any text is a deal code, these digits too, and the player may have meant that.
      const action = { label: t("code.play"), run: () => this.#openWord(seed, isReplay) };
      if (this.#rules) notify(t("code.also-deal", { code: seed }), { topic: "game", action });
    };
    return attempt("open", request, (error) => this.#offerDeal(error.message, seed, isReplay));
  }

  /** @param {Named & { kind: "game" }} named */
  #openGame({ id, seat, address }) {
    const isElsewhere = address !== undefined && !address.startsWith(`${location.origin}/`);
    const goThere = isElsewhere && h("a", { class: "button", href: address, rel: "noreferrer" }, t("code.go-there"));
    return attempt(
      "open",
      (friends) => friends.open(id, seat),
      (error) => this.#say(goThere && !error.isTemporary ? t("code.elsewhere") : error.message, true, goThere),
    );
  }

  open(isReplay = false) {
    const named = readTyped(this.input.value);
    if (!named) {
      this.#say(t("code.empty"), true);
      return this.input.focus();
    }
    if (named.kind === "game") return this.#openGame(named);
    if (named.kind === "digits" && hasServer && !isReplay) return this.#openDigits(named, isReplay);
    if (named.kind === "view") return openView(named.view, named.hash) || this.#say(t("code.bad-view"), true);
    if (named.kind === "deal") {
      const fault = library.openDeal({ ...named, isReplay: named.isReplay || isReplay });
      return fault && this.#say(t(`code.bad-${fault}`), true);
    }
    if (this.#rules) this.#openWord(named.seed, isReplay);
    else this.#offerDeal(t("code.not-a-game"), named.seed, isReplay);
  }
}

/** @param {string} label */
export function codeForm(label) {
  const code = new CodeField(label);
  const join = button("forward", t("friend.join"), () => code.open());
  return rows(code.element, join);
}
