import { startReplay } from "../app.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { notify } from "../lib/notice.js";
import { download } from "../lib/share.js";
import { ACHIEVEMENTS } from "../storage/achievements.js";
import { isWin, record, totalsOf } from "../storage/record.js";
import { exportRecord, importRecord } from "../storage/record-file.js";
import { rulesName } from "../table/narration.js";
import { closeSheets, Sheet } from "./sheet.js";
import { actions, button, dateOf, hint, labelled, row, section, tiles } from "./widgets.js";

const GAMES_A_PAGE = 20;

/**
 * @param {(typeof ACHIEVEMENTS)[number]} achievement
 * @param {string} state Said aloud before its name.
 */
export const badge = ({ id, icon: name }, state, isEarned = true) =>
  h(
    "div",
    { class: `badge ${isEarned ? "earned" : ""}` },
    icon(isEarned ? name : "lock"),
    h("span", { class: "hidden-visually" }, `${state}: `),
    labelled(t(`achievement.${id}`), t(`achievement.${id}.hint`)),
  );

/** @param {PastGame} game */
function pastGameRow(game) {
  const outcome = game.winner === 0 ? "draw" : game.you === 0 ? "shared" : isWin(game) ? "win" : "loss";
  const title = `${t(`record.${outcome}`, { n: game.winner })} · ${t("count.rounds", { n: game.rounds })}`;
  const detail = [dateOf(game.time), t(`mode.${game.mode}`), rulesName(game.rules)].join(" · ");
  return row(isWin(game) ? "trophy" : "play", title, detail, () => {
    closeSheets();
    startReplay(game);
  });
}

/** @param {() => void} imported */
function fileButtons(imported) {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) notify(await importRecord(file));
    imported();
  });
  return actions(
    button("download", t("record.export"), () => download(exportRecord())),
    button("upload", t("record.import"), () => picker.click()),
    picker,
  );
}

export function showRecord() {
  let listed = GAMES_A_PAGE;
  new Sheet("record", (sheet) => {
    const games = record.read();
    const totals = totalsOf(games);
    const earned = ACHIEVEMENTS.filter(({ isEarned }) => isEarned(games));
    const locked = ACHIEVEMENTS.filter((achievement) => !earned.includes(achievement));
    const showMore = () => {
      listed += GAMES_A_PAGE;
      sheet.redraw();
    };
    return {
      title: t("record.title"),
      body: [
        tiles([
          [t("record.games"), totals.games],
          [t("record.wins"), totals.wins],
          [t("record.streak"), totals.streak],
          [t("record.best-streak"), totals.bestStreak],
          [t("record.longest"), t("count.rounds", { n: totals.longest })],
          [t("end.biggest-war"), t("count.cards", { n: totals.biggestWar })],
        ]),
        section(
          t("record.achievements", { earned: earned.length, all: ACHIEVEMENTS.length }),
          h(
            "div",
            { class: "badges" },
            earned.map((achievement) => badge(achievement, t("record.earned"))),
            locked.map((achievement) => badge(achievement, t("record.locked"), false)),
          ),
        ),
        section(
          t("record.file"),
          hint(t("record.file.hint")),
          fileButtons(() => sheet.redraw()),
        ),
        section(
          t("record.past"),
          games.length === 0 && hint(t("record.empty")),
          h("div", { class: "rows" }, games.slice(-listed).reverse().map(pastGameRow)),
          games.length > listed && button("list", t("record.more"), showMore),
        ),
      ],
    };
  });
}
