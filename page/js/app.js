// Joins the library to the screen: it puts each game on its table, and keeps the address in step.
import { engineReady, whenAnswerable } from "./engine/loader.js";
import { dealQuery, readAddress, replayQuery } from "./games/links.js";
import { library } from "./games/this-device.js";
import { LoadingTable } from "./kinds/war/loading.js";
import { WarTable } from "./kinds/war/table.js";
import { tabURL } from "./lib/dom.js";
import { onBackFromTable, setAddress } from "./lib/history.js";
import { t } from "./lib/i18n.js";
import { dismiss, notify, offerReload } from "./lib/notice.js";

/** @import { Named } from "./games/links.js" */
/** @import { Match } from "./games/match.js" */
/** @import { Table } from "./table/table.js" */

const ADDRESS_EVERY_MS = 400;

/** @type {typeof import("./screens/screens.js") | undefined} */
let loadedScreens;

export function tellOfFailedDownload() {
  offerReload(t("start.failed"), "download");
  return undefined;
}

/**
 * The other screens load after the table. A browser does not try a failed
 * module again, so then the player is offered a reload, and this never resolves.
 * @returns {Promise<typeof import("./screens/screens.js")>}
 */
export async function screens() {
  loadedScreens = await import("./screens/screens.js").catch(tellOfFailedDownload);
  return loadedScreens ?? new Promise(() => {});
}

/** @param {import("./table/table.js").Screen} screen */
async function open(screen) {
  // Of all the screens, only an invitation's can do without the engine.
  if (screen !== "invite") await engineReady();
  (await screens()).open(screen);
}

/** The table on the screen. @type {Table | LoadingTable} */
export let table = new LoadingTable(open);

/**
 * The tab remembers its own game in its history entry, whatever other tabs play.
 * @param {Match} match
 */
function keepAddress(match) {
  const { bookmark } = library;
  const { recorded } = match.transport;
  /** @type {Record<string, string>} */
  let query = match.saved?.origin === "code" && match.isSolo ? dealQuery(match.saved, match.options) : {};
  if (recorded) query = replayQuery(recorded);
  else if (bookmark?.game) query = { game: bookmark.game };
  const replay = recorded && { seats: match.seats, index: match.position.index };
  setAddress(tabURL(query), { bookmark, replay });
}

/** Has a reload come back to the same place in a replay. Safari refuses frequent changes to the history. @param {Match} match */
function followReplay(match) {
  let isDue = false;
  const keep = () => {
    isDue = false;
    if (library.match === match) keepAddress(match);
  };
  match.onSave = () => {
    if (!isDue) setTimeout(keep, ADDRESS_EVERY_MS);
    isDue = true;
  };
}

/** War's table is in the first script, and needs no engine. Any other loads when it is chosen. @param {Match} match */
async function tableFor(match) {
  if (match.rules.kind === "war" && !match.options.child) return WarTable;
  const [{ kindOf }] = await Promise.all([import("./kinds/kinds.js"), engineReady()]);
  return kindOf(match).loadTable();
}

/** @param {Match} match */
async function putOnTable(match) {
  dismiss("game");
  loadedScreens?.closeSheets();
  keepAddress(match);
  table.close();
  if (match.isReplay) followReplay(match);
  if (match.online) screens().then(({ watchOnlineGame }) => watchOnlineGame(match));
  const KindsTable = await tableFor(match).catch(tellOfFailedDownload);
  const wasTapped = table instanceof LoadingTable && table.wasTapped;
  await whenAnswerable(() => {
    if (!KindsTable || library.match !== match) return;
    const next = new KindsTable(match, open);
    table.close();
    table.element.replaceWith(next.element);
    table = next;
    onBackFromTable(next.onBack);
    next.start();
    if (wasTapped && next instanceof WarTable && !match.online) next.press();
  });
}

library.onShow = putOnTable;
library.watch(() => table.isClosed || table.refresh());

/** Loads the code that a link to an online game needs. */
export async function loadForAddress() {
  if (readAddress(location.search, location.hash)?.kind === "game") await Promise.all([screens(), library.friends()]);
}

/** Opens what the address names; after a reload, the tab's own game. It does not wait for the engine if it can help it. */
export async function openAddress() {
  const named = readAddress(location.search, location.hash);
  const { bookmark, replay } = history.state ?? {};
  const deal = named?.kind === "deal" && !named.isReplay ? named : undefined;
  if (named && !deal && named.kind !== "game") await engineReady();
  const likelyGame = deal || !named ? library.likelyGame(deal, bookmark) : undefined;
  await whenAnswerable(() => openNamed(named, bookmark, replay), likelyGame);
}

/** @type {(named?: Named, bookmark?: Bookmark, replay?: { seats: Sitter[], index: number }) => Promise<unknown>} */
async function openNamed(named, bookmark, replay) {
  if (named?.kind === "deal" && named.isReplay && library.openDeal(named, replay?.seats, bookmark) === undefined)
    return library.match?.jumpTo(replay?.index ?? 0);
  if (named?.kind === "game") return (await screens()).openGameLink(named);
  if (bookmark?.save && library.resume(bookmark.save)) return;
  if (named?.kind === "view") return (await screens()).openView(named.view, named.hash);

  const fault = named?.kind === "deal" ? library.openDeal(named) : undefined;
  if (library.match) return;
  if (!named && library.isOnlineLatest) return (await screens()).openLatestOnline();
  library.openLocal();
  if (fault) notify(t(`link.bad-${fault}`), { topic: "game" });
}

// A seat link differs from its game's address only after the #, so the browser does not load it anew.
addEventListener("hashchange", () => location.hash.startsWith("#seat=") && engineReady().then(openAddress));
