// What kind of browser this is, for the few things that cannot be asked about directly.
const { userAgent } = navigator;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIOS =
  /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && navigator.maxTouchPoints > 1);

/** A browser built into an app, such as a chat app's. */
export const isWebView = /; wv\)/.test(userAgent) || (isIOS && !/Safari\//.test(userAgent) && !isInstalled());

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}
