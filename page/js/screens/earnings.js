// What a finished game earned, for whom, and why it earned less than it might have.
import { drawn } from "../art/element.js";
import { medalSVG, trophySVG } from "../art/medals.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatarOf, listOf, nameOfPlayer } from "./faces.js";
import { lookPicture, showPrizes } from "./prize.js";
import { hint, labelled, row } from "./widgets.js";

/** @import { Earnings, Prize } from "../games/rewards.js" */

/** The prizes that this tab has presented unasked. @type {Set<Prize>} */
const presented = new Set();

/**
 * The faces and names of those who earned something. A lone player with no name knows that it is theirs.
 * @type {(earnings: Earnings[], hasIt: (earned: Earnings) => boolean) => HTMLElement | false}
 */
function ownersOf(earnings, hasIt) {
  const { id, name } = library.person;
  if (earnings.length === 1 && earnings[0].person === id && name === "") return false;
  const tags = earnings
    .filter(hasIt)
    .map(({ person }) => h("span", { class: "owner inline" }, avatarOf(person), h("bdi", {}, nameOfPlayer(person))));
  return h("span", { class: "owners" }, tags);
}

/** Each prize once, however many earned it. @param {Earnings[]} earnings */
const awardsOf = (earnings) =>
  [...new Set(earnings.flatMap(({ prizes }) => prizes))].map((prize) => ({
    prize,
    owners: ownersOf(earnings, ({ prizes }) => prizes.includes(prize)),
  }));

/**
 * Presents the prizes of a game that has just ended. A result that is opened again only lists them.
 * @type {(earnings: Earnings[], restMs: number) => void}
 */
export function presentPrizes(earnings, restMs) {
  const justEarned = earnings.filter(({ time }) => time >= performance.timeOrigin);
  const awards = awardsOf(justEarned).filter(({ prize }) => !presented.has(prize));
  for (const { prize } of awards) presented.add(prize);
  if (awards.length > 0) showPrizes(awards, restMs);
}

/** The trophies and medals that a game earned. @param {Earnings[]} earnings */
export function badges(earnings) {
  /** @param {"achievements" | "trophies" | "missed"} list */
  const idsIn = (list) => [...new Set(earnings.flatMap((earned) => earned[list]))];
  /** @type {(list: "achievements" | "trophies", id: string, picture: string, name: string, feat: string) => HTMLElement} */
  const badge = (list, id, picture, name, feat) => {
    const words = labelled(name, feat);
    words.append(ownersOf(earnings, (earned) => earned[list].includes(id)) || "");
    return h("div", { class: "award inline" }, drawn(picture), words);
  };
  const missed = idsIn("missed").map((id) => t("earned.quoted", { name: t(`achievement.${id}`) }));
  return [
    ...idsIn("trophies").map((id) =>
      badge("trophies", id, trophySVG(), t("earned.trophy"), t("prize.beat", { name: t(`cast.${id}.acc`) })),
    ),
    ...idsIn("achievements").map((id) =>
      badge("achievements", id, medalSVG(id), t(`achievement.${id}`), t(`achievement.${id}.hint`)),
    ),
    missed.length > 0 && hint(t("earned.unplayed", { medals: listOf(missed) })),
  ];
}

/** Rows that present the game's prizes again. @param {Earnings[]} earnings */
export const prizeRows = (earnings) =>
  awardsOf(earnings).map((award) => {
    const { kind, name } = award.prize;
    return row(lookPicture(award.prize), t(`prize.new.${kind}`), t(`${kind}.${name}`), () => showPrizes([award]));
  });
