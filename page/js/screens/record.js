// One person's record: totals, lasting scores, achievements and past games.
import { ACHIEVEMENTS, achievementsOf } from "../games/achievements.js";
import { dealOf } from "../games/record.js";
import { exportRecord, importRecord } from "../games/record-file.js";
import { rulesName } from "../games/rules-name.js";
import { library } from "../games/this-device.js";
import { isWin, rivalsOf, totalsOf } from "../games/totals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { notify } from "../lib/notice.js";
import { download } from "../lib/share.js";
import { classroom } from "./classroom/load.js";
import { avatarOf, listOf, nameOfPlayer } from "./faces.js";
import { choosePerson } from "./people.js";
import { Sheet } from "./sheet.js";
import { actions, button, dateOf, hint, labelled, row, section, tiles } from "./widgets.js";

const GAMES_A_PAGE = 20;
const MOST_RIVALS = 30;

/**
 * @param {import("../games/achievements.js").Achievement} achievement
 * @param {string} state Said aloud before its name.
 */
export const badge = ({ id, icon: name }, state, isEarned = true, whose = "") =>
  h(
    "div",
    { class: `badge ${isEarned ? "earned" : ""}` },
    icon(isEarned ? name : "lock"),
    h("span", { class: "hidden-visually" }, `${state}: `),
    labelled([whose, t(`achievement.${id}`)].filter(Boolean).join(": "), t(`achievement.${id}.hint`)),
  );

/** @param {PastGame} game */
function outcomeOf(game) {
  if (game.winner === 0) return t("record.draw");
  // Rows of version 1 name nobody: two on one device were the first two people.
  if (game.you === 0) return t("record.shared", { name: nameOfPlayer(game.winner) });
  if (isWin(game)) return t("record.win");
  return game.places ? t(`end.place.${game.places[game.you - 1]}`) : t("record.loss");
}

/** @param {PastGame} game */
function pastGameRow(game) {
  const players = game.players ?? (game.mode === "two" ? [1, 2] : undefined);
  const others = game.players?.filter((_, seat) => seat !== game.you - 1).map(nameOfPlayer);
  const title = `${outcomeOf(game)} · ${t("count.rounds", { n: game.rounds })}`;
  const detail = [dateOf(game.time), others ? listOf(others) : t(`mode.${game.mode}`), rulesName(game.rules)].join(
    " · ",
  );
  const replay = () =>
    library.replay(
      dealOf(game),
      players?.map((player) => library.people.sitter(player)),
    );
  return row(isWin(game) ? "trophy" : "play", title, detail, replay);
}

/** @param {ReturnType<typeof rivalsOf>[number]} rival */
const rivalRow = ({ player, wins, losses, games }) =>
  h(
    "li",
    { class: "seat-row" },
    avatarOf(player),
    labelled(nameOfPlayer(player), t("count.games", { n: games })),
    h("b", { class: "score" }, `${wins} : ${losses}`),
  );

function fileButtons() {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) notify(await importRecord(library, file), { topic: "import", local: true });
    picker.value = "";
  });
  return actions(
    button("download", t("record.export"), () => download(exportRecord(library))),
    button("upload", t("record.import"), () => picker.click()),
    picker,
  );
}

export async function showRecord() {
  const maths = library.record.all.some(({ notes }) => notes?.answers) ? await classroom() : undefined;
  let listed = GAMES_A_PAGE;
  let person = library.person.id;
  new Sheet("record", (sheet) => {
    const games = library.record.of(person);
    const totals = totalsOf(games);
    const rivals = rivalsOf(games).slice(0, MOST_RIVALS);
    const earned = achievementsOf(games);
    const locked = ACHIEVEMENTS.filter((achievement) => !earned.includes(achievement));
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
        tiles([
          [t("record.games"), totals.games],
          [t("record.wins"), totals.wins],
          [t("record.streak"), totals.streak],
          [t("record.best-streak"), totals.bestStreak],
          [t("record.longest"), t("count.rounds", { n: totals.longest })],
          [t("end.biggest-war"), t("count.cards", { n: totals.biggestWar })],
        ]),
        maths?.progressSection(person),
        rivals.length > 0 && section(t("record.rivals"), h("ul", { class: "seat-list" }, rivals.map(rivalRow))),
        section(
          t("record.achievements", { earned: earned.length, all: ACHIEVEMENTS.length }),
          h(
            "div",
            { class: "badges" },
            earned.map((achievement) => badge(achievement, t("record.earned"))),
            locked.map((achievement) => badge(achievement, t("record.locked"), false)),
          ),
        ),
        section(t("record.file"), hint(t("record.file.hint")), fileButtons()),
        section(
          t("record.past"),
          games.length === 0 && hint(t("record.empty")),
          h("div", { class: "rows" }, games.slice(-listed).reverse().map(pastGameRow)),
          games.length > listed && button("list", t("record.more"), showMore),
        ),
      ],
    };
  }).follow(() => [library.record.all.length, library.people.find(person).name]);
}
