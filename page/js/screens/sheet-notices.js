// Where a sheet shows notices. They must move no control, and leave each within reach by scrolling.

/** Room for one row. A sheet whose body would be left with less has to grow. */
const LEAST_BODY_PX = 60;

/**
 * Notices stand above a sheet if there is room. Otherwise the sheet keeps its height, and they take the foot of its
 * body, which scrolls.
 * @type {(dialog: HTMLElement, body: HTMLElement) => void}
 */
function place(dialog, body) {
  const notices = dialog.querySelector(".notices:not(:empty)");
  // Measuring the sheet without its notices can scroll it back.
  const scrollTop = notices ? body.scrollTop : 0;
  dialog.style.height = "";
  dialog.classList.toggle("under-notices", notices !== null);
  if (!notices || notices.clientHeight <= dialog.offsetTop) return;
  if (body.clientHeight - notices.clientHeight >= LEAST_BODY_PX) dialog.style.height = getComputedStyle(dialog).height;
  dialog.classList.remove("under-notices");
  body.scrollTop = scrollTop;
}

/**
 * Places the notices whenever they, the sheet or the window change.
 * @type {(dialog: HTMLElement, body: HTMLElement) => () => void} Returns what stops that.
 */
export function keepNoticesPlaced(dialog, body) {
  const update = () => place(dialog, body);
  const observer = new MutationObserver(update);
  observer.observe(dialog, { childList: true, subtree: true, attributeFilter: ["open"] });
  addEventListener("resize", update);
  return () => {
    observer.disconnect();
    removeEventListener("resize", update);
  };
}
