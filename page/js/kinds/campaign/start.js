// The way into the campaign: the run under way, or the level and army of a new one.
import { drawn } from "../../art/element.js";
import { faultOf } from "../../engine/engine.js";
import { library } from "../../games/this-device.js";
import { isRun } from "../../games/totals.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { closeSheets, Sheet } from "../../screens/sheet.js";
import { button, choices, described, hint, row } from "../../screens/widgets.js";
import { posterSVG } from "./art/poster.js";
import { stepWords } from "./map-scene.js";
import { armyStrip, charmLine, crest } from "./parts.js";
import { levelWon, runChoices, runOf, setupOf } from "./run.js";
import { nextUnlocks } from "./unlocks.js";

/** Starts a run with the newest balance. The dragon stands for all its characters. @type {(level: number, army: string) => void} */
export const startRun = (level, army) =>
  library.start({ rules: `campaign level=${level} army=${army}`, players: [library.person.id, "dragon"] });

/** The latest unfinished run of whoever is playing. One from a later release cannot be opened here. */
const runUnderWay = () =>
  library.games.find((game) => isRun(game) && !game.over && game.players[0] === library.person.id && !faultOf(game));

/** @param {SavedGame} game */
function resumeRow(game) {
  const run = runOf(game);
  const detail = [stepWords(run, run.step), t("campaign.hearts", { n: run.hearts })].join(" · ");
  const resume = () => (library.match?.saved?.id === game.id ? closeSheets() : library.resume(game.id));
  return row(crest(run.startingArmy), t("campaign.resume"), detail, resume, "primary");
}

export function showStart() {
  const runs = library.record.of(library.person.id).filter(isRun);
  const won = levelWon(runs);
  const { levels, armies: allArmies } = runChoices();
  const armies = allArmies.filter(({ wins }) => wins <= won);
  const top = Math.min(won + 1, levels);
  // The last run's choices stand, unless that run has opened new ones.
  const last = runs.length > 0 && levelWon(runs.slice(0, -1)) === won ? setupOf(runs[runs.length - 1]) : undefined;
  let level = Math.min(last?.level ?? top, top);
  let army = armies.find(({ id }) => id === last?.army) ?? armies[armies.length - 1];

  new Sheet("campaign-start", (sheet) => {
    const underWay = runUnderWay();
    const name = t(`army.${army.id}`);
    const best = levelWon(runs.filter((run) => setupOf(run).army === army.id));
    const levelChoices = choices({
      legend: t("campaign.levels"),
      values: Array.from({ length: top }, (_, i) => i + 1),
      chosen: level,
      label: (value) => String(value),
      choose(value) {
        level = value;
        sheet.redraw();
      },
      explanation: t(`campaign.level.${level}`),
    });
    const armyChoices = choices({
      legend: t("campaign.army"),
      values: armies.map(({ id }) => id),
      chosen: army.id,
      label: (id) => [crest(id), h("span", { class: "hidden-visually" }, t(`army.${id}`))],
      choose(value) {
        army = armies.find(({ id }) => id === value) ?? army;
        sheet.redraw();
      },
      kind: "crests",
    });
    const start = () => startRun(level, army.id);
    return {
      title: t("preset.campaign"),
      body: [
        underWay && resumeRow(underWay),
        won === 0 && !underWay && h("div", { class: "poster" }, drawn(posterSVG())),
        won === 0 && h("p", {}, t("campaign.about")),
        top > 1 && levelChoices,
        armies.length > 1 && armyChoices,
        h(
          "section",
          {},
          described(crest(army.id), name, t(`army.${army.id}.about`)),
          armyStrip(army.cards, name),
          army.charms.map(charmLine),
          best > 0 && hint(t("campaign.army.best", { level: best })),
        ),
        nextUnlocks(won) || (won >= levels && hint(t("campaign.all-won"))),
      ],
      footer: [
        button("swords", t(underWay ? "campaign.start.new" : "campaign.start"), start, underWay ? "" : "primary large"),
      ],
    };
  }).follow(() => runUnderWay()?.moves.length);
}
