// Questions before a step that ends a game and cannot be taken back.

import { DealtMatch } from "../games/dealt.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { attempt } from "./friend-link.js";
import { closeSheets, Sheet } from "./sheet.js";
import { actions, button } from "./widgets.js";

/** @import { Match } from "../games/match.js" */
/** @import { OnlineMatch } from "../games/online.js" */

/**
 * @param {string} name
 * @param {{ title: string, hint: string, action: string }} words
 * @param {() => void} end
 */
function confirmEnding(name, { title, hint, action }, end) {
  const agree = () => {
    closeSheets();
    end();
  };
  new Sheet(name, (sheet) => ({
    title,
    body: [h("p", {}, hint)],
    footer: [
      actions(
        button("play", t("confirm.stay"), () => sheet.close(), "primary"),
        button("finish", action, agree),
      ),
    ],
  }));
}

/** @param {OnlineMatch} match */
export function confirmResign(match) {
  const words = { title: t("resign.title"), hint: t("resign.hint"), action: t("resign.action") };
  confirmEnding("resign", words, () => attempt(() => match.post("resign", {})));
}

/** @param {Match} match */
export function confirmFinish(match) {
  const words = { title: t("finish.title"), hint: t("finish.hint"), action: t("controls.finish") };
  if (match instanceof DealtMatch) confirmEnding("finish", words, () => match.finish());
}
