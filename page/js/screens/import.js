// Taking in a backup that the player has brought: a file, or a link from another device.
import { ApiError, isRefusal } from "../games/api-error.js";
import { BadBackup, MOST_MEGABYTES, readBackup } from "../games/backup.js";
import { importBackup } from "../games/import.js";
import { hasServer, library } from "../games/this-device.js";
import { t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { serverBackups, showImported } from "./auto-backup.js";
import { askInSheet } from "./confirm.js";
import { avatar } from "./faces.js";
import { chooseWhoIs } from "./who-is.js";
import { button, hint, labelled, seatList } from "./widgets.js";

/** @import { Backup } from "../games/backup.js" */

/** @type {(backup: Backup, person: Omit<Person, "id">) => string} */
function gamesOf({ people, record, saves, seats }, owner) {
  const id = people.find((person) => person === owner)?.id ?? 0;
  const unfinished = saves.filter(({ players, over }) => !over && players.includes(id));
  const online = seats.filter(({ person, settled }) => person === id && !settled);
  return t("count.games", {
    n: record.filter(({ person }) => person === id).length + unfinished.length + online.length,
  });
}

/**
 * Says how an import went.
 * @param {() => Promise<number | undefined>} task
 */
async function report(task) {
  /** @type {(text: string) => void} */
  const say = (text) => notify(text, { topic: "game", local: true });
  try {
    const added = await task();
    if (added === undefined) return say(t("import.unchanged"));
    showImported();
    say(added > 0 ? t("import.done", { n: added }) : t("import.nothing-new"));
  } catch (error) {
    if (!(error instanceof BadBackup || error instanceof ApiError)) throw error;
    say(
      `${isRefusal(error, "not-found", "bad-request") ? t("transfer.gone") : error.message} ${t("import.unchanged")}`,
    );
  }
}

/** @param {Backup} backup */
const takeIn = (backup) =>
  importBackup(library, backup, (stranger, candidates) => chooseWhoIs(stranger, candidates, gamesOf(backup, stranger)));

/**
 * Unlike Blob.text, a FileReader honours a byte order mark.
 * @type {(file: File) => Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new BadBackup(t("import.unreadable")));
    reader.readAsText(file);
  });

/** @param {File} file */
export const importFile = (file) =>
  report(async () => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new BadBackup(t("import.huge", { n: MOST_MEGABYTES }));
    return takeIn(readBackup(await textOf(file)));
  });

/** @type {(backup: Backup) => Promise<true | undefined>} */
function confirmTransfer(backup) {
  const people = backup.people
    .filter(({ gone }) => !gone)
    .map((person) => [avatar(person.face), labelled(person.name || t("who-is.nameless"), gamesOf(backup, person))]);
  return askInSheet("receive", (answer) => ({
    title: t("transfer.receive"),
    body: [seatList(people), hint(t("transfer.receive.hint"))],
    footer: [button("download", t("transfer.accept"), () => answer(true), "primary")],
  }));
}

/** @param {string} key */
async function takeTransfer(key) {
  if (!hasServer) throw new ApiError("not-found");
  const backup = await serverBackups.fetchTransfer(key);
  // Anyone can send such a link, so a device that is in use asks before it takes in strangers.
  const hasStrangers = backup.people.some((person) => !library.people.recognise(person));
  if (library.isUsed && hasStrangers && !(await confirmTransfer(backup))) return undefined;
  const added = await takeIn(backup);
  if (added !== undefined) await serverBackups.endTransfer(key);
  return added;
}

/** @param {string} fragment Of a link from another device: its key, and perhaps a query to go on to, as in KEY?game=ID. */
export async function receiveTransfer(fragment) {
  const [key, query] = fragment.split("?");
  await report(() => takeTransfer(key));
  if (query) location.replace(`?${query}`);
}
