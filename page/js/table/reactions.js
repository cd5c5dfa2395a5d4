import { drawn } from "../art/element.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const REACTIONS = ["hello", "wow", "laugh", "oops", "good-game"];

/**
 * A picture button for each reaction, which sends it at once.
 * @param {{ react(name: string): unknown }} match
 */
export function reactionButtons(match) {
  const buttons = REACTIONS.map((name) =>
    h("button", { class: "round reaction", "aria-label": t(`reaction.${name}`), onclick: () => match.react(name) }),
  );
  import("../art/reactions.js").then(
    ({ reactionSVG }) => {
      for (const [i, button] of buttons.entries()) fill(button, drawn(reactionSVG(REACTIONS[i])));
    },
    () => {
      for (const button of buttons) fill(button, button.ariaLabel);
    },
  );
  return buttons;
}
