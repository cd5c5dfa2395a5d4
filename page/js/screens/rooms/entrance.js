// The way into rooms: joining by digits, opening a new one, and going back to an earlier one.
import { drawn } from "../../art/element.js";
import { trophySVG } from "../../art/medals.js";
import { areLegal } from "../../engine/engine.js";
import { readTyped } from "../../games/links.js";
import { hasServer, library } from "../../games/this-device.js";
import { showClassLink } from "../../kinds/maths/class-link.js";
import { OPERATIONS } from "../../kinds/maths/questions.js";
import { gameOf, latestSetup } from "../../kinds/maths/setup.js";
import { setupChoices } from "../../kinds/maths/setup-choices.js";
import { isLoopback } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { notify } from "../../lib/notice.js";
import { randomHex } from "../../lib/random.js";
import { avatar } from "../faces.js";
import { Sheet } from "../sheet.js";
import { button, choices, dateOf, field, hint, row, section, textInput } from "../widgets.js";
import { ask, memberships } from "./parts.js";

/** @import { Child } from "../../lib/dom.js" */
/** @typedef {(id: string) => unknown} Open */

const GAMES = ["quick", "kids", "treasure"];
/** 0 leaves it to the number of players. */
const ROUNDS = [0, 1, 2, 3, 5];

/** @type {(kind: RoomView["kind"], body: (sheet: Sheet) => Child[], setup: () => object, open: Open) => void} */
function showNewRoom(kind, body, setup, open) {
  /** A repeat of a request that got no answer uses its token, and so makes no second room. @type {Record<string, string>} */
  const tokens = {};
  const create = () =>
    ask("create", async ({ server }) => {
      const request = { kind, ...setup() };
      const token = tokens[JSON.stringify(request)] ?? randomHex();
      tokens[JSON.stringify(request)] = token;
      const view = await server.call("rooms", { token, body: request });
      memberships.keep(view, token, "host");
      await open(view.id);
    });
  new Sheet("new-room", (sheet) => ({
    title: t(`room.${kind}`),
    body: body(sheet),
    footer: [button("people", t("room.create"), create, "primary large")],
  }));
}

/** @param {Open} open */
function showNewTournament(open) {
  const chosen = { rules: GAMES[0], rounds: ROUNDS[0] };
  /** @param {Sheet} sheet */
  const body = (sheet) => {
    /** @param {Partial<typeof chosen>} change */
    const choose = (change) => {
      Object.assign(chosen, change);
      sheet.redraw();
    };
    return [
      h("p", {}, t("room.tournament.about")),
      choices({
        legend: t("maths.setup.game"),
        values: GAMES.filter(areLegal),
        chosen: chosen.rules,
        label: (rules) => t(`room.game.${rules}`),
        choose: (rules) => choose({ rules }),
        explanation: t(`room.game.${chosen.rules}.hint`),
      }),
      choices({
        legend: t("room.rounds"),
        values: ROUNDS,
        chosen: chosen.rounds,
        label: (rounds) => (rounds ? String(rounds) : t("room.rounds.auto")),
        choose: (rounds) => choose({ rounds }),
      }),
    ];
  };
  showNewRoom("tournament", body, () => chosen, open);
}

/** @param {Open} open */
function showNewLesson(open) {
  const setup = latestSetup(library.games);
  /** @param {Sheet} sheet */
  const body = (sheet) => setupChoices(setup, OPERATIONS, () => sheet.redraw());
  showNewRoom("lesson", body, () => ({ ...gameOf(setup), local: true }), open);
}

/** @param {Open} open */
function joinForm(open) {
  const join = () =>
    ask("code", async (friends) => {
      const named = readTyped(input.value);
      if (named?.kind === "view" && named.view === "room") return open(named.hash);
      if (named?.kind !== "digits") return notify(t("room.bad-code"), { topic: "game", local: true });
      const room = await friends.openCode(named.code);
      if (room) await open(room);
    });
  const input = textInput({ inputmode: "numeric" }, join);
  return h(
    "div",
    { class: "room-join field-row" },
    field(t("room.code"), input),
    button("forward", t("room.join"), join, "primary"),
  );
}

/** @param {Open} open */
export function showEntrance(open) {
  const classLink = row("link", t("class.title"), t("room.class-link"), () =>
    showClassLink(latestSetup(library.games)),
  );
  /** @param {Membership} membership */
  const earlier = ({ id, kind, role, time }) =>
    row("people", t(`room.${kind}`), `${t(`room.role.${role}`)} · ${dateOf(time)}`, () => open(id));
  const cup = h("span", { class: "avatar" }, drawn(trophySVG()));
  const withServer = () => [
    joinForm(open),
    section(
      t("room.create"),
      isLoopback && hint(t("room.loopback")),
      row(cup, t("room.tournament"), t("room.tournament.hint"), () => showNewTournament(open)),
      row(avatar("owl", "happy"), t("room.lesson"), t("room.lesson.hint"), () => showNewLesson(open)),
    ),
    memberships.all.length > 0 && section(t("room.mine"), memberships.all.map(earlier)),
  ];
  new Sheet("rooms", () => ({
    title: t("room.menu"),
    body: hasServer ? withServer() : [h("p", {}, t("room.no-server")), classLink],
  }));
}
