// Sheets that ask the player something.
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Sheet } from "./sheet.js";
import { actions, button } from "./widgets.js";

/**
 * @template Answer
 * @param {string} name
 * @param {(answer: (value: Answer) => void) => import("./sheet.js").Content} draw Answering closes the sheet.
 * @returns {Promise<Answer | undefined>} Nothing if the sheet was closed with no answer.
 */
export const askInSheet = (name, draw) =>
  new Promise((resolve) => {
    /** @param {Answer} value */
    const answer = (value) => {
      resolve(value);
      sheet.close();
    };
    const sheet = new Sheet(name, () => draw(answer));
    sheet.onClose = () => resolve(undefined);
  });

/**
 * Asks before a step that cannot be taken back.
 * @param {string} step Its words are `confirm.STEP`, `confirm.STEP.hint` and `confirm.STEP.action`.
 * @param {() => unknown} agreed
 * @param {string} [name] Of whoever or whatever the step concerns.
 */
export function confirmStep(step, agreed, name = "") {
  new Sheet(step, (sheet) => {
    const agree = () => {
      sheet.close();
      agreed();
    };
    return {
      title: t(`confirm.${step}`, { name }),
      body: [h("p", {}, t(`confirm.${step}.hint`))],
      footer: [
        actions(
          button("back", t("confirm.no"), () => sheet.close(), "primary"),
          button("finish", t(`confirm.${step}.action`), agree),
        ),
      ],
    };
  });
}
