// A boss's entrance, before the first battle with them.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { avatar } from "../../screens/faces.js";
import { spoken } from "../../table/narration.js";
import { play as sound } from "../../table/sound.js";
import { charmName, sceneTitle, theirCharmLine, theirCharmRule } from "./parts.js";

/** @type {(table: import("./table.js").CampaignTable, place: Place, move: string) => CampaignScene} */
export function bossScene(table, { character, charms, prize }, move) {
  const face = avatar(character, "smug");
  const taunt = t(`campaign.taunt.${prize ? "gate" : "lair"}`);
  const lines = charms.map(theirCharmLine);
  const fight = h("button", { class: "flip", onclick: () => table.choose(move) }, icon("swords"), t("campaign.fight"));
  return {
    element: h(
      "div",
      { class: "scene show-scene boss-scene" },
      h("div", { class: "hero" }, face),
      h(
        "div",
        { class: "show-words rows", tabindex: 0, role: "group", "aria-label": t("campaign.boss") },
        sceneTitle(t(prize ? "campaign.boss.gate" : "campaign.boss.lair", { name: t(`cast.${character}`) })),
        h("p", { class: "taunt" }, taunt),
        lines,
      ),
      h("div", { class: "scene-buttons inline" }, fight),
    ),
    speech: spoken([taunt, ...charms.flatMap((charm) => [charmName(charm), theirCharmRule(charm)])]),
    keys: { Escape: () => table.draw() },
    enter() {
      const motion = table.startMotion();
      const stomp = ["scale(3)", "scale(0.9)", "scale(1.06) rotate(-4deg)", "rotate(3deg)", "none"];
      motion.animate(face, { transform: stomp, opacity: [0, 1, 1, 1, 1] }, { ms: 800, easing: "ease-in" });
      for (const [i, line] of lines.entries())
        motion.animate(line, { transform: ["scale(0.4)", "none"], opacity: [0, 1] }, { ms: 300, delay: 700 + 220 * i });
      sound("war");
    },
  };
}
