import { documents } from "../storage/browser.js";
import { settings } from "../storage/settings.js";
import { Library } from "./library.js";

/** False on an exported site. */
export const hasServer = document.documentElement.dataset.server === "true";

/** The library of this tab: the browser's storage, and the server that sent the page. */
export const library = new Library(documents, async () => {
  const { HTTPServer } = await import("./server.js");
  return new HTTPServer(hasServer ? location.href : undefined);
});
library.opponent = () => settings.opponent;
