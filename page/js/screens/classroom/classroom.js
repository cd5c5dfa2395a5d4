// What the other screens use of this folder. They reach it through load.js.
export { showGrownUps } from "./grown-ups.js";
export { showGuide } from "./guide.js";
export { showMaths } from "./maths-setup.js";
export { progressSection } from "./progress.js";
export { resultCards } from "./result.js";
