// What a win opens: a harder level, a starting army and charms.
import { trophySVG } from "../../art/medals.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { described } from "../../screens/widgets.js";
import { charmEmblem, charmLine, charmName, crest, emblem } from "./parts.js";
import { openedBetween } from "./run.js";

/** @param {ReturnType<typeof openedBetween>} opened */
export const unlockLines = ({ level, armies, charms }) => [
  ...(level > 0 ? [described(emblem(trophySVG()), t("campaign.level", { level }), t(`campaign.level.${level}`))] : []),
  ...armies.map(({ id }) =>
    described(crest(id), t("campaign.opened.army", { name: t(`army.${id}`) }), t(`army.${id}.about`)),
  ),
  ...charms.map(charmLine),
];

/** What winning the next level would open, if anything. @param {number} won The highest level won. */
export function nextUnlocks(won) {
  const { armies, charms } = openedBetween(won, won + 1);
  const names = [...armies.map(({ id }) => t(`army.${id}`)), ...charms.map(charmName)];
  const pictures = h("span", { class: "to-open" }, [...armies.map(({ id }) => crest(id)), ...charms.map(charmEmblem)]);
  const goal = t(won === 0 ? "campaign.to-open.first" : "campaign.to-open", { level: won + 1 });
  return names.length > 0 && described(pictures, goal, names.join(", "));
}
