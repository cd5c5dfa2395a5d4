// My stats: one person's totals, medals, scores against others and past games.
import { dailyTitle, dayOfGame } from "../games/daily.js";
import { dealOf } from "../games/record.js";
import { rulesName } from "../games/rules-name.js";
import { library } from "../games/this-device.js";
import { isWin, rivalsOf, totalsOf } from "../games/totals.js";
import { KINDS } from "../kinds/kinds.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { medalsRow } from "./collection.js";
import { avatarOf, listOf, nameOfPlayer } from "./faces.js";
import { choosePerson } from "./people.js";
import { Sheet } from "./sheet.js";
import { button, dateOf, hint, labelled, row, rows, seatList, section, tiles } from "./widgets.js";

const GAMES_A_PAGE = 20;
const MOST_RIVALS = 30;

/** @param {PastGame} game */
function outcomeOf(game) {
  if (game.winner === 0) return t("record.draw");
  // Rows of version 1 name nobody: two on one device were the first two people.
  if (game.you === 0) return t("record.shared", { name: nameOfPlayer(game.winner) });
  if (isWin(game)) return t("record.win");
  if (game.left?.includes(game.you)) return t("record.left");
  return game.places ? t(`end.place.${game.places[game.you - 1]}`) : t("record.loss");
}

/** @param {PastGame} game */
function pastGameRow(game) {
  const players = game.players ?? (game.mode === "shared-device" ? [1, 2] : undefined);
  const others = game.players?.filter((_, seat) => seat !== game.you - 1).map(nameOfPlayer);
  const title = `${outcomeOf(game)} · ${t("count.rounds", { n: game.rounds })}`;
  const detail = [
    dateOf(game.time),
    others ? listOf(others) : t(`record.mode.${game.mode}`),
    dayOfGame(game) ? dailyTitle(game) : rulesName(game.rules),
  ].join(" · ");
  const replay = () =>
    library.replay(
      dealOf(game),
      players?.map((player) => library.people.sitter(player)),
    );
  return row(isWin(game) ? "trophy" : "play", title, detail, replay);
}

/** @param {ReturnType<typeof rivalsOf>[number]} rival */
const rivalRow = ({ player, wins, losses, games }) => [
  avatarOf(player),
  labelled(nameOfPlayer(player), t("count.games", { n: games })),
  h("b", { class: "score" }, `${wins} : ${losses}`),
];

export async function showRecord() {
  const parts = await Promise.all(KINDS.map((kind) => kind.loadStats?.().catch(() => undefined)));
  let listed = GAMES_A_PAGE;
  let person = library.person.id;
  new Sheet("record", (sheet) => {
    const games = library.record.of(person);
    const totals = totalsOf(games);
    const rivals = rivalsOf(games).slice(0, MOST_RIVALS);
    const changePerson = () =>
      choosePerson(person, (id) => {
        person = id;
        sheet.redraw();
      });
    const showMore = () => {
      listed += GAMES_A_PAGE;
      sheet.redraw();
    };
    return {
      title: t("record.title"),
      body: [
        row(avatarOf(person), nameOfPlayer(person), t("record.whose"), changePerson),
        games.length > 0 &&
          tiles([
            [t("record.games"), totals.games],
            [t("record.wins"), totals.wins],
            [t("record.streak"), totals.streak],
            [t("record.best-streak"), totals.bestStreak],
            [t("record.longest"), t("count.rounds", { n: totals.longest })],
            [t("end.biggest-war"), t("count.cards", { n: totals.biggestWar })],
          ]),
        medalsRow(person),
        ...parts.map((part) => part?.statsPart(person)),
        rivals.length > 0 && section(t("record.rivals"), seatList(rivals.map(rivalRow))),
        section(
          t("record.past"),
          games.length === 0 && hint(t("record.empty")),
          rows(games.slice(-listed).reverse().map(pastGameRow)),
          games.length > listed && button("list", t("record.more"), showMore),
        ),
      ],
    };
  }).follow(() => [library.record.all.length, library.people.find(person).name]);
}
