// Choosing the opening gift, or a reward after a win: one of three, and for a new card the one that it replaces.
import { pointsText } from "../../games/scores.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { labelled } from "../../screens/widgets.js";
import { beatenName, rankName, rankOf } from "../../table/ranks.js";
import { play as sound } from "../../table/sound.js";
import { FAMILY_COLOURS } from "./art/charms.js";
import {
  charmEmblem,
  charmName,
  choosingKeys,
  isByKey,
  markPressed,
  rankSign,
  rewardParts,
  sceneTitle,
} from "./parts.js";
import { placeOf } from "./run.js";

/** @import { CampaignTable } from "./table.js" */

/** Says which of the player's charms an offer is strong with. @type {(reward: Reward, owned: Charm[]) => HTMLElement | false} */
function familyTag(reward, owned) {
  const related = owned.filter(({ family }) => reward.kind === "charm" && family === reward.charm.family);
  const names = h("span", { class: "hidden-visually" }, ` ${related.map(charmName).join(", ")}`);
  return related.length > 0 && h("span", { class: "tag" }, t("campaign.goes-with"), related.map(charmEmblem), names);
}

/** The army as an offer would leave it: for each card, what it would become. @type {(army: string[], reward: Reward | undefined, replaced: number) => string[]} */
function changesBy(army, reward, replaced) {
  if (reward?.kind === "card") return army.map((_, i) => (i === replaced ? reward.card : ""));
  return army.map((_, i) => (reward?.kind === "training" && reward.to?.[i]) || "");
}

/** @param {string} card */
const swapWords = (card) => t("campaign.replace", { card: beatenName(card) });

/** @type {(table: CampaignTable, run: Run) => CampaignScene} */
export function rewardScene(table, run) {
  const { army, offers } = run;
  const fight = run.fought.at(-1);
  let [chosen, replaced] = [-1, 0];

  /** The move for an offer. Cards of one rank are alike, so one move stands for them all. @type {(offer: number, card: number) => string | undefined} */
  const moveOf = (offer, card) => {
    const moves = table.legal.filter((move) => move.startsWith(`TAKE${offer + 1}`));
    const named = army.find((other) => rankOf(other) === rankOf(army[card])) ?? "";
    return offers[offer]?.kind === "card" ? moves.find((move) => move.endsWith(named)) : moves[0];
  };
  const take = () => {
    const move = moveOf(chosen, replaced);
    if (!move) return offerButtons[0].focus();
    sound("star");
    table.choose(move);
  };
  /** @type {(offer: number, card: number, event: Event) => void} */
  const choose = (offer, card, event) => {
    const isAgain = offer === chosen && card === replaced;
    if (table.match.isReplay) return;
    if (isAgain && isByKey(event)) return take();
    [chosen, replaced] = [offer, card];
    sound("snap");
    show();
    if (offers[chosen].kind === "card") table.mention(armyNote.textContent ?? "");
  };

  const offerButtons = offers.map((reward, i) => {
    const { picture, name, line } = rewardParts(reward);
    const onclick = (/** @type {Event} */ event) => choose(i, replaced, event);
    const offer = h(
      "button",
      { class: "offer inline", onclick },
      picture,
      labelled(name, line),
      familyTag(reward, run.charms),
    );
    if (reward.kind === "charm") offer.style.setProperty("--family", FAMILY_COLOURS[reward.charm.family]?.tint ?? "");
    return offer;
  });
  const cardButtons = army.map((_, i) =>
    h("button", { class: "soldier", onclick: (event) => choose(chosen, i, event) }),
  );
  const armyNote = h("p", { class: "army-note" });
  const takeLabel = h("span");
  const takeButton = h("button", { class: "flip", onclick: take }, takeLabel);

  function show() {
    const reward = offers[chosen];
    const isSwap = reward?.kind === "card";
    markPressed(offerButtons, offerButtons[chosen]);
    for (const [i, next] of changesBy(army, reward, replaced).entries()) {
      const button = cardButtons[i];
      const isChanged = next !== "" && (isSwap || rankOf(next) !== rankOf(army[i]));
      button.disabled = !isSwap;
      button.dataset.rank = rankOf(next || army[i]);
      button.setAttribute("aria-pressed", String(isChanged));
      const unread = { "aria-hidden": "true" };
      fill(
        button,
        isChanged && h("s", unread, rankSign(army[i])),
        h("b", unread, rankSign(next || army[i])),
        h("span", { class: "hidden-visually" }, isSwap ? swapWords(army[i]) : rankName(army[i])),
      );
    }
    setText(
      armyNote,
      isSwap ? `${swapWords(army[replaced])}. ${t("campaign.replace.other")}` : t("campaign.your-army"),
    );
    setText(takeLabel, t(reward ? "campaign.take" : "campaign.take.none"));
    takeButton.setAttribute("aria-disabled", String(!reward));
  }

  for (const offer of offers.keys())
    for (const card of army.keys())
      if (chosen < 0 && table.recordedMove && moveOf(offer, card) === table.recordedMove)
        [chosen, replaced] = [offer, card];
  show();

  const place = fight && placeOf(run);
  const title = sceneTitle(t(fight ? "campaign.reward" : "campaign.gift"));
  const outcome = place
    ? t(place.boss ? "campaign.beat-boss" : "campaign.beat", {
        name: t(`cast.${place.character}.acc`),
        score: pointsText(fight.coins),
      })
    : t("campaign.gift.note");
  const skip = h("button", { class: "skip", onclick: () => table.choose("SKIP") }, t("campaign.skip"));
  const isAmongCards = () => cardButtons.some((button) => button === document.activeElement);
  return {
    element: h(
      "div",
      { class: "scene reward-scene" },
      h("div", { class: "scene-head" }, h("p", {}, outcome), title),
      h("div", { class: "offers" }, offerButtons),
      h("div", { class: "ranks-box" }, armyNote, h("div", { class: "soldiers" }, cardButtons)),
      !table.match.isReplay && h("div", { class: "scene-buttons inline" }, fight && skip, takeButton),
    ),
    speech: outcome,
    keys: choosingKeys(() => (isAmongCards() ? cardButtons : offerButtons)),
    enter() {
      const motion = table.startMotion();
      for (const [i, button] of offerButtons.entries()) {
        const timing = { ms: 420, delay: 140 * i };
        motion.animate(button, { transform: ["perspective(600px) rotateX(90deg)", "none"], opacity: [0, 1] }, timing);
      }
      sound("shuffle");
    },
  };
}
