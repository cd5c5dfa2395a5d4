// Laying a table: how many seats, who takes each, and which game.
import { describeRules } from "../engine/engine.js";
import { rulesName } from "../games/rules-name.js";
import { kindOf, Setup } from "../games/setup.js";
import { hasServer, library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { codeForm } from "./code-form.js";
import { avatarOf, nameOfPlayer } from "./faces.js";
import { listedRule, showHouseRules } from "./house-rules.js";
import { usualLength } from "./length.js";
import { chooseCharacter, choosePerson } from "./people.js";
import { attempt } from "./requests.js";
import { Sheet } from "./sheet.js";
import { button, choices, folded, hint, nameField, row } from "./widgets.js";

/** @import { Kind } from "../games/setup.js" */

const KIND_ICONS = /** @type {const} */ ({ here: "people", computer: "computer", friend: "link" });

/** @type {(setup: Setup, seat: number, sheet: Sheet) => HTMLElement} */
function seatRow(setup, seat, sheet) {
  const player = setup.players[seat];
  const kind = kindOf(player);
  /** @param {Player} chosen */
  const put = (chosen) => {
    setup.put(seat, chosen);
    sheet.redraw();
  };
  const who = [avatarOf(player), h("b", {}, nameOfPlayer(player))];
  const change = () => (typeof player === "number" ? choosePerson(player, put) : chooseCharacter(String(player), put));
  // The server gives its computers their faces.
  const isChosen = kind === "here" || (kind === "computer" && !setup.isOnline);
  const isAnyComputer = kind === "computer" && !isChosen;
  return h(
    "li",
    { class: "seat-setup" },
    isChosen
      ? h("button", { class: "who", onclick: change }, who, icon("chevron-down"))
      : h("span", { class: "who" }, isAnyComputer ? [avatarOf("robot"), h("b", {}, t("kind.computer"))] : who),
    seat > 0 &&
      choices({
        legend: t("setup.seat", { n: seat + 1 }),
        kind: "kinds",
        values: /** @type {Kind[]} */ (hasServer ? ["here", "computer", "friend"] : ["here", "computer"]),
        chosen: kind,
        label: (value) => [icon(KIND_ICONS[value]), h("span", {}, t(`kind.${value}`))],
        choose(value) {
          setup.seat(seat, value);
          sheet.redraw();
        },
      }),
  );
}

/**
 * @param {string} rules
 * @param {Kind[]} others Who sits beside the current person, to begin with.
 * @param {GameOptions} [options]
 */
export function showSetup(rules, others, options) {
  const setup = new Setup(library, rules, others);
  const cameForFriend = others.includes("friend");
  if (cameForFriend && !hasServer) setup.seat(1, "here");

  const sheet = new Sheet("setup", (sheet) => {
    const until = describeRules(setup.rules).choices.find(({ key }) => key === "until");
    const start = () => (setup.isOnline ? attempt("create", () => setup.start(options)) : setup.start(options));
    const first = Number(setup.players[0]);
    const showName = () => sheet.dialog.querySelector(".who b")?.replaceChildren(nameOfPlayer(first));
    return {
      title: t("setup.title"),
      body: [
        cameForFriend && !hasServer && hint(t("api.no-server")),
        choices({
          legend: t("setup.seats"),
          kind: "seat-counts",
          values: [2, 3, 4],
          chosen: setup.players.length,
          label: String,
          choose(seats) {
            setup.resize(seats);
            sheet.redraw();
          },
        }),
        h(
          "ul",
          { class: "seat-list" },
          setup.players.map((_, seat) => seatRow(setup, seat, sheet)),
        ),
        setup.isOnline && nameField(first, t("names.optional"), showName),
        row("cards", t("house.chosen", { rules: rulesName(setup.rules) }), t("house.chosen.hint"), () => {
          showHouseRules(setup).onClose = () => sheet.redraw();
        }),
        until &&
          setup.players.length > 2 &&
          listedRule(until, (value) => {
            setup.change("until", value);
            sheet.redraw();
          }),
        usualLength(setup.rules),
        setup.isOnline && folded(t("friend.have-code"), codeForm(t("friend.code"))),
      ],
      footer: [
        button(setup.isOnline ? "link" : "play", t(setup.isOnline ? "friend.create" : "code.play"), start, "primary"),
      ],
    };
  });
  return { sheet, setup };
}
