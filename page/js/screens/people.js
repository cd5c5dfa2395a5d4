// Choosing who plays: a person of this device, their face, or a character.
import { CAST, FACES } from "../art/cast.js";
import { library } from "../games/this-device.js";
import { totalsOf } from "../games/totals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { confirmLeaving } from "./confirm.js";
import { avatar, avatarOf, nameOfPlayer } from "./faces.js";
import { Sheet } from "./sheet.js";
import { actions, button, choices, folded, hint, labelled, nameField, roundButton } from "./widgets.js";

/**
 * A button that stands for one of several, and says whether it is the chosen one.
 * @type {(player: Player, detail: string, isChosen: boolean, choose: () => void) => HTMLElement}
 */
const playerButton = (player, detail, isChosen, choose) =>
  h(
    "button",
    { class: "player", "aria-pressed": String(isChosen), onclick: choose },
    avatarOf(player, isChosen ? "happy" : "calm"),
    labelled(nameOfPlayer(player), detail),
    isChosen && icon("check"),
  );

/** @param {number} id */
function editPerson(id) {
  const { people } = library;
  return new Sheet("person", (sheet) => ({
    title: t("people.edit"),
    body: [
      nameField(id, t("names.optional")),
      choices({
        legend: t("people.face"),
        kind: "faces",
        values: FACES,
        chosen: people.find(id).face,
        label: (face) => [avatar(face), h("span", { class: "hidden-visually" }, t(`face.${face}`))],
        choose: (face) => people.change(id, { face }),
      }),
    ],
    footer: [
      actions(
        button("check", t("house.done"), () => sheet.close(), "primary"),
        people.all.length > 1 &&
          button("bin", t("people.remove"), () => {
            const remove = () => {
              people.remove(id);
              sheet.close();
            };
            confirmLeaving("remove", remove, nameOfPlayer(id));
          }),
      ),
    ],
  }));
}

/** @type {(id: number, parent: Sheet) => HTMLElement} */
export const faceButton = (id, parent) =>
  h(
    "button",
    {
      "aria-label": t("people.face"),
      onclick() {
        editPerson(id).onClose = () => parent.redraw();
      },
    },
    avatarOf(id),
  );

/**
 * @param {number} chosen
 * @param {(id: number) => void} choose
 */
export function choosePerson(chosen, choose) {
  const { people, record } = library;
  let picked = chosen;
  const sheet = new Sheet("people", (sheet) => {
    /** @param {number} id */
    const pick = (id) => {
      picked = id;
      sheet.close();
    };
    /** @param {Person} person */
    const personRow = ({ id }) => {
      const { games, wins } = totalsOf(record.of(id));
      const detail = games ? `${t("count.games", { n: games })} · ${t("count.wins", { n: wins })}` : t("people.new");
      const edit = roundButton("settings", t("people.edit.named", { name: nameOfPlayer(id) }), () => editPerson(id));
      return h(
        "li",
        { class: "seat-row" },
        playerButton(id, detail, id === picked, () => pick(id)),
        edit,
      );
    };
    const add = () => {
      const { id } = people.add();
      editPerson(id).onClose = () => people.find(id).gone || pick(id);
    };
    /** @param {Person} person */
    const bringBack = ({ id }) => button("replay", nameOfPlayer(id), () => people.change(id, { gone: false }));
    return {
      title: t("people.title"),
      body: [
        h("ul", { class: "seat-list" }, people.all.map(personRow)),
        hint(t("people.hint")),
        people.removed.length > 0 && folded(t("people.removed"), actions(people.removed.map(bringBack))),
      ],
      footer: [button("people", t("people.add"), add)],
    };
  }).follow(() => people.all);
  sheet.onClose = () => choose(people.find(picked).gone ? people.current.id : picked);
}

/**
 * @param {string} chosen
 * @param {(character: string) => void} choose
 */
export function chooseCharacter(chosen, choose) {
  new Sheet("cast", (sheet) => {
    /** @param {{ id: string }} character */
    const characterRow = ({ id }) =>
      h(
        "li",
        { class: "seat-row" },
        playerButton(id, t(`cast.${id}.about`), id === chosen, () => {
          sheet.close();
          choose(id);
        }),
      );
    return {
      title: t("cast.title"),
      body: [h("ul", { class: "seat-list" }, CAST.map(characterRow)), hint(t("cast.luck"))],
    };
  });
}
