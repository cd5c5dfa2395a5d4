// The screen behind a tile: which game of that kind, and who plays it.
import { drawn } from "../art/element.js";
import { describeRules } from "../engine/engine.js";
import { rulesName } from "../games/rules-name.js";
import { Setup } from "../games/setup.js";
import { hasServer, library } from "../games/this-device.js";
import { isLoopback } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings, settings } from "../storage/settings.js";
import { codeForm } from "./code-form.js";
import { showDealCode } from "./deal-code.js";
import { showHouseRules } from "./house-rules.js";
import { minutesOf, usualLength } from "./length.js";
import { chooseCharacter } from "./people.js";
import { attempt } from "./requests.js";
import { listedRule } from "./rule-controls.js";
import { chipName, seatChoices } from "./seats.js";
import { Sheet } from "./sheet.js";
import { actions, button, choices, folded, hint, nameField, row } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {(setup: Setup, tile: Tile, openHouseRules: () => void) => Child[]} */
function gameChoices(setup, tile, openHouseRules) {
  const games = tile.games.filter(({ rules }) => setup.allows(rules));
  const chosen = games.find(({ rules }) => setup.isChosen(rules));
  const isForTwo = setup.players.length === 2;
  return [
    games.length > 1 &&
      choices({
        legend: t("house.presets"),
        kind: "pictures",
        hidesLegend: true,
        values: games.map(({ rules }) => rules),
        chosen: chosen?.rules,
        label: (rules, i) => [
          drawn(games[i].picture()),
          t(`preset.${rules}`),
          isForTwo && h("small", {}, ` ${minutesOf(tile, games[i].rounds)}`),
        ],
        choose: (rules) => setup.choose(rules),
      }),
    row("settings", t("house.title"), chosen ? "" : rulesName(setup.rules), openHouseRules),
    !(chosen && isForTwo) && usualLength(setup.rules),
  ];
}

/** @param {Setup} setup */
function endChoices(setup) {
  const until = describeRules(setup.rules).houseRules.find(({ key, offered }) => key === "until" && offered);
  return until && listedRule(until, (value) => setup.change("until", value));
}

/** What goes with a link, or stands in for one. @type {(setup: Setup, sheet: Sheet) => Child[]} */
function linkChoices(setup, sheet) {
  if (!hasServer) return [row("code", t("setup.same-deal"), t("setup.same-deal.hint"), showDealCode)];
  if (!setup.isOnline) return [];
  const host = Number(setup.players[0]);
  // A redraw would take the keyboard away from someone who is typing.
  const showName = () => sheet.dialog.querySelector(".chip b")?.replaceChildren(chipName(host));
  return [
    !setup.isNewPerson(host) && nameField(host, t("names.optional"), showName),
    folded(t("friend.have-code"), codeForm(t("friend.code"))),
  ];
}

/** @type {(setup: Setup, options?: GameOptions) => Child[]} */
function startButtons(setup, options) {
  if (!setup.isOnline) return [button("play", t("setup.play"), () => setup.start(options), "primary large")];
  const invite = () => attempt("create", () => setup.start(options));
  if (!isLoopback) return [button("link", t("friend.create"), invite, "primary large")];
  const playHere = () => {
    setup.seatOthers("here");
    setup.start(options);
  };
  // The link is still of use to another browser or a terminal on this computer.
  return [
    hint(t("setup.loopback")),
    actions(button("people", t("setup.play-here"), playHere, "primary"), button("link", t("friend.create"), invite)),
  ];
}

/** @param {GameKind} kind */
export async function showSetup(kind) {
  const { tile } = kind;
  const extras = (await tile.load?.()) ?? {};
  const setup = new Setup(library, {
    rules: tile.games[0].rules,
    others: tile.games.map(({ rules }) => rules),
    remembered: settings.houseRules,
    opponent: extras.opponent,
  });
  const ownChoices = extras.choices?.(() => chooseOwn());
  const chooseOwn = () => ownChoices && setup.choose(ownChoices.game().rules);
  chooseOwn();

  /** In games of chance the chosen character stays for later games. @type {typeof chooseCharacter} */
  const chooseLuckyOpponent = (chosen, choose) =>
    chooseCharacter(chosen, (opponent) => {
      if (chosen === setup.players[1]) changeSettings({ opponent });
      choose(opponent);
    });

  const sheet = new Sheet("setup", (sheet) => {
    const isOneGame = !ownChoices && tile.games.length === 1;
    const games = ownChoices?.draw() ?? gameChoices(setup, tile, () => showHouseRules(setup, tile));
    return {
      title: t(`shelf.${kind.id}`),
      body: [
        h("div", { class: "half rows" }, isOneGame && h("p", {}, t(`shelf.${kind.id}.about`)), games),
        h(
          "div",
          { class: "half rows" },
          seatChoices(setup, extras.chooseOpponent ?? chooseLuckyOpponent),
          endChoices(setup),
          linkChoices(setup, sheet),
          ownChoices?.more(),
        ),
      ],
      footer: startButtons(setup, ownChoices?.game().options),
    };
  });
  setup.onChange = () => {
    if (setup.remembered[0] !== settings.houseRules[0]) changeSettings({ houseRules: setup.remembered });
    sheet.redraw();
  };
}
