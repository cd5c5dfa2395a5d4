import { describeRules, recapOf, sha256 } from "../engine/engine.js";
import { gamePath } from "../games/api-error.js";
import { isFlawless } from "../games/audit.js";
import { pledgesBySeat } from "../games/keys.js";
import { replayQuery } from "../games/links.js";
import { library } from "../games/this-device.js";
import { h, pageURL } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { copy } from "../lib/share.js";
import { Sheet } from "./sheet.js";
import { actions, button, copyable, folded, hint } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

const EXAMPLE_SEED = "war";

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} text */
const command = (text) => h("pre", {}, `printf %s ${shellQuoted(text)} | sha256sum\n${sha256(text)}`);

/** @type {(deal: Deal, match: Match) => HTMLElement[]} */
export const replayButtons = (deal, match) => [
  button("play", t("replay.watch"), () => library.replay(deal, match.seats)),
  button("link", t("replay.copy"), () => copy(pageURL(replayQuery(deal)))),
];

/**
 * What this device found when it checked a finished online game.
 * @param {Match} match
 */
export function auditBanner(match) {
  const verdict = match.online?.verdict;
  if (!verdict) return undefined;
  const isUnfair = !isFlawless(verdict);
  const text = isUnfair ? `${t("audit.unfair")} ${t(`audit.${verdict}`)}` : t(`audit.${verdict}`);
  return h(
    "p",
    { class: `note inline inset ${isUnfair ? "unfair" : ""}`, role: isUnfair && "alert" },
    icon(verdict === "fair" || verdict === "undealt" ? "shield" : "warning"),
    text,
  );
}

/** @param {Deal} deal */
function recipe(deal) {
  const rules = describeRules(deal.rules);
  const hands = recapOf(deal, 0).dealt.map(
    (hand, seat) => `${t("player.numbered", { n: seat + 1 })}: ${hand.join(" ")}`,
  );
  const isEven = rules.houseRules.some(({ key, value }) => key === "deal" && value === "even");
  const moves = deal.moves?.length ? ` --moves ${shellQuoted(deal.moves.join(" "))}` : "";
  return h(
    "ol",
    {},
    h("li", {}, t("fair.step.fingerprint"), command(deal.seed)),
    h("li", {}, t("fair.step.words"), command(`war1:deal:0:${deal.seed}`)),
    h("li", {}, t("fair.step.deck"), h("pre", {}, rules.deck.join(" "))),
    h("li", {}, t("fair.step.shuffle")),
    h(
      "li",
      {},
      t(isEven ? "fair.step.hands.even" : "fair.step.hands", { n: Math.floor(rules.deck.length / rules.players) }),
      h("pre", {}, hands.join("\n")),
    ),
    h(
      "li",
      {},
      t("fair.step.later"),
      h("pre", {}, `war replay --seed ${shellQuoted(deal.seed)} ${flagsOf(deal.rules)}${moves}`),
    ),
  );
}

/** @param {string} rules */
const flagsOf = (rules) => `--rules ${rules.split(" ").join(" --rule ")}`;

/** @param {GameView} view */
const pledges = (view) => [
  copyable(t("fair.pledge.server"), view.pledges[0]),
  ...pledgesBySeat(view).map((pledge, seat) => pledge && copyable(t("fair.pledge.player", { n: seat + 1 }), pledge)),
];

/** @param {import("../games/online-game.js").OnlineGame} game */
const recordLink = ({ server, view }) =>
  h(
    "a",
    { class: "button", href: server.url(gamePath(view.id, "/record")), download: true },
    icon("download"),
    t("fair.record"),
  );

/** @param {Match} match */
export function showFairness(match) {
  const { online } = match;
  // A seed that came from a link or a keyboard is no secret.
  const deal = match.position.result || (!online && !match.counts) ? match.deal : undefined;
  new Sheet("fairness", () => ({
    title: t("fair.title"),
    body: [
      auditBanner(match),
      h("p", {}, t(online ? "fair.online" : "fair.local")),
      online && match.rules.hasChoices && h("p", {}, t("fair.online.hands")),
      deal && actions(replayButtons(deal, match)),
      folded(
        t("fair.numbers"),
        copyable(t("fair.fingerprint"), match.fingerprint),
        online && pledges(online.view),
        deal ? copyable(t("fair.seed"), deal.seed) : hint(t("fair.seed.later")),
        online && deal && recordLink(online),
      ),
      folded(
        t("fair.check"),
        !deal && hint(t("fair.example")),
        recipe(deal ?? { rules: match.rules.text, seed: EXAMPLE_SEED }),
      ),
    ],
  }));
}
