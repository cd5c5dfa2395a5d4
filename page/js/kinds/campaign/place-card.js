// What waits at a place: the character's habit, army, charms and purses, and the prize.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { avatar } from "../../screens/faces.js";
import { described } from "../../screens/widgets.js";
import { spoken } from "../../table/narration.js";
import { armyStrip, charmEmblem, charmName, crest, rewardParts, theirCharmRule } from "./parts.js";

/** @type {(place: Place, charm: Charm) => boolean} */
const isPrize = ({ prize }, charm) => prize?.kind === "charm" && prize.charm.id === charm.id;

/** The charms that a character carries, and the prize unless it is one of them. @param {Place} place */
function stakesOf(place) {
  const stakes = place.charms.map((charm) => ({
    picture: charmEmblem(charm),
    name: t(isPrize(place, charm) ? "campaign.carries.prize" : "campaign.carries", { name: charmName(charm) }),
    line: theirCharmRule(charm),
  }));
  if (!place.prize || place.charms.some((charm) => isPrize(place, charm))) return stakes;
  const prize = rewardParts(place.prize);
  return [...stakes, { ...prize, name: t("campaign.prize", { name: prize.name }) }];
}

/** @param {Place} place */
const habitOf = ({ character, coins }) =>
  spoken([t(`cast.${character}.about`), coins > 0 && t("campaign.head-start", { n: coins })]);

/** @param {Place} place */
const termsOf = ({ goal, purses }) =>
  t("campaign.terms", { n: goal, purses: [...new Set(purses)].sort((a, b) => a - b).join(", ") });

/** @type {(run: Run, place: Place) => Element[]} */
export function placeCard(run, place) {
  const { character, boss } = place;
  const theirs = t("campaign.their-army", { name: t(`cast.${character}.gen`) });
  const heading = h(
    "p",
    { class: "place-name" },
    h("b", {}, t(`cast.${character}`)),
    " ",
    boss && h("strong", {}, t("campaign.boss")),
    " ",
    h("small", {}, termsOf(place)),
  );
  return [
    avatar(character, "smug"),
    heading,
    h("p", { class: "habit" }, habitOf(place)),
    h(
      "div",
      { class: "army-pair" },
      avatar(character),
      armyStrip(place.army, theirs),
      crest(run.startingArmy),
      armyStrip(run.army, t("campaign.your-army")),
    ),
    ...stakesOf(place).map(({ picture, name, line }) => described(picture, name, line)),
  ];
}

/** @param {Place} place */
export const placeSpeech = (place) =>
  spoken([t(`cast.${place.character}`), habitOf(place), ...stakesOf(place).flatMap(({ name, line }) => [name, line])]);
