// What the tests see of the page: only what a player can see or hear.
window.player = {
  top: () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body,
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts
  text: () => player.top().innerText,
  status: () => document.querySelector("[role=status]")?.textContent ?? "",
  nameOf: (element) => (element.ariaLabel ?? element.textContent).trim(),

  /** The control of that name, or else the first whose name starts so. */
  find(name) {
    const named = [...player.top().querySelectorAll("button, label, a, summary")].filter(
      (element) => element.checkVisibility() && !element.disabled && player.nameOf(element).startsWith(name),
    );
    return named.find((element) => player.nameOf(element) === name) ?? named[0];
  },

  /** The centre of a control, once nothing moves or covers it. */
  aim(name) {
    const element = player.find(name);
    if (!element || element.closest(".arming") || player.top().getAnimations().length > 0) return null;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = [left + width / 2, top + height / 2];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
  },

  inPlay: (cards) => [...document.querySelectorAll(`${cards}:not(.leaving)`)],
  faceUp: () =>
    player
      .inPlay(".card.up")
      .map((card) => card.dataset.card)
      .sort(),
  onTable: () => player.inPlay(".card").length,
  totals: () => [".near .total", ".far .total"].map((total) => Number(document.querySelector(total).textContent)),
  isStill: () => document.getAnimations().length === 0,

  /** Every card is inside the felt, and the page does not scroll. */
  fits() {
    const felt = document.querySelector(".felt").getBoundingClientRect();
    const inside = ({ left, right, top, bottom }) =>
      left >= felt.left && right <= felt.right && top >= felt.top && bottom <= felt.bottom;
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cards = [...document.querySelectorAll(".card")].map((card) => card.getBoundingClientRect());
    return cards.every(inside) && scrollWidth <= innerWidth && scrollHeight <= innerHeight;
  },

  /** Controls that are smaller than a fingertip or stick out of the screen. */
  awkward: () =>
    [...player.top().querySelectorAll("button, a, select, input")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { width, height, left, right } = (element.closest("label") ?? element).getBoundingClientRect();
        return Math.min(width, height) < 43.9 || left < 0 || right > innerWidth;
      })
      .map((element) => element.outerHTML.slice(0, 120)),

  /** Words on controls that are split over two lines or reach the control's edge. */
  cramped: () =>
    [...player.top().querySelectorAll("button, label")].flatMap((control) => {
      const edge = control.getBoundingClientRect();
      const texts = [control, ...control.querySelectorAll("*:not(.hidden-visually)")].flatMap((part) => [
        ...part.childNodes,
      ]);
      return texts.flatMap((node) =>
        [...(node.data ?? "").matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const [line, next] = range.getClientRects();
          const spare = control.matches(".button") ? 3 : -1;
          const isCramped = next || line?.left < edge.left + spare || line?.right > edge.right - spare;
          return isCramped ? [`cramped: ${word}`] : [];
        }),
      );
    }),

  /** In a sheet, has the next click count only if the control is still under it. Rows move as fonts arrive. */
  guard(name) {
    player.tap = { name, state: player.top() === document.body ? "unguarded" : "aimed" };
  },

  heard: [],
};

addEventListener(
  "click",
  (event) => {
    if (player.tap?.state !== "aimed" || !event.isTrusted) return;
    player.tap.state = player.find(player.tap.name)?.contains(event.target) ? "hit" : "missed";
    if (player.tap.state === "hit") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

new MutationObserver(() => {
  // A prize covers the result. Only the tests of prizes want to see it.
  if (!window.keepsPrizes) document.querySelector("dialog.prize[open]")?.close();
  const status = player.status();
  if (status && status !== player.heard.at(-1)) player.heard.push(status);
}).observe(document, { childList: true, subtree: true, attributeFilter: ["open"] });
