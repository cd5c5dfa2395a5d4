// What the oldest supported browsers have, by MDN's browser-compat-data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The build lowers syntax to the same floor: see internal/web/build. */
const FLOOR = { safari_ios: "15.4", chrome_android: "93", webview_android: "93" };

const isAtMost = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

function has(support, version, mayHavePrefix) {
  return [support]
    .flat()
    .some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) => {
      const isInReach = !flags && !alternative_name && (!prefix || mayHavePrefix);
      return isInReach && added && isAtMost(added, version) && !(removed && isAtMost(removed, version));
    });
}

/** The browsers at the floor that lack a feature, or "" if none does or the feature is unknown. */
export function lacking(feature, mayHavePrefix = false) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? FLOOR : {})
    .filter(([browser, version]) => !has(support[browser], version, mayHavePrefix))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`)
    .join(", ");
}

/** For a name that may stand for several features: what lacks it, unless one of them is there. */
export const lackingAll = (features) => (features.every((feature) => lacking(feature)) ? lacking(features[0]) : "");

/** Every feature of that name under a branch of the data. */
export const named = (branch, name) =>
  Object.entries(branch).flatMap(([key, feature]) =>
    key === "__compat" ? [] : [...(key === name ? [feature] : []), ...named(feature, name)],
  );
