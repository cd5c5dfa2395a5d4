// The map: where the player has been, the ways on, and what waits at any place.
import { drawn } from "../../art/element.js";
import { pointsText } from "../../games/scores.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { avatar } from "../../screens/faces.js";
import { spoken } from "../../table/narration.js";
import { picture } from "../../table/pictures.js";
import { faceOf } from "../../table/portrait.js";
import { play as sound } from "../../table/sound.js";
import { CAMP, LAND, landSVG, pointOf, roadsSVG } from "./art/land.js";
import { heartSVG } from "./art/signs.js";
import { choosingKeys, emblem, isByKey, markPressed, outcomeTag, rewardParts, sceneTitle } from "./parts.js";
import { placeCard, placeSpeech } from "./place-card.js";

/** @import { Point, Road } from "./art/land.js" */
/** @import { CampaignTable } from "./table.js" */

const WALK_MS = 420;

/** For each row, the places that can still be reached. @param {Run} run */
function reachable({ map, step, open }) {
  const rows = map.map((_, row) => (row === step ? open : []));
  for (let row = step + 1; row < map.length; row++) rows[row] = rows[row - 1].flatMap((i) => map[row - 1][i].next);
  return rows;
}

/** @type {(run: Run, ahead: number[][]) => Road[]} */
function roadsOf({ map, step, trail }, ahead) {
  const camp = { next: [...map[0].keys()] };
  return map.flatMap((_, row) =>
    (map[row - 1] ?? [camp]).flatMap(({ next }, lane) =>
      next.map((to) => {
        const isFromTrail = row === 0 || (row <= step && trail[row - 1] === lane);
        /** @type {Road["state"]} */
        let state = ahead[row - 1]?.includes(lane) ? "ahead" : "missed";
        if (isFromTrail && row === step) state = "open";
        else if (isFromTrail && trail[row] === to) state = "walked";
        return { from: row === 0 ? CAMP : pointOf(map, row - 1, lane), to: pointOf(map, row, to), state };
      }),
    ),
  );
}

/** @type {<E extends HTMLElement>(element: E, point: Point) => E} */
function pinned(element, { x, y }) {
  Object.assign(element.style, { left: `${(100 * x) / LAND.width}%`, top: `${(100 * y) / LAND.height}%` });
  return element;
}

/** A defeat has no reward after it, so the map tells of it. @param {Run} run */
function defeatOf({ fought, map }) {
  const fight = fought.at(-1);
  if (!fight || fight.won) return "";
  const score = pointsText(fight.coins);
  return t(map[fight.step][fight.place].boss ? "campaign.defeat.boss" : "campaign.defeat", { score });
}

/** @type {(table: CampaignTable, run: Run) => CampaignScene} */
export function mapScene(table, run) {
  const { map, step, open, trail } = run;
  const ahead = reachable(run);
  const defeat = defeatOf(run);
  const spots = map.flatMap((row, i) =>
    row.map((place, lane) => ({ place, row: i, lane, point: pointOf(map, i, lane) })),
  );
  const [past, coming] = [spots.filter(({ row }) => row < step), spots.filter(({ row }) => row >= step)];
  /** @param {(typeof spots)[0]} spot */
  const isOpen = ({ row, lane }) => row === step && open.includes(lane);
  const ways = coming.filter(isOpen);
  let chosen = ways.find(({ lane }) => table.recordedMove === `GO${lane + 1}`) ?? ways[0];
  let isWalking = false;

  const buttons = coming.map((spot) => {
    const { place, row, lane } = spot;
    const state = isOpen(spot) ? "open" : ahead[row].includes(lane) ? "ahead" : "missed";
    /** @param {Event} event */
    const onclick = (event) => {
      if (isWalking) return;
      if (spot === chosen && isByKey(event)) return void go();
      chosen = spot;
      sound("snap");
      show();
      table.mention(placeSpeech(place));
    };
    const name = [t(`cast.${place.character}`), place.boss && t("campaign.boss"), stepWords(run, row)];
    const label = [...name, t(`campaign.place.${state}`)].filter(Boolean).join(", ");
    const attributes = { class: `spot ${state} ${place.boss ? "boss" : ""}`, tabindex: isOpen(spot) ? 0 : -1 };
    const marks = [
      avatar(place.character, isOpen(spot) ? "smug" : "calm"),
      place.prize && rewardParts(place.prize).picture,
    ];
    return pinned(h("button", { ...attributes, "aria-label": label, onclick }, marks), spot.point);
  });
  const behind = past.map(({ place, row, lane, point }) => {
    const fights = run.fought.filter((fight) => fight.step === row && fight.place === lane);
    const isWon = fights.some(({ won }) => won);
    const mark = isWon ? outcomeTag(true) : fights.length > 0 && emblem(heartSVG("broken"));
    const face = avatar(place.character, isWon ? "gracious" : "calm");
    return pinned(h("div", { class: `spot ${mark ? "visited" : "missed"}` }, face, mark), point);
  });
  const here = step === 0 ? CAMP : pointOf(map, step - 1, trail[step - 1]);
  const pawn = pinned(h("div", { class: "pawn" }, avatar(faceOf(table.match.seats, 0), "happy")), here);
  const land = h(
    "div",
    { class: "land" },
    picture({ ...LAND, key: "campaign land", draw: landSVG }),
    drawn(roadsSVG(roadsOf(run, ahead))),
    behind,
    buttons,
    pawn,
  );
  const scroller = h("div", { class: "land-window" }, land);
  const card = h("div", { class: "place-card rows", tabindex: 0, role: "group", "aria-label": t("campaign.opponent") });
  const goLabel = h("span");
  const goButton = h("button", { class: "flip", onclick: go }, icon("swords"), goLabel);

  function show() {
    markPressed(buttons, buttons[coming.indexOf(chosen)]);
    fill(card, placeCard(run, chosen.place));
    setText(goLabel, t(isOpen(chosen) ? "campaign.fight" : "campaign.back-to-fork"));
    goButton.classList.toggle("quiet", !isOpen(chosen));
  }

  /** Scrolls so that the fork and the way to it are in view, with as much as possible of what lies beyond. */
  function showFork() {
    const scale = land.clientHeight / LAND.height;
    const [fork, bottom] = [ways[0].point.y - 44, here.y + 36];
    scroller.scrollTop = Math.min(fork * scale, bottom * scale - scroller.clientHeight);
  }

  async function go() {
    if (isWalking || table.match.isReplay) return;
    if (!isOpen(chosen)) {
      chosen = ways[0];
      show();
      return showFork();
    }
    isWalking = true;
    const { place, lane, point } = chosen;
    const motion = table.startMotion();
    const scale = land.clientWidth / LAND.width;
    const from = `translate(${(here.x - point.x) * scale}px, ${(here.y - point.y) * scale}px)`;
    motion.animate(pinned(pawn, point), { transform: [from, "none"] }, { ms: WALK_MS, easing: "ease-in-out" });
    sound("take");
    await motion.waitForMovement(WALK_MS);
    if (place.boss && trail.length === step) table.meetBoss(place, `GO${lane + 1}`);
    else table.choose(`GO${lane + 1}`);
  }

  show();
  const title = sceneTitle(defeat || t(ways.length > 1 ? "campaign.fork" : "campaign.one-way"));
  const banner = h(
    "div",
    { class: `map-banner inline ${defeat ? "defeat" : ""}` },
    defeat && emblem(heartSVG("broken")),
    title,
  );
  return {
    element: h(
      "div",
      { class: "scene map-scene" },
      banner,
      scroller,
      card,
      !table.match.isReplay && h("div", { class: "scene-buttons inline" }, goButton),
    ),
    speech: spoken([stepWords(run, step), placeSpeech(chosen.place)]),
    keys: choosingKeys(
      () => buttons,
      buttons.filter((_, i) => isOpen(coming[i])),
    ),
    enter() {
      showFork();
      new ResizeObserver(showFork).observe(land);
    },
  };
}

/** @type {(run: Run, step: number) => string} */
export const stepWords = ({ map }, step) => t("campaign.step", { step: step + 1, steps: map.length });
