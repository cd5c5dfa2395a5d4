// A card back or a table that playing earns: its picture, and the screen that presents it.
import "../../css/prizes.css";
import { loadBack } from "../art/deck.js";
import { drawn } from "../art/element.js";
import { feltSVG } from "../art/felts.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings } from "../storage/settings.js";
import { back } from "../table/card-art.js";
import { Sheet } from "./sheet.js";
import { actions, button } from "./widgets.js";

/** @import { Prize } from "../games/rewards.js" */

/** @param {Pick<Prize, "kind" | "name">} look */
export function lookPicture({ kind, name }) {
  const element = h("span", { class: `look look-${kind}` }, kind === "felt" && drawn(feltSVG(name)));
  if (kind === "back") loadBack(name).then(() => fill(element, back(name)));
  return element;
}

/** @param {Prize} prize */
export const howToEarn = ({ achievement, character }) =>
  achievement ? t(`achievement.${achievement}.hint`) : t("prize.beat", { name: t(`cast.${character}.acc`) });

/**
 * Presents prizes on the whole screen, one after another.
 * @param {{ prize: Prize, owners: Element | false }[]} awards
 * @param {number} [restMs] As for a Sheet.
 */
export function showPrizes(awards, restMs) {
  let shown = 0;
  /** @param {Sheet} sheet */
  const draw = (sheet) => {
    const { prize, owners } = awards[shown];
    const { kind, name } = prize;
    const next = () => {
      if (shown === awards.length - 1) return sheet.close();
      shown++;
      sheet.redraw();
      sheet.dialog.querySelector("h2")?.focus();
    };
    const use = () => {
      changeSettings({ [kind]: name });
      next();
    };
    return {
      title: t(`prize.new.${kind}`),
      body: [
        h("div", { class: "spotlight centred" }, lookPicture(prize)),
        h("b", {}, t(`${kind}.${name}`)),
        h("p", { class: "feat" }, icon("check"), howToEarn(prize)),
        owners,
      ],
      footer: [actions(button("clock", t("prize.later"), next), button("check", t("prize.use"), use, "primary"))],
    };
  };
  new Sheet("prize", draw, restMs);
}
