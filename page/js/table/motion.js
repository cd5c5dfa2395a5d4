import { isMotionReduced } from "../storage/settings.js";
import { catchUp, putOff } from "./backlog.js";

export const TURN_MS = 260;
/** However fast the taps come, a war and its outcome each stay this long. */
export const WAR_HOLD_MS = 650;
export const FASTEST_WAR = 1.5;

/** The cards at stake turn over one after another. This is a card's wait. @param {Placed} placed */
export const rippleMs = ({ stake, seat }) => (stake === undefined ? 0 : 20 + Math.min(stake, 10) * 44 + seat * 22);

/** The animations and pauses of one stretch of play, which a tap can cut short. */
export class Motion {
  #speed;
  #hurried = false;
  #cancelled = false;
  /** @type {Animation[]} */
  #animations = [];
  #wake = () => {};
  /** @type {Set<() => void>} */
  #jobs = new Set();

  /** @param {number} speed */
  constructor(speed) {
    this.#speed = speed;
  }

  /** A motion in which everything is at once where it belongs. */
  static instant() {
    return new Motion(Number.POSITIVE_INFINITY);
  }

  get isStill() {
    return this.#hurried || this.#speed === Number.POSITIVE_INFINITY || isMotionReduced();
  }

  get isHurried() {
    return this.#hurried;
  }

  /**
   * Only transform and opacity are ever animated, so the compositor does the work.
   * @param {Element} element Its styles are already those of the last keyframe.
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes Give both ends of each property, or Chromium may
   *   run the animation on the main thread.
   * @param {{ ms: number, delay?: number, easing?: string, done?: () => void }} timing
   */
  animate(element, keyframes, { ms, delay = 0, easing = "cubic-bezier(.2, .7, .3, 1)", done }) {
    if (this.isStill) return done?.();
    const timing = { duration: ms / this.#speed, delay: delay / this.#speed, easing };
    const animation = element.animate(keyframes, { ...timing, fill: "backwards" });
    if (done) animation.finished.then(done, done);
    this.#animations.push(animation);
  }

  /**
   * Makes a change in the first frame that has room for it. Hurrying makes it at once.
   * @param {() => void} change
   */
  soon(change, afterMs = 0) {
    if (this.isStill) {
      catchUp();
      return change();
    }
    const job = () => this.#jobs.delete(job) && change();
    this.#jobs.add(job);
    if (afterMs === 0) putOff(job);
    else setTimeout(putOff, afterMs / this.#speed, job);
  }

  /**
   * Never resolves once the motion is cancelled, which drops the rest of the play.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  wait(ms) {
    return new Promise((resolve) => {
      this.#wake = () => this.#cancelled || resolve();
      if (this.#hurried) this.#wake();
      else setTimeout(this.#wake, ms / this.#speed);
    });
  }

  /**
   * A pause that only gives an animation its time.
   * @param {number} ms
   */
  waitForMovement(ms) {
    return this.wait(isMotionReduced() ? 0 : ms);
  }

  hurry() {
    this.#hurried = true;
    catchUp();
    for (const animation of this.#animations.splice(0)) if (animation.playState !== "idle") animation.finish();
    for (const job of this.#jobs) job();
    this.#wake();
  }

  cancel() {
    this.#cancelled = true;
    this.#jobs.clear();
    this.hurry();
  }
}
