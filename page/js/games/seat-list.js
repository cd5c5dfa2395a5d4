import { isOpen, isSameSeat } from "../storage/seats.js";

/** Seats in games that are over stay for their series and rematches: this many of them. */
const MOST_FINISHED = 60;

/** This device's stored seats in online games. */
export class SeatList {
  #stored;
  #people;

  /** @param {import("./library.js").Library} library */
  constructor({ stored, people }) {
    this.#stored = stored.seats;
    this.#people = people;
  }

  get all() {
    return this.#stored.read();
  }

  /**
   * The seat in a game. Of several, one that is still held comes first, and then the current person's.
   * @param {string} id
   * @returns {Seat | undefined}
   */
  inGame(id) {
    const seats = this.all.filter((seat) => seat.id === id);
    const held = seats.filter(({ status }) => status !== "freed");
    return held.find(({ person }) => person === this.#people.current.id) ?? held[0] ?? seats[0];
  }

  /**
   * The seat in the game of which this is a rematch.
   * @param {GameView} view
   */
  before({ previous }) {
    const seat = previous ? this.inGame(previous) : undefined;
    return seat?.status === "freed" ? undefined : seat;
  }

  /**
   * A seat as it is stored now, unless another tab has removed or replaced it.
   * @param {Seat} seat
   */
  reread(seat) {
    return this.all.find((other) => isSameSeat(other, seat));
  }

  /**
   * Stores a seat in place of its earlier self, and of any in its game that was freed.
   * @param {Seat} seat
   */
  keep(seat) {
    /** @param {Seat} other */
    const isReplaced = ({ id, token, status }) => id === seat.id && (token === seat.token || status === "freed");
    const seats = [seat, ...this.all.filter((other) => !isReplaced(other))].sort((a, b) => b.time - a.time);
    const oldest = seats.filter((other) => other.settled && !isOpen(other)).slice(MOST_FINISHED);
    this.#stored.write(seats.filter((other) => !oldest.includes(other)));
  }

  /**
   * Removes a game's seats, and those of the games before it in its series.
   * @param {string} id
   */
  remove(id) {
    const isWithdrawn = this.inGame(id)?.status === "cancelled";
    const earlier = this.all.find(({ next }) => next === id);
    this.#stored.write(this.all.filter((seat) => seat.id !== id));
    if (earlier && !isWithdrawn) this.remove(earlier.id);
  }
}
