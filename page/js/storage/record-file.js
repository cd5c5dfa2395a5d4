import { faultOf } from "../engine/engine.js";
import { t } from "../lib/i18n.js";
import { gameOfRow, RECORD_VERSION, record, tableOf } from "./record.js";
import { parseOrNull } from "./storage.js";

const FORMAT = "cards-of-war-player-record";
const MOST_MEGABYTES = 20;

export function exportRecord() {
  const text = JSON.stringify({ format: FORMAT, version: RECORD_VERSION, ...tableOf(record.read()) });
  return new File([text], "cards-of-war-player-record.json", { type: "application/json" });
}

/**
 * Editors on Windows save as UTF-16, with or without a byte order mark.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8").decode(bytes);
}

/**
 * @param {File} file
 * @returns {Promise<PastGame[] | string>} The games, or why there are none.
 */
async function readGames(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return t("import.huge", { n: MOST_MEGABYTES });
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const document = parseOrNull(text.trim());
  if (document?.format !== FORMAT) return t(!document && text.includes(FORMAT) ? "import.cut" : "import.foreign");
  if (document.version > RECORD_VERSION) return t("import.newer");
  if (document.version !== RECORD_VERSION || !Array.isArray(document.games)) return t("import.cut");

  const games = [];
  const legalRules = new Set();
  for (const row of document.games) {
    const game = gameOfRow(row);
    const isLegal = game && (legalRules.has(game.rules) || !faultOf(game));
    if (!isLegal) return t("import.damaged", { n: games.length + 1 });
    legalRules.add(game.rules);
    games.push(game);
  }
  return games;
}

/**
 * Adds a file's games to the record, all of them or none.
 * @param {File} file
 * @returns {Promise<string>} What happened, for the player.
 */
export async function importRecord(file) {
  const games = await readGames(file);
  if (typeof games === "string") return `${games} ${t("import.unchanged")}`;
  const known = record.read();
  const bySeed = new Map([...games, ...known].map((game) => [game.seed, game]));
  const merged = [...bySeed.values()].sort((a, b) => a.time - b.time);
  if (!record.tryWrite(merged)) return `${t("import.no-room")} ${t("import.unchanged")}`;
  return t("import.done", { n: merged.length - known.length });
}
