import { fill, h } from "../../js/lib/dom.js";
import { t } from "../../js/lib/i18n.js";
import { face } from "../../js/table/card-art.js";
import { about } from "../../js/table/narration.js";
import { Table } from "../../js/table/table.js";

/** The last round's cards, the player's own card, and a button for each move. Table does all the rest. */
export class CuckooTable extends Table {
  #felt = h("div", { class: "felt" });
  #main = h(
    "main",
    { class: "table", "data-layout": "rows" },
    this.bar.element,
    h("div", { class: "bench far" }, this.panels[1].element),
    this.#felt,
    h("div", { class: "bench near" }, this.panels[0].element),
    this.controls.element,
  );
  view = { element: this.#main };

  get isNextDue() {
    return true;
  }

  showNext() {
    const { match } = this;
    match.advanceRound();
    this.announce(about(match, match.position.last.winner - 1, "round.takes", { n: 2 }));
  }

  showWaiting() {
    const { match } = this;
    const { last, captured, views = [] } = match.position;
    const { hand = [], legal = [] } = views.find((view) => view.legal?.length) ?? views[match.near] ?? {};
    const moves = match.isReplay ? [] : legal;
    const buttons = moves.map((move) =>
      h("button", { class: "flip", onclick: () => match.play(move) }, t(`cuckoo.${move}`)),
    );
    fill(this.#felt, [...(last?.table.flat() ?? []), ...hand].map(face), buttons);
    for (const [seat, cards] of captured.entries()) this.panelOf(seat).showTotal(cards);
  }
}
