// Choosing who plays: a person of this device, their face, or a character.
import { CAST, FACES } from "../art/cast.js";
import { cleanName } from "../games/people.js";
import { library } from "../games/this-device.js";
import { totalsOf } from "../games/totals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, roundButton } from "../lib/icons.js";
import { confirmStep } from "./confirm.js";
import { avatar, avatarOf, nameOfPlayer } from "./faces.js";
import { Sheet } from "./sheet.js";
import { actions, button, choices, field, folded, hint, labelled, nameField, nameInput, seatList } from "./widgets.js";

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

/** @type {(chosen: string, choose: (face: string) => void) => HTMLElement} */
export const faceChoices = (chosen, choose) =>
  choices({
    legend: t("people.face"),
    kind: "faces auto-grid",
    values: FACES,
    chosen,
    label: (face) => [avatar(face), h("span", { class: "hidden-visually" }, t(`face.${face}`))],
    choose,
  });

/**
 * Nobody is added until the player says so: closing the sheet leaves no trace.
 * @param {(id: number) => void} added
 */
function addPerson(added) {
  const name = nameInput("");
  let face = library.people.freeFace;
  const chooseFace = (/** @type {string} */ chosen) => {
    face = chosen;
  };
  const sheet = new Sheet("person", () => ({
    title: t("people.add"),
    body: [field(t("names.optional"), name), faceChoices(face, chooseFace)],
    footer: [button("check", t("people.add.done"), add, "primary")],
  }));
  function add() {
    sheet.close();
    added(library.people.add({ name: cleanName(name.value), face }).id);
  }
}

/** @param {number} id */
function editPerson(id) {
  const { people } = library;
  return new Sheet("person", (sheet) => {
    const remove = () => {
      people.remove(id);
      sheet.close();
    };
    return {
      title: t("people.edit"),
      body: [
        nameField(id, t("names.optional")),
        faceChoices(people.find(id).face, (face) => people.change(id, { face })),
      ],
      footer: [
        actions(
          button("check", t("house.done"), () => sheet.close(), "primary"),
          people.all.length > 1 &&
            button("bin", t("people.remove"), () => confirmStep("remove", remove, nameOfPlayer(id))),
        ),
      ],
    };
  });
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
      return [playerButton(id, detail, id === picked, () => pick(id)), edit];
    };
    /** @param {Person} person */
    const bringBack = ({ id }) => button("replay", nameOfPlayer(id), () => people.change(id, { gone: false }));
    return {
      title: t("people.title"),
      body: [
        seatList(people.all.map(personRow)),
        hint(t("people.hint")),
        people.removed.length > 0 && folded(t("people.removed"), actions(people.removed.map(bringBack))),
      ],
      footer: [button("people", t("people.add"), () => addPerson(pick))],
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
    /** @param {string} id */
    const pick = (id) => {
      sheet.close();
      choose(id);
    };
    const cast = CAST.map(({ id }) => [playerButton(id, t(`cast.${id}.about`), id === chosen, () => pick(id))]);
    return { title: t("cast.title"), body: [seatList(cast), hint(t("cast.luck"))] };
  });
}
