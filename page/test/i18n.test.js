import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt } from "../js/engine/engine.js";
import { t } from "../js/lib/i18n.js";
import { speak } from "./engine.js";

test("a game's length is told in each language's plural form", () => {
  const lengthOf = (seed) => t("count.rounds", { n: positionAt({ rules: "classic", seed }, 1000).round });
  assert.equal(lengthOf("war"), "66 rounds");
  speak("ru");
  assert.deepEqual(["war", "2026-12-24"].map(lengthOf), ["66 раундов", "353 раунда"]);
});
