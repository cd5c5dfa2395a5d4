// Tactics' opponents, from the weakest up.
import { CAST } from "../art/cast.js";
import { beatenIn, REWARDS } from "../games/rewards.js";
import { hasServer, library } from "../games/this-device.js";
import { rivalsOf } from "../games/totals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { avatar } from "./faces.js";
import { showSetup } from "./setup.js";
import { Sheet } from "./sheet.js";
import { actions, button, hint, labelled } from "./widgets.js";

export function showLadder() {
  new Sheet("ladder", () => {
    const { person } = library;
    const games = library.record.of(person.id).filter(({ rules }) => rules === "tactics");
    const [beaten, rivals] = [beatenIn(games), rivalsOf(games)];
    const highest = Math.max(...CAST.map(({ id }, rung) => (beaten.has(id) ? rung : -1)));
    const rungs = CAST.map(({ id, bot }, rung) => {
      const [isBeaten, isNext] = [beaten.has(id), rung === highest + 1];
      const score = rivals.find(({ player }) => player === id);
      const reward = !isBeaten && REWARDS.find(({ character }) => character === id);
      const detail = [
        t(`ladder.${bot}`),
        score && `${score.wins}\u00a0:\u00a0${score.losses}`,
        reward && t(`reward.prize.${reward.kind}`),
      ];
      const play = () => library.start({ rules: "tactics", players: [person.id, id] });
      return h(
        "li",
        { class: "seat-row" },
        h(
          "button",
          { class: `player rung ${isNext ? "next" : ""}`, onclick: play },
          avatar(id, isBeaten ? "gracious" : isNext ? "smug" : "calm"),
          labelled(t(`cast.${id}`), detail.filter(Boolean).join(" · ")),
          isBeaten && h("span", { class: "hidden-visually" }, t("ladder.beaten")),
          icon(isBeaten ? "trophy" : isNext ? "play" : "forward"),
        ),
      );
    });
    return {
      title: t("preset.tactics"),
      body: [h("p", {}, t("ladder.intro")), h("ol", { class: "seat-list" }, rungs), hint(t("ladder.hint"))],
      footer: [
        actions(
          button("people", t("mode.two.short"), () => showSetup("tactics", ["here"])),
          hasServer && button("link", t("shelf.friend"), () => showSetup("tactics", ["friend"])),
        ),
      ],
    };
  });
}
