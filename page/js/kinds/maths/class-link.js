// One link that opens the same game on every pupil's device.
import { dealQuery } from "../../games/links.js";
import { linkTo } from "../../lib/device.js";
import { lang, t } from "../../lib/i18n.js";
import { randomHex } from "../../lib/random.js";
import { classCode } from "../../screens/class-code.js";
import { Sheet } from "../../screens/sheet.js";
import { button, choices } from "../../screens/widgets.js";
import { OPERATIONS } from "./questions.js";
import { gameOf } from "./setup.js";
import { setupChoices } from "./setup-choices.js";
import { titleOf } from "./words.js";

/** Short, because a shorter link makes a code that scans from further away. */
const SEED_LENGTH = 6;

/** @param {import("./setup.js").Setup} setup */
export function showClassLink(setup) {
  const seed = randomHex().slice(0, SEED_LENGTH);
  const chosen = { deal: "own", players: "alone" };
  const makeLink = () => {
    const { rules, options } = gameOf(setup);
    const together = chosen.players === "pairs" && !options.child;
    const query = dealQuery({ rules, seed: chosen.deal === "same" ? seed : undefined }, { ...options, together });
    // Both signs are safe in a query's value, and easier to copy from a board.
    const link = linkTo({ ...query, lang })
      .replaceAll("%2C", ",")
      .replaceAll("%3D", "=");
    new Sheet("class-code", () => classCode(options.child ? t("maths.bigger") : titleOf(rules), link));
  };
  /** @type {(topic: keyof typeof chosen, values: string[]) => HTMLElement} */
  const question = (topic, values) =>
    choices({
      legend: t(`class.${topic}`),
      values,
      chosen: chosen[topic],
      label: (value) => t(`class.${topic}.${value}`),
      choose: (value) => Object.assign(chosen, { [topic]: value }),
    });
  new Sheet("class-link", (sheet) => ({
    title: t("class.title"),
    body: [
      ...setupChoices(setup, [...OPERATIONS, "bigger"], () => sheet.redraw()),
      setup.game !== "bigger" && question("players", ["alone", "pairs"]),
      question("deal", ["own", "same"]),
    ],
    footer: [button("link", t("class.make"), makeLink, "primary")],
  }));
}
