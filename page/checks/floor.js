// Fails if the page uses anything that iOS 15.4 or Chrome 93 lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const ADVICE = `Use something older, or ask for the feature first.
In CSS, put it under @supports, or straight after an older value of the same property (not with var()).
In a script, write feature?.(), or guard it and say how in a "// floor: ..." comment on or above the line.`;

const page = fileURLToPath(new URL("..", import.meta.url));
const filesIn = (folder, ending) =>
  readdirSync(join(page, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(page, folder, name));

const styles = [...filesIn("css", ".css"), ...filesIn("js", ".css")];
const scripts = [...filesIn("js", ".js"), ...filesIn("types", ".d.ts")];
const worker = [join(page, "sw.js")];
const paths = [...styles, ...scripts, ...worker];
const report = [
  ...styles.map((path) => checkStyles(readFileSync(path, "utf8"))),
  ...checkScripts(scripts),
  ...checkScripts(worker, "webworker"),
].flatMap((problems, i) =>
  problems.map(
    ({ line, feature, browsers }) => `${relative(page, paths[i])}:${line}: ${feature} is not in ${browsers}`,
  ),
);

if (report.length > 0) {
  console.error([...report, ADVICE].join("\n"));
  process.exitCode = 1;
}
