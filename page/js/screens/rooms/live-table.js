import { describeRules } from "../../engine/engine.js";
import { characters } from "../../games/people.js";
import { valueIn } from "../../games/rules-name.js";
import { library } from "../../games/this-device.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { avatar } from "../faces.js";
import { region } from "../region.js";
import { miniCard } from "../widgets.js";

/** A table stays at least this long before a livelier one takes its place, and a result or a war this long. */
const HOLD_MS = { table: 8000, result: 3000, war: 1400 };

/** A game for two, drawn large. It is followed with no token, so the server sends no hand. */
export class LiveTable {
  element = h("div", { class: "live-table on-felt" });
  /** @type {(name: string, reaction: string) => void} */
  onReaction = () => {};
  #players = [region("live-player centred"), region("live-player centred")];
  #cards = [region("live-card"), region("live-card")];
  #news = region("live-news");
  #server;
  #id = "";
  /** @type {{ close(): void } | undefined} */
  #connection;
  /** @type {GameView | undefined} */
  #latest;
  #staysUntil = 0;
  #timers = { switch: 0, war: 0 };
  #warShown = 0;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
  }

  /**
   * @param {string} id
   * @param {boolean} [isUrgent] Whether to leave the present table at once.
   */
  follow(id, isUrgent = false) {
    clearTimeout(this.#timers.switch);
    if (id === this.#id) return;
    const wait = isUrgent ? 0 : this.#staysUntil - Date.now();
    if (wait > 0) {
      this.#timers.switch = setTimeout(() => this.follow(id), Math.min(wait, HOLD_MS.result));
      return;
    }
    this.close();
    this.#id = id;
    this.#staysUntil = Date.now() + HOLD_MS.table;
    this.#connection = this.#server.follow(id, undefined, {
      view: (view) => this.#take(view),
      reaction: (seat, reaction) => this.onReaction(this.#latest?.players[seat] ?? "", reaction),
      lost() {},
    });
  }

  /** @param {GameView} view */
  #take(view) {
    if (view.result && !this.#latest?.result) this.#staysUntil = Date.now() + HOLD_MS.result;
    this.#latest = view;
    if (this.#timers.war) return;
    // The server plays a whole war in one flip. The room must not learn its end before the players have seen the tie.
    const isNewWar = !view.view && view.last?.wars && view.round !== this.#warShown;
    this.#draw(view, Boolean(isNewWar));
    if (!isNewWar) return;
    this.#warShown = view.round;
    this.#timers.war = setTimeout(() => {
      this.#timers.war = 0;
      this.#take(this.#latest ?? view);
    }, HOLD_MS.war);
  }

  /** @type {(view: GameView, isTie: boolean) => void} */
  #draw(view, isTie) {
    const rules = describeRules(view.rules);
    const { hasChoices, limit } = rules;
    const unit = valueIn(rules, "stakes") === "coins" ? "room.coins" : "room.cards";
    // Until a card is led, the last round stays up.
    const open = view.view?.open?.table.flat().length ? view.view.open : undefined;
    const round = open ?? view.last;
    const laying = round?.layings.at(isTie ? 0 : -1);
    const result = isTie ? undefined : view.result;
    const winner = result ? result.winner : isTie || open ? 0 : (round?.winner ?? 0);
    const coins = (view.view?.facts ?? view.last?.facts)?.coins;
    const scores = (coins ?? (hasChoices ? view.captured : view.cards)).map((score, seat) =>
      isTie ? score + (round?.table[seat].length ?? 0) - (round?.winner === seat + 1 ? round.taken : 0) : score,
    );
    const sitters = characters("bear", 2).map((character, seat) =>
      view.players[seat]
        ? { name: view.players[seat], face: view.faces[seat] || character }
        : library.people.sitter(character),
    );
    const isWar = isTie || (open?.layings.length ?? 0) > 1;
    const players = sitters.map(({ name, face }, seat) => {
      const mood = isWar ? "shocked" : winner === seat + 1 ? "happy" : result ? "gracious" : "calm";
      const n = scores[seat] ?? 0;
      return this.#players[seat]([name, face, mood, n, unit], () => [
        avatar(face, mood),
        h("b", { class: "one-line" }, name),
        h("span", {}, h("strong", {}, String(n)), " ", t(unit, { n })),
      ]);
    });
    const cards = sitters.map((_, seat) => {
      const [code, look] = [laying?.showing[seat], winner === seat + 1 ? "won" : winner ? "lost" : ""];
      return this.#cards[seat]([code, look, round?.round], () => [miniCard(code, look)]);
    });
    const { pot = [], purses = [] } = view.view?.facts ?? {};
    const stake =
      purses.length > 0 &&
      t(open ? "room.stake" : "room.stake.next", { n: pot.reduce((sum, n) => sum + n, purses[0]) });
    const progress = t(limit ? "room.flip-of" : "room.flip", { n: round?.round ?? 0, limit });
    const outcome = result && (winner ? t("room.wins", { name: sitters[winner - 1].name }) : t("room.draw"));
    const moment = [isWar && t("war.name.1"), stake].filter(Boolean).join(" ");
    const news = outcome || moment || (round ? progress : t(view.dealt ? "room.dealt" : "room.dealing"));
    this.element.classList.toggle("war", isWar);
    const line = this.#news(news, () => [news]);
    if (!line.parentNode) fill(this.element, players, cards, line);
  }

  close() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#connection?.close();
    this.#timers.war = this.#warShown = this.#staysUntil = 0;
    this.#latest = undefined;
    this.#id = "";
  }
}
