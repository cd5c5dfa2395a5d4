import { replayQuery, startReplay } from "../app.js";
import { recapOf, sha256 } from "../engine/engine.js";
import { OnlineMatch } from "../games/online.js";
import { h, pageURL } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { copy } from "../lib/share.js";
import { closeSheets, Sheet } from "./sheet.js";
import { actions, button, copyable, hint, section } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

const EXAMPLE = { rules: "classic", seed: "war" };

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} text */
const command = (text) => h("pre", {}, `printf %s ${shellQuoted(text)} | sha256sum\n${sha256(text)}`);

/** @param {Deal} deal */
export const replayButtons = (deal) => [
  button("play", t("replay.watch"), () => {
    closeSheets();
    startReplay(deal);
  }),
  button("link", t("replay.copy"), () => copy(pageURL(replayQuery(deal)))),
];

/**
 * What this device found when it checked a finished online game.
 * @param {Match} match
 */
export function auditBanner(match) {
  const verdict = match instanceof OnlineMatch && match.verdict;
  if (!verdict) return undefined;
  const isUnfair = verdict !== "fair" && verdict !== "undealt";
  const text = isUnfair ? `${t("audit.unfair")} ${t(`audit.${verdict}`)}` : t(`audit.${verdict}`);
  return h(
    "p",
    { class: `verdict ${isUnfair ? "unfair" : ""}`, role: isUnfair && "alert" },
    icon(isUnfair ? "warning" : "shield"),
    text,
  );
}

/** @param {Deal} deal */
function recipe(deal) {
  const hands = recapOf(deal, 0).dealt.map(
    (hand, seat) => `${t("player.numbered", { n: seat + 1 })}: ${hand.join(" ")}`,
  );
  return h(
    "ol",
    { class: "recipe" },
    h("li", {}, t("fair.step.fingerprint"), command(deal.seed)),
    h("li", {}, t("fair.step.words"), command(`war1:deal:0:${deal.seed}`)),
    h("li", {}, t("fair.step.shuffle")),
    h("li", {}, t("fair.step.hands"), h("pre", {}, hands.join("\n"))),
    h(
      "li",
      {},
      t("fair.step.later"),
      h("pre", {}, `war replay --seed ${shellQuoted(deal.seed)} ${flagsOf(deal.rules)}`),
    ),
  );
}

/** @param {string} rules */
const flagsOf = (rules) => `--rules ${rules.split(" ").join(" --rule ")}`;

/** @param {OnlineMatch} match */
const pledges = (match) =>
  match.view.pledges.map((pledge, i) =>
    copyable(i === 0 ? t("fair.pledge.server") : t("fair.pledge.player", { n: i }), pledge),
  );

/** @param {Match} match */
export function showFairness(match) {
  const isOnline = match instanceof OnlineMatch;
  // A seed that came from a link or a keyboard is no secret.
  const deal = match.position.result || (!isOnline && !match.counts) ? match.deal : undefined;
  new Sheet("fairness", () => ({
    title: t("fair.title"),
    body: [
      auditBanner(match),
      h("p", {}, t(isOnline ? "fair.online" : "fair.local")),
      h(
        "div",
        {},
        isOnline ? pledges(match) : copyable(t("fair.fingerprint"), match.fingerprint),
        deal ? copyable(t("fair.seed"), deal.seed) : hint(t("fair.seed.later")),
      ),
      deal && actions(replayButtons(deal)),
      isOnline &&
        deal &&
        h("a", { class: "button", href: match.recordURL, download: true }, icon("download"), t("fair.record")),
      section(t("fair.check"), !deal && hint(t("fair.example")), recipe(deal ?? EXAMPLE)),
    ],
  }));
}
