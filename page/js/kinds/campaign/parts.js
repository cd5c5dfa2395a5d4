// The pieces that the campaign's screens share: charms, armies, hearts and rewards, in pictures and words.
import "../../../css/campaign.css";
import { drawn } from "../../art/element.js";
import { h } from "../../lib/dom.js";
import { capitalised, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { described, miniCard } from "../../screens/widgets.js";
import { rankName, rankOf } from "../../table/ranks.js";
import { charmSVG } from "./art/charms.js";
import { crestSVG, heartSVG, trainingSVG } from "./art/signs.js";

/** A square picture, sized by `--emblem`. @type {(picture: string | Element) => HTMLElement} */
export const emblem = (picture) =>
  h("span", { class: "emblem" }, typeof picture === "string" ? drawn(picture) : picture);

/** @param {Charm} charm */
export const charmEmblem = (charm) => emblem(charmSVG(charm));
/** @param {Charm} charm */
export const charmName = ({ id }) => t(`charm.${id}`);
/** @param {Charm} charm */
export const charmRule = ({ id, n }) => t(`charm.${id}.does`, { n });
/** The same rule, for a charm that the opponent carries. @param {Charm} charm */
export const theirCharmRule = ({ id, n }) => t(`charm.${id}.theirs`, { n });

/** @param {Charm} charm */
export const charmLine = (charm) => described(charmEmblem(charm), charmName(charm), charmRule(charm));
/** @param {Charm} charm */
export const theirCharmLine = (charm) => described(charmEmblem(charm), charmName(charm), theirCharmRule(charm));

/** @param {boolean} isWon */
export const outcomeTag = (isWon) =>
  h("i", { class: `tag outcome ${isWon ? "won" : ""}` }, icon(isWon ? "check" : "close"));

/** @param {string} army */
export const crest = (army) => emblem(crestSVG(army));

/** A rank as a card's corner prints it. @param {string} card */
export function rankSign(card) {
  const rank = rankOf(card);
  return /\d/.test(rank) ? rank : t(`treasure.letter.${rank}`);
}

/** An army as a strip of ranks: suits never matter in a battle. @type {(cards: string[], name: string) => HTMLElement} */
export const armyStrip = (cards, name) =>
  h(
    "div",
    { class: "army-strip", role: "img", "aria-label": `${name}: ${cards.map(rankName).join(", ")}` },
    cards.map((card) => h("i", { "data-rank": rankOf(card) }, rankSign(card))),
  );

/** @param {Run} run */
export const hearts = ({ hearts: n, maxHearts }) =>
  h(
    "div",
    { class: "hearts", role: "img", "aria-label": t("campaign.hearts", { n }) },
    Array.from({ length: maxHearts }, (_, i) => emblem(heartSVG(i < n ? "full" : "broken"))),
  );

/** @type {(reward: Reward) => { picture: HTMLElement, name: string, line: string }} */
export function rewardParts(reward) {
  switch (reward.kind) {
    case "charm":
      return { picture: charmEmblem(reward.charm), name: charmName(reward.charm), line: charmRule(reward.charm) };
    case "card":
      return {
        picture: emblem(miniCard(reward.card)),
        name: capitalised(rankName(reward.card)),
        line: t("campaign.new-card"),
      };
    case "training":
      return {
        picture: emblem(trainingSVG()),
        name: t("campaign.training.name"),
        line: t("campaign.training", { n: reward.n }),
      };
    default:
      return { picture: emblem(heartSVG("full")), name: t("campaign.heart"), line: t("campaign.heart.does") };
  }
}

/** The title of a scene, which takes the focus as the scene opens. @param {string} title */
export const sceneTitle = (title) => h("h2", { tabindex: -1 }, title);

/** Has one button of a group pressed. @type {(buttons: Element[], chosen: Element | undefined) => void} */
export function markPressed(buttons, chosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
}

/**
 * The keys that choose among buttons: the arrows go round them, and a digit names one.
 * @type {(buttons: () => HTMLElement[], numbered?: HTMLElement[]) => Record<string, () => unknown>}
 */
export function choosingKeys(buttons, numbered = buttons()) {
  /** @param {HTMLElement | undefined} button */
  const choose = (button) => {
    if (button?.getAttribute("aria-pressed") !== "true") button?.click();
    button?.focus();
  };
  /** @param {number} by */
  const move = (by) => () => {
    const all = buttons();
    const at = all.findIndex((button) => button.getAttribute("aria-pressed") === "true");
    choose(all.at((at < 0 ? Math.min(by, 0) : at + by) % all.length));
  };
  const digits = numbered.flatMap((button, i) =>
    ["Digit", "Numpad"].map((pad) => [`${pad}${i + 1}`, () => choose(button)]),
  );
  return {
    ArrowLeft: move(-1),
    ArrowUp: move(-1),
    ArrowRight: move(1),
    ArrowDown: move(1),
    ...Object.fromEntries(digits),
  };
}

/** Enter on what is already chosen confirms it. A second tap does not, because it may be a stray one. @param {Event} click */
export const isByKey = (click) => click.isTrusted && /** @type {MouseEvent} */ (click).detail === 0;
