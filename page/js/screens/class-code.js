import "../../css/classroom.css";
import { isLoopback } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { qrCode } from "../lib/qr.js";
import { copy, share } from "../lib/share.js";
import { actions, button, hint } from "./widgets.js";

/**
 * The content of a sheet named "class-code": a link with a code that a whole class can scan.
 * @type {(title: string, link: string, more?: HTMLElement) => import("./sheet.js").Content}
 */
export const classCode = (title, link, more) => ({
  title,
  body: [isLoopback && hint(t("class.local")), qrCode(link, t("class.code")), h("code", {}, link), more],
  footer: [
    actions(
      button("copy", t("class.copy"), () => copy(link)),
      button("share", t("class.share"), () => share({ title, url: link }, () => copy(link))),
    ),
  ],
});
