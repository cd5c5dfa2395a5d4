import "../../css/layout.css";
import "../../css/sheets.css";
import "../../css/people.css";
import "../../css/shelf.css";
import "../../css/setup.css";
import "../../css/result.css";
import "../../css/daily.css";
import { library } from "../games/this-device.js";
import { armLater } from "../lib/arming.js";
import { fill, h, tabURL } from "../lib/dom.js";
import { closeOnBack, setAddress } from "../lib/history.js";
import { t } from "../lib/i18n.js";
import { roundButton } from "../lib/icons.js";
import { raiseNotices } from "../lib/notice.js";
import { keepNoticesPlaced } from "./sheet-notices.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ title: string, aside?: Child[], body: Child[], footer?: Child[] }} Content */

/** @type {Set<Sheet>} */
const openSheets = new Set();
let sheetsMade = 0;

/** A screen over the table. A native dialog traps focus and closes on Escape. */
export class Sheet {
  #draw;
  #heading = h("h2", { id: `sheet-${++sheetsMade}`, tabindex: -1 });
  #body = h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": this.#heading.id });
  #header = h("div", { class: "sheet-header" });
  #footer = h("div", { class: "sheet-footer" });
  /** What to undo when it closes. @type {(() => unknown)[]} */
  #cleanUps = [];
  #earlierAddress;
  #hasOwnAddress = false;
  onClose = () => {};

  /**
   * @param {string} name
   * @param {(sheet: Sheet) => Content} draw Called again whenever the sheet is redrawn.
   * @param {number} [restMs] How long a finger that was tapping here must rest before the sheet heeds it.
   */
  constructor(name, draw, restMs) {
    this.#draw = draw;
    this.name = name;
    this.dialog = h(
      "dialog",
      { class: `sheet ${name}`, "aria-labelledby": this.#heading.id },
      this.#header,
      this.#body,
      this.#footer,
    );
    this.dialog.addEventListener("close", () => this.close());
    for (const sheet of openSheets) if (sheet.name === name) sheet.close();
    openSheets.add(this);
    this.#earlierAddress = { url: location.href, state: history.state };
    this.#cleanUps.push(closeOnBack(() => this.close()));
    this.#cleanUps.push(keepNoticesPlaced(this.dialog, this.#body));
    this.redraw();
    document.body.append(this.dialog);
    armLater(this.dialog, restMs);
    this.dialog.showModal();
    this.#heading.focus();
    raiseNotices();
  }

  /**
   * Redraws whenever the facts that the sheet shows have changed.
   * @param {() => unknown} facts
   * @param {{ watch(changed: () => void): () => unknown }} [source] What tells when to look at them again.
   */
  follow(facts, source = library) {
    let drawn = JSON.stringify(facts());
    const stop = source.watch(() => {
      const now = JSON.stringify(facts());
      if (now !== drawn) this.redraw();
      drawn = now;
    });
    this.#cleanUps.push(stop);
    return this;
  }

  /**
   * Has a reload come back to this sheet, for as long as it is open. A link's language stays in the address.
   * @type {(query: Record<string, string>, hash?: string) => void}
   */
  setAddress(query, hash) {
    setAddress(tabURL(query) + (hash ? `#${hash}` : ""), {});
    this.#hasOwnAddress = true;
  }

  /** Draws the content anew, and keeps the scroll, the focus and the caret where they were. */
  redraw() {
    if (!openSheets.has(this)) return;
    const controls = () => [...this.dialog.querySelectorAll("h2, button, input, select, summary, a")];
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    const caret = /** @type {HTMLInputElement | null} */ (document.activeElement)?.selectionEnd;
    const unfolded = [...this.dialog.querySelectorAll("details")].map((details) => details.open);
    const scrollers = () => [this.#body, ...this.#body.children];
    const scrolled = scrollers().map(({ scrollTop }) => scrollTop);

    const { title, aside, body, footer = [] } = this.#draw(this);
    this.#heading.textContent = title;
    const close = roundButton("close", t("close"), () => this.close());
    fill(this.#header, this.#heading, aside, close);
    fill(this.#body, body);
    fill(this.#footer, footer);

    for (const [i, details] of this.dialog.querySelectorAll("details").entries())
      details.open = unfolded[i] ?? details.open;
    for (const [i, scroller] of scrollers().entries()) scroller.scrollTop = scrolled[i] ?? 0;
    const control = /** @type {HTMLInputElement | undefined} */ (controls()[focused]);
    control?.focus({ preventScroll: true });
    if (caret && control?.type === "text") control.setSelectionRange(caret, caret);
  }

  close() {
    if (!openSheets.delete(this)) return;
    for (const cleanUp of this.#cleanUps) cleanUp();
    if (this.#hasOwnAddress) setAddress(this.#earlierAddress.url, this.#earlierAddress.state);
    this.dialog.close();
    this.dialog.remove();
    armLater(document.body);
    raiseNotices();
    this.onClose();
  }
}

export function redrawSheets() {
  for (const sheet of openSheets) sheet.redraw();
}

export function closeSheets() {
  for (const sheet of [...openSheets].reverse()) sheet.close();
}
