// The second half of the set-up screen: who plays.
import { drawn } from "../art/element.js";
import { tileSVG } from "../art/tiles.js";
import { seatKindOf } from "../games/setup.js";
import { hasServer, library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { avatarOf, nameOfPlayer } from "./faces.js";
import { choosePerson } from "./people.js";
import { choices } from "./widgets.js";

/** @import { SeatKind, Setup } from "../games/setup.js" */
/** @typedef {NonNullable<SetupExtras["chooseOpponent"]>} ChooseCharacter */

/** @type {SeatKind[]} */
const SEAT_KINDS = hasServer ? ["computer", "here", "friend"] : ["computer", "here"];
const ICONS = /** @type {const} */ ({ computer: "computer", here: "people", friend: "link" });

/** The only person who has ever played here needs no number. @param {Player} player */
export function chipName(player) {
  const { person, people } = library;
  const isAlone = people.all.every((other) => other.id === person.id || library.isUnused(other));
  return player === person.id && !person.name && isAlone ? t("player.you") : nameOfPlayer(player);
}

/**
 * A face and a name, as a button if the seat can be given to another.
 * @type {(player: Player, onclick?: () => unknown) => HTMLElement}
 */
export const playerChip = (player, onclick) =>
  h(
    onclick ? "button" : "span",
    { class: "chip inline", onclick },
    avatarOf(player),
    h("b", { class: "one-line" }, chipName(player)),
    onclick && icon("chevron-down"),
  );

/** @type {(setup: Setup, seat: number, chooseCharacter: ChooseCharacter) => HTMLElement} */
function seatChip(setup, seat, chooseCharacter) {
  const player = setup.players[seat];
  const put = (/** @type {Player} */ chosen) => setup.put(seat, chosen);
  if (typeof player === "number") {
    const chip = playerChip(player, () => choosePerson(player, put));
    if (setup.isNewPerson(player)) chip.firstChild?.replaceWith(h("span", { class: "avatar blank" }, icon("smile")));
    return chip;
  }
  if (typeof player !== "string") return playerChip(player);
  // The server gives its computers their faces.
  if (setup.isOnline)
    return h("span", { class: "chip inline" }, avatarOf("robot"), h("b", { class: "one-line" }, t("kind.computer")));
  return playerChip(player, () => chooseCharacter(player, put));
}

/** @type {(setup: Setup, seat: number) => HTMLElement} */
const seatKindChoices = (setup, seat) =>
  choices({
    legend: t("setup.seat", { n: seat + 1 }),
    kind: "seat-kinds",
    hidesLegend: true,
    values: SEAT_KINDS,
    chosen: seatKindOf(setup.players[seat]),
    label: (kind) => [icon(ICONS[kind]), h("span", { class: "hidden-visually" }, t(`kind.${kind}`))],
    choose: (kind) => setup.seat(seat, kind),
  });

/** @type {(setup: Setup, chooseCharacter: ChooseCharacter) => import("../lib/dom.js").Child[]} */
export function seatChoices(setup, chooseCharacter) {
  const seats = setup.players.length;
  const seatRows = setup.players.map((_, seat) =>
    h("li", {}, seatChip(setup, seat, chooseCharacter), seats > 2 && seat > 0 && seatKindChoices(setup, seat)),
  );
  const counts = choices({
    legend: t("setup.seats"),
    values: setup.seatCounts,
    chosen: seats,
    label: String,
    choose: (count) => setup.resize(count),
  });
  return [
    choices({
      legend: t("setup.who"),
      kind: "pictures",
      values: SEAT_KINDS,
      chosen: setup.company,
      label: (kind) => [drawn(tileSVG(kind)), t(`kind.${kind}`)],
      choose: (kind) => setup.seatOthers(kind),
    }),
    setup.seatCounts.length > 1 && h("div", { class: "seat-count" }, counts),
    h("ul", { class: `seat-chips for-${seats}` }, seatRows),
  ];
}
