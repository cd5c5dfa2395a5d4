import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

const HOLD_MS = 1500;
const HINT_MS = 2500;

/** A lock that opens when it is held. A tap only tells a reader so; a key or a screen reader opens it at once. */
export class WayOut {
  #button = h("button", { class: "round way-out" }, icon("lock"));
  #hint = h("span", { class: "speech", "aria-hidden": "true" });
  element = h("div", { class: "way-out-place" }, this.#button, this.#hint);
  #holding = 0;
  #hinting = 0;

  /** @param {() => void} leave */
  constructor(leave) {
    const button = this.#button;
    button.style.setProperty("--hold", `${HOLD_MS}ms`);
    button.addEventListener("pointerdown", ({ isPrimary }) => {
      this.release();
      // A second finger means a palm, or a hand that is holding the phone.
      if (!isPrimary) return;
      button.classList.add("held");
      setText(this.#hint, t("child.hold"));
      clearTimeout(this.#hinting);
      this.#hinting = setTimeout(() => setText(this.#hint, ""), HINT_MS);
      this.#holding = setTimeout(() => {
        this.release();
        leave();
      }, HOLD_MS);
    });
    for (const type of ["pointerup", "pointerleave", "pointercancel"])
      button.addEventListener(type, () => this.release());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", ({ detail }) => detail === 0 && leave());
  }

  /** Gives up a hold: the finger has lifted, or the game is being played meanwhile. */
  release() {
    clearTimeout(this.#holding);
    this.#button.classList.remove("held");
  }

  restyle() {
    this.#button.setAttribute("aria-label", t("child.way-out"));
  }
}
