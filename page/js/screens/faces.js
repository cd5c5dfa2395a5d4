// People and characters, as the screens picture and name them.
import { drawn } from "../art/element.js";
import { portraitSVG } from "../art/portraits.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @type {(face: string, mood?: import("../art/cast.js").Mood) => HTMLElement} */
export const avatar = (face, mood) =>
  face
    ? h("span", { class: "avatar" }, drawn(portraitSVG(face, mood)))
    : h("span", { class: "avatar blank" }, icon("link"));

/** A face in a result, with a crown if it won. @type {(face: HTMLElement, hasWon: boolean) => HTMLElement} */
export const crowned = (face, hasWon) => (hasWon ? h("span", { class: "crowned" }, face, icon("crown")) : face);

/**
 * Someone here who gave no name goes by their number among the people of this device.
 * @param {Player} player
 */
export function nameOfPlayer(player) {
  const { name } = library.people.sitter(player);
  return name || (typeof player === "number" ? t("player.numbered", { n: player }) : t("player.friend"));
}

/** @type {(player: Player, mood?: import("../art/cast.js").Mood) => HTMLElement} */
export const avatarOf = (player, mood) => avatar(library.people.sitter(player).face, mood);

/** @param {string[]} names */
export const listOf = (names) =>
  names.length > 1
    ? t("list.and", { first: names.slice(0, -1).join(", "), last: names[names.length - 1] })
    : names.join();
