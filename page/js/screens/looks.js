// Card backs and tables: those that everyone has, and those to be earned.
import { BACKS, EARNED_BACKS, loadBack } from "../art/deck.js";
import { drawn } from "../art/element.js";
import { FELTS, feltSVG } from "../art/felts.js";
import { REWARDS, rewardsOf } from "../games/rewards.js";
import { library } from "../games/this-device.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { back } from "../table/card-art.js";
import { button, choices, labelled } from "./widgets.js";

/** @import { Reward } from "../games/rewards.js" */

/** @param {Pick<Reward, "kind" | "name">} look */
function swatch({ kind, name }) {
  const element = h("span", { class: "mini" }, kind === "felt" && drawn(feltSVG(name)));
  if (kind === "back") loadBack(name).then(() => fill(element, back(name)));
  return element;
}

/** @param {Reward} reward */
const howToEarn = ({ achievement, character }) =>
  achievement ? t(`achievement.${achievement}.hint`) : t("reward.beat", { name: t(`cast.${character}.acc`) });

/** @param {Reward} reward */
export function rewardBadge(reward) {
  const { kind, name } = reward;
  const use = button("check", t("reward.use"), () => {
    changeSettings({ [kind]: name });
    use.replaceWith(h("b", { role: "status" }, t("reward.in-use")));
  });
  return h(
    "div",
    { class: "badge reward" },
    swatch(reward),
    labelled(t(`reward.new.${kind}`), t(`${kind}.${name}`)),
    use,
  );
}

/** @param {Reward["kind"]} kind */
export function lookChoices(kind) {
  const earned = rewardsOf(library.record.all);
  const locked = REWARDS.filter(
    (reward) => reward.kind === kind && !earned.includes(reward) && reward.name !== settings[kind],
  );
  const all = kind === "back" ? [...BACKS, ...EARNED_BACKS] : FELTS;
  /** @param {Reward} reward */
  const lockedRow = (reward) =>
    h(
      "li",
      { class: "locked-look" },
      swatch(reward),
      labelled(t(`${kind}.${reward.name}`), howToEarn(reward)),
      h("span", { class: "hidden-visually" }, t("record.locked")),
      icon("lock"),
    );
  return h(
    "div",
    {},
    choices({
      legend: t(`settings.${kind}`),
      kind: "backs",
      values: all.filter((name) => !locked.some((reward) => reward.name === name)),
      chosen: settings[kind],
      label: (name) => [swatch({ kind, name }), h("span", { class: "hidden-visually" }, t(`${kind}.${name}`))],
      choose: (name) => changeSettings({ [kind]: name }),
    }),
    locked.length > 0 && h("ul", { class: "seat-list" }, locked.map(lockedRow)),
  );
}
