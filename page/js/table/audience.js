// The players as they watch the table: their faces, their few words, and the ending.
import { t } from "../lib/i18n.js";
import { fightersIn, seatsOf } from "./frames.js";
import { Moments, standing } from "./moments.js";
import { nameOf, outcomeOf } from "./narration.js";
import { faceOf } from "./portrait.js";

/** @import { Match } from "../games/match.js" */
/** @import { Banter, Occasion } from "./banter.js" */
/** @import { Stage } from "./stage.js" */

const ICONS = /** @type {const} */ ({ out: "close", "last-card": "warning", ace: "star", lead: "climb", run: "flame" });
/** Early in a game, one character owns up that it is all luck. */
const LUCK_ROUNDS = { from: 4, to: 20 };

export class Audience {
  #stage;
  #match;
  #moments;
  /** @type {Banter | undefined} */
  #banter;
  #isClosed = false;

  /**
   * @param {Stage} stage
   * @param {Match} match
   */
  constructor(stage, match) {
    this.#stage = stage;
    this.#match = match;
    this.#moments = new Moments(match.rules, match.position.cards);
    // If their words cannot be fetched, the characters keep quiet.
    import("./banter.js").then(
      ({ Banter }) => {
        this.#banter = new Banter();
        if (match.position.round === 0 && match.step === 0) this.#speak(this.#characters[0], "hello");
      },
      () => {},
    );
  }

  close() {
    this.#isClosed = true;
  }

  get #characters() {
    return seatsOf(this.#match.position).filter((seat) => this.#match.seats[seat].kind === "computer");
  }

  /** @type {(seat: number | undefined, occasion: Occasion) => string} */
  #line(seat, occasion) {
    if (seat === undefined || this.#isClosed || this.#match.mode === "replay") return "";
    return this.#banter?.line(this.#match.seats[seat].face, occasion, this.#match.position.round) ?? "";
  }

  /** @type {(seat: number, occasion: Occasion) => boolean} */
  #speak(seat, occasion) {
    const line = this.#line(seat, occasion);
    if (line) this.#stage.seat(seat).speech.say(line);
    return line !== "";
  }

  /** Starts afresh from the position, after a jump. */
  settle() {
    const { position, rules, step, next } = this.#match;
    this.#moments = new Moments(rules, position.cards);
    const atWar = step > 0 && next?.last ? fightersIn(next.last, step) : [];
    for (const seat of seatsOf(position)) {
      const mood = position.last ? this.#moments.moodAfter(position.last, seat) : "calm";
      this.#stage.seat(seat).portrait.feel(atWar.includes(seat) ? "worried" : mood);
    }
    if (position.result) this.#bow(position.result);
  }

  /** @param {Result} result */
  #bow({ winner }) {
    for (const seat of seatsOf(this.#match.position))
      this.#stage.seat(seat).portrait.feel(seat === winner - 1 ? "happy" : "gracious");
  }

  /** @type {(round: Round, laying: number) => void} */
  seeWar(round, laying) {
    const fighters = fightersIn(round, laying);
    for (const seat of seatsOf(round))
      this.#stage.seat(seat).portrait.feel(fighters.includes(seat) ? "worried" : "thinking");
    // One war in three is enough to remark on, which leaves room to speak of how the others end.
    if (round.round % 3 === 0) this.#characters.some((seat) => fighters.includes(seat) && this.#speak(seat, "war"));
  }

  /**
   * Takes a round in.
   * @param {Round} round
   * @returns {{ spoken: string, show: () => void }} `show` is for when every card is face up.
   */
  seeVerdict(round) {
    const match = this.#match;
    const moments = this.#moments.after(round).map(({ kind, seat, n = 0 }) => {
      const text = kind === "ace" && n > 1 ? t("moment.aces", { n }) : t(`moment.${kind}`, { n });
      return { seat, text, icon: ICONS[kind], isGrave: kind === "out" || kind === "last-card" };
    });
    const show = () => {
      for (const { seat, ...moment } of moments) this.#stage.seat(seat).mark(moment);
      for (const seat of seatsOf(round)) this.#stage.seat(seat).portrait.feel(this.#moments.moodAfter(round, seat));
      if (match.position.result) this.#bow(match.position.result);
      else this.#remarkOn(round);
    };
    return { spoken: moments.map(({ seat, text }) => `${nameOf(match, seat)}: ${text}`).join(" "), show };
  }

  /** @param {Round} round */
  #remarkOn(round) {
    const playing = this.#characters.filter((seat) => round.cards[seat] > 0);
    for (const seat of playing) {
      const isWinner = seat === round.winner - 1;
      const hasFought = round.table[seat].length > 1;
      const isEarly = seat === playing[0] && round.round >= LUCK_ROUNDS.from && round.round <= LUCK_ROUNDS.to;
      /** @type {(Occasion | false | undefined)[]} */
      const occasions = [
        this.#moments.robbed(round).includes(seat) && "ace",
        hasFought && (isWinner ? "gain" : "loss"),
        isEarly && "luck",
        standing(round.cards, seat),
      ];
      if (occasions.some((occasion) => occasion && this.#speak(seat, occasion))) return;
    }
  }

  /**
   * How a result is shown: a person's win is celebrated, and a loss is put kindly.
   * @param {Result} result
   * @returns {import("./celebration.js").Ending}
   */
  endingOf(result) {
    const match = this.#match;
    const winner = result.winner - 1;
    const { deck } = match.rules;
    /** @type {(seat: number | undefined, occasion: Occasion) => string} */
    const quote = (seat, occasion) => {
      const line = this.#line(seat, occasion);
      return line && t("say.quoted", { name: nameOf(match, seat ?? 0), line });
    };
    const title = outcomeOf(match, result);
    const [character] = this.#characters;
    if (winner < 0) {
      const face = faceOf(match.seats, character ?? match.near);
      return { kind: "draw", title, note: quote(character, "draw"), face, deck };
    }
    const [face, { kind }] = [faceOf(match.seats, winner), match.seats[winner]];
    const isLoss = kind !== "here" && match.seats.some((sitter) => sitter.kind === "here");
    if (!isLoss) return { kind: "win", title, note: quote(character, "lost"), face, deck };
    const note = (kind === "computer" && quote(winner, "won")) || t("ending.luck", { name: nameOf(match, winner) });
    return { kind: "loss", title: t("ending.kind"), note, face, deck };
  }
}
