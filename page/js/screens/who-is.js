// Asks which person of this device someone from another device is.
import { identify } from "../games/import.js";
import { library } from "../games/this-device.js";
import { totalsOf } from "../games/totals.js";
import { t } from "../lib/i18n.js";
import { askInSheet } from "./confirm.js";
import { avatar, avatarOf, nameOfPlayer } from "./faces.js";
import { described, hint, row, rows } from "./widgets.js";

/**
 * Changes nothing by itself.
 * @param {Pick<Person, "name" | "face">} stranger
 * @param {Person[]} candidates
 * @param {string} [detail] What else is known of the stranger.
 * @returns {Promise<number | "new" | undefined>} Nothing if the sheet was closed.
 */
export const chooseWhoIs = ({ name, face }, candidates, detail) =>
  askInSheet("who-is", (answer) => {
    const known = candidates.map(({ id }) => {
      const { games } = totalsOf(library.record.of(id));
      const played = games ? t("count.games", { n: games }) : t("people.new");
      return row(avatarOf(id), nameOfPlayer(id), played, () => answer(id));
    });
    const someoneNew = row("people", t("who-is.new"), t("who-is.new.hint"), () => answer("new"));
    return {
      title: t("who-is.title"),
      body: [
        described(avatar(face), name || t("who-is.nameless"), detail),
        hint(t("who-is.hint")),
        rows(known, someoneNew),
      ],
    };
  });

/** @type {(stranger: Omit<Person, "id">, taken?: number[]) => Promise<number | undefined>} */
export const askWhoIs = (stranger, taken) => identify(library, stranger, chooseWhoIs, taken);
