// Chooses the match on the table, and keeps the page's address in step with it.
import { describeRules, faultOf } from "./engine/engine.js";
import { DealtMatch } from "./games/dealt.js";
import { LocalMatch } from "./games/local.js";
import { pageURL } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { notify } from "./lib/notice.js";
import { randomHex } from "./lib/random.js";
import { findSave, saves } from "./storage/saves.js";
import { settings } from "./storage/settings.js";
import { Table } from "./table/table.js";

/** @import { Match } from "./games/match.js" */

/** @type {(value?: unknown) => void} */
export let markReady;
const ready = new Promise((resolve) => {
  markReady = resolve;
});

/** The other screens load after the table, and need the engine. */
export const screens = () => ready.then(() => import("./screens/screens.js"));

export const table = new Table(async (screen) => (await screens()).open(screen));

saves.watch(() => table.match instanceof LocalMatch && table.match.followSave());

/** @param {Record<string, string>} query */
function setAddress(query) {
  const lang = new URLSearchParams(location.search).get("lang");
  history.replaceState(null, "", pageURL(lang ? { ...query, lang } : query));
}

/**
 * @param {Match} match
 * @param {Record<string, string>} [query] The address that reopens it; by default the latest saved game opens.
 */
export function showMatch(match, query = {}) {
  setAddress(query);
  match.save();
  table.play(match);
}

/** @param {Deal} deal */
export const dealQuery = ({ seed, rules }) => ({ seed, rules: rules.replaceAll(" ", ",") });

/** @param {Deal} deal */
export const replayQuery = (deal) => ({ ...dealQuery(deal), view: "replay" });

/** The rules that the player chose last. */
export const chosenRules = () =>
  describeRules(faultOf({ rules: settings.rules, seed: "0" }) ? "classic" : settings.rules).text;

/** @param {SavedGame} saved */
export function resumeGame(saved) {
  showMatch(new LocalMatch(saved), saved.fresh || saved.mode === "two" ? {} : dealQuery(saved));
}

/** @param {Partial<SavedGame> & Pick<SavedGame, "mode">} game With no seed, a fresh one is made. */
export function startGame(game) {
  const start = { round: 0, step: 0, series: [0, 0], over: false, time: 0 };
  resumeGame({ ...start, rules: chosenRules(), seed: randomHex(), fresh: game.seed === undefined, ...game });
}

/** @param {Deal} deal */
export const startReplay = (deal) => showMatch(new DealtMatch(deal), replayQuery(deal));

export function resumeLatest() {
  const playable = saves.read().filter((game) => !faultOf(game));
  if (playable.length < saves.read().length) {
    saves.setAside();
    saves.write(playable);
  }
  if (playable.length > 0) resumeGame(playable[0]);
  else startGame({ mode: "computer" });
}

/**
 * Opens the game that an address names, or else the latest one.
 * @param {URLSearchParams} query
 */
export async function openAddress(query) {
  const id = query.get("game");
  if (id) return (await screens()).openFriendLink(id);
  if (!["seed", "rules", "rule"].some((name) => query.has(name))) return resumeLatest();

  const seed = query.get("seed") ?? undefined;
  const rulesText = [query.get("rules") ?? "", ...query.getAll("rule")].join(" ");
  const fault = faultOf({ rules: rulesText, seed: seed ?? "0" });
  if (fault) {
    notify(t(`link.bad-${fault}`));
    return resumeLatest();
  }
  const rules = describeRules(rulesText).text;
  if (seed === undefined) return startGame({ mode: "computer", rules });
  if (query.get("view") === "replay") return startReplay({ rules, seed });
  const saved = findSave({ mode: "computer", rules, seed });
  if (saved) resumeGame(saved);
  else startGame({ mode: "computer", rules, seed });
}
