// The screens around an online game.

import { apiURL, gamePath, hasServer } from "../games/api.js";
import { OnlineMatch } from "../games/online.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { copy, share } from "../lib/share.js";
import { attempt, createGame, joinByCode, seatLink } from "./friend-link.js";
import { houseRulesRow } from "./house-rules.js";
import { Sheet } from "./sheet.js";
import { actions, button, copyable, field, hint, nameField, section } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

const REACTIONS = ["hello", "wow", "laugh", "oops", "good-game"];

/** @param {string} url */
const sendButton = (url) => button("share", t("friend.send"), () => share({ url }, () => copy(url)), "primary");

function codeForm() {
  const code = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: 40 });
  const join = () => (/\d/.test(code.value) ? joinByCode(code.value.replace(/\D/g, "")) : code.focus());
  code.addEventListener("keydown", (event) => event.key === "Enter" && join());
  return h("div", { class: "pair" }, field(t("friend.code"), code), button("forward", t("friend.join"), join));
}

export function showFriend() {
  new Sheet("friend", (sheet) => ({
    title: t("mode.online"),
    body:
      hasServer && navigator.onLine
        ? [
            h("p", {}, t("friend.intro")),
            nameField("firstName", t("names.optional")),
            houseRulesRow(sheet, false),
            button("link", t("friend.create"), createGame, "primary"),
            section(t("friend.have-code"), codeForm()),
          ]
        : [h("p", {}, t(hasServer ? "api.offline" : "api.no-server"))],
  }));
}

/** @param {Match} match */
export function showInvite(match) {
  if (!(match instanceof OnlineMatch)) return;
  const { link, code, id } = match.view;
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  const sheet = new Sheet("invite", () => ({
    title: t(match.hasFriend ? "invite.watchers" : "invite.title"),
    body: [
      h("p", {}, t(match.hasFriend ? "invite.watchers.hint" : "invite.hint")),
      h(
        "div",
        { class: "ticket" },
        h("img", { src: apiURL(gamePath(id, "/qr.svg")), alt: t("invite.qr"), width: 176, height: 176 }),
        h("p", {}, h("small", {}, t("friend.code")), " ", h("b", {}, code.replace(/(\d{4})(?=\d\d)/g, "$1 "))),
      ),
      copyable(t("invite.link"), link),
      isLoopback && hint(t("invite.loopback")),
    ],
    footer: [sendButton(link)],
  }));
  match.onSeated = () => sheet.close();
}

/** @param {Match} match */
export function showReactions(match) {
  if (!(match instanceof OnlineMatch)) return;
  new Sheet("reactions", (sheet) => {
    /** @param {string} reaction */
    const send = (reaction) => {
      sheet.close();
      attempt(() => match.post("react", { reaction }));
    };
    const buttons = REACTIONS.map((reaction) =>
      h("button", { class: "button", onclick: () => send(reaction) }, t(`reaction.${reaction}`)),
    );
    return { title: t("controls.react"), body: [actions(buttons)] };
  });
}

/** @param {OnlineMatch} match */
export function showMoveSeat(match) {
  new Sheet("move", () => ({
    title: t("move.title"),
    body: [h("p", {}, t("move.hint")), copyable(t("move.link"), seatLink(match))],
    footer: [sendButton(seatLink(match))],
  }));
}
