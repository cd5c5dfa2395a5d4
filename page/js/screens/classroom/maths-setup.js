// The way into Maths War.
import { OPERATIONS } from "../../games/maths/questions.js";
import { gameOf, latestSetup } from "../../games/maths/setup.js";
import { hasServer, library } from "../../games/this-device.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showSetup } from "../setup.js";
import { Sheet } from "../sheet.js";
import { button, row } from "../widgets.js";
import { setupChoices } from "./choices.js";
import { showGuide } from "./guide.js";
import { progressSection } from "./progress.js";

export function showMaths() {
  const setup = latestSetup(library.games);
  /** @param {import("../../games/setup.js").Kind} other */
  const layTable = (other) => {
    const { rules, options } = gameOf(setup);
    showSetup(rules, [other], options);
  };
  new Sheet("maths-setup", (sheet) => ({
    title: t("shelf.maths"),
    body: [
      ...setupChoices(setup, OPERATIONS, () => sheet.redraw()),
      h(
        "div",
        { class: "rows" },
        row("people", t("maths.setup.two"), "", () => layTable("here")),
        hasServer && row("link", t("mode.online"), "", () => layTable("friend")),
        row("help", t("guide.title"), "", () => showGuide(setup)),
      ),
      progressSection(library.person.id),
    ],
    footer: [button("play", t("maths.play"), () => library.start(gameOf(setup)), "primary large")],
  }));
}
