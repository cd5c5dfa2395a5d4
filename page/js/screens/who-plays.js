// Who is playing, on the shelf and on any sheet that starts a game from a link.
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { choosePerson } from "./people.js";
import { playerChip } from "./seats.js";

/** Who is playing, as a button that changes it. */
export function personChip() {
  const { id } = library.person;
  const chip = playerChip(id, () => choosePerson(id, (chosen) => library.people.choose(chosen)));
  chip.prepend(h("span", { class: "hidden-visually" }, `${t("shelf.playing")} `));
  return chip;
}

/** Returns what to call when the sheet closes, so that a new person does not play on in another's game. */
export function watchSeats() {
  const { match, person } = library;
  const { opponent } = settings;
  return () => {
    // A sheet over the shelf leaves this to the shelf.
    if (library.match !== match || document.querySelector("dialog.shelf[open]")) return;
    if (library.person.id !== person.id || settings.opponent !== opponent) library.reseat();
  };
}
