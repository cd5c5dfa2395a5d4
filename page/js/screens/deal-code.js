import { openAddress, startGame, startReplay } from "../app.js";
import { faultOf, presets, sha256 } from "../engine/engine.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { rulesName } from "../table/narration.js";
import { shortFingerprint } from "../table/top-bar.js";
import { closeSheets, Sheet } from "./sheet.js";
import { actions, button, field, hint } from "./widgets.js";

/**
 * The query of a pasted link to a deal.
 * @param {string} text
 */
function linkedDeal(text) {
  const query = new URLSearchParams(/^https?:\/\/[^\s?]+(\?\S+)$/.exec(text)?.[1]);
  return query.has("seed") ? query : undefined;
}

export function showDealCode() {
  new Sheet("deal-code", () => {
    const code = h("input", {
      type: "text",
      autocapitalize: "off",
      autocorrect: "off",
      autocomplete: "off",
      spellcheck: "false",
    });
    // Classic comes first whatever was chosen before, so two people get one game without comparing settings.
    const offered = [...new Set([...presets(), settings.rules])].filter((text) => !faultOf({ rules: text, seed: "0" }));
    const rules = h(
      "select",
      {},
      offered.map((text) => h("option", { value: text }, rulesName(text))),
    );
    const feedback = h("p", { class: "hint", "aria-live": "polite" });
    // Keyboards differ in how they compose letters such as й.
    const deal = () => ({ rules: rules.value, seed: code.value.normalize("NFC").trim() });

    const check = () => {
      const { seed } = deal();
      const isLink = Boolean(linkedDeal(seed));
      const isGood = isLink || !faultOf(deal());
      code.ariaInvalid = String(!isGood);
      if (isGood)
        feedback.textContent = isLink ? "" : t("code.fingerprint", { fingerprint: shortFingerprint(sha256(seed)) });
      else feedback.textContent = t(seed ? "code.too-long" : "code.empty");
      return isGood;
    };
    /** @param {(deal: Deal) => void} start */
    const submit = (start) => {
      if (!check()) return code.focus();
      const query = linkedDeal(deal().seed);
      closeSheets();
      if (query) openAddress(query);
      else start(deal());
    };
    const play = () => submit((typed) => startGame({ mode: "computer", ...typed }));
    code.addEventListener("input", check);
    code.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      play();
    });

    return {
      title: t("code.title"),
      body: [
        h("p", {}, t("code.intro")),
        h("div", {}, field(t("code.label"), code), feedback),
        field(t("house.title"), rules),
        hint(t("code.no-record")),
      ],
      footer: [
        actions(
          button("play", t("code.play"), play, "primary"),
          button("speed", t("replay.watch"), () => submit(startReplay)),
        ),
      ],
    };
  });
}
