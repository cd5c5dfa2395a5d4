// A tournament on the big screen, from its first round to the podium.
import { describeRules } from "../../engine/engine.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { celebrate } from "../../table/celebration.js";
import { region } from "../region.js";
import { crowd } from "./crowd.js";
import { podium } from "./parts.js";

/** As many as can be read beside the table. Each phone shows its own place. */
const SHOWN_IN_PLAY = 8;
const AWAITED_SHOWN = 6;

/** Newcomers have no place yet, and come last. @param {RoomMember[]} members */
const byPlace = (members) => [...members].sort((a, b) => (a.place ?? members.length) - (b.place ?? members.length));

/** @type {(members: RoomMember[], tallest: number) => HTMLElement} */
function standings(members, tallest) {
  const list = crowd(members, {
    tallest,
    before: ({ place }) => place !== undefined && h("span", { class: "rank" }, String(place)),
    after: ({ place, points }) => place !== undefined && h("strong", {}, String(points)),
    kind: ({ place = 0, away }) => `place-${place} ${away ? "away" : ""}`,
  });
  list.classList.add("standings");
  return list;
}

/** The last tables go by name, so that the host knows whom the room waits for. @param {RoomView} view */
function stillPlaying({ tables = [], members = [] }) {
  const open = tables.filter(({ over }) => !over);
  const names = members.filter(({ id }) => open.some((table) => table.members.includes(id))).map(({ label }) => label);
  return names.length > AWAITED_SHOWN
    ? t("room.tables", { n: open.length })
    : t("room.still-playing", { names: names.join(", ") });
}

/** @param {import("./live-table.js").LiveTable} live */
export function tournamentBoard(live) {
  const [side, whole, top] = [region("room-pane rows"), region("room-pane rows"), region("room-winners on-felt")];
  /** @param {RoomView} view */
  return (view) => {
    const { state, final, featured, table, leaders = [] } = view;
    const members = byPlace(view.members ?? []);
    const game = final ? table?.game : featured;
    if (state !== "playing") live.close();
    else if (game) live.follow(game, final);

    if (state === "over") return [top(leaders, () => [podium(leaders)])];
    if (state === "between") {
      const title = final ? t("room.final.drawn") : t("room.standings");
      return [whole([title, members], () => [h("h3", {}, title), standings(members, 4)])];
    }
    if (final) return [live.element];
    const [shown, waiting] = [members.slice(0, SHOWN_IN_PLAY), stillPlaying(view)];
    const title = t(leaders.length > 0 ? "room.leaders" : "room.players");
    const list = () => [h("h3", {}, title), standings(shown, SHOWN_IN_PLAY), h("p", { class: "waiting" }, waiting)];
    return [live.element, side([title, shown, waiting], list)];
  };
}

/**
 * The cards' dance for the champion.
 * @param {RoomView} view
 * @param {HTMLElement} dialog Anything outside it would be covered.
 */
export function celebrateChampion({ leaders: [champion] = [], rules }, dialog) {
  if (!champion) return;
  const { deck } = describeRules(rules);
  celebrate({ kind: "win", title: t("room.wins", { name: champion.label }), face: champion.face ?? "", deck });
  dialog.append(...document.querySelectorAll(".celebration"));
}
