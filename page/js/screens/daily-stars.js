// A day's stars, and the par that each of them asks for.
import { MOST_STARS } from "../games/daily.js";
import { leadOf, pointsText } from "../games/scores.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { labelled } from "./widgets.js";

/** @type {(lit: number, shown?: number) => HTMLElement} */
export const stars = (lit, shown = MOST_STARS) =>
  h(
    "span",
    { class: "day-stars", role: "img", "aria-label": t("daily.stars", { n: lit }) },
    Array.from({ length: shown }, (_, i) => h("i", { class: i < lit ? "lit" : "" }, icon("star"))),
  );

/** @type {(par: import("../games/daily.js").Par, earned?: number) => HTMLElement} */
export function goals({ plain, best }, earned) {
  const lines = [
    labelled(t("daily.goal.plain"), t("daily.par.plain", { score: pointsText(plain) })),
    labelled(t("daily.goal.win")),
    labelled(t("daily.goal.best", { n: leadOf(best) }), t("daily.par.best", { score: pointsText(best) })),
  ];
  const reached = () => h("span", { role: "img", "aria-label": t("daily.goal.reached") }, icon("check"));
  return h(
    "ul",
    { class: "day-goals inset" },
    lines.map((line, i) => {
      const state = earned === undefined ? "" : i < earned ? "reached" : "unreached";
      return h("li", { class: `inline ${state}` }, stars(i + 1, i + 1), line, state === "reached" && reached());
    }),
  );
}
