import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../js/engine/engine.js";

test("pledges are hashed with no engine, as any other program hashes them", () => {
  for (const text of ["", "Война 🂡", ...[55, 56, 64, 1000].map((length) => "a".repeat(length))])
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
});
