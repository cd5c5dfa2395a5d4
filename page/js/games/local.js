import { findSave, saveGame } from "../storage/saves.js";
import { settings } from "../storage/settings.js";
import { DealtMatch } from "./dealt.js";

/** A game against the computer or for two on this device. It saves itself at every step. */
export class LocalMatch extends DealtMatch {
  #saved;

  /** @param {SavedGame} saved */
  constructor(saved) {
    super(saved, saved.mode);
    this.#saved = { ...saved, ...this.deal };
    this.you = saved.mode === "computer" ? 1 : 0;
    this.counts = saved.fresh;
    this.place(saved.round, saved.step);
  }

  get names() {
    return [settings.firstName, this.mode === "two" ? settings.secondName : ""];
  }

  get series() {
    return this.#saved.series.map((wins, seat) => wins + (this.position.result?.winner === seat + 1 ? 1 : 0));
  }

  save() {
    saveGame({ ...this.#saved, round: this.position.round, step: this.step, over: Boolean(this.position.result) });
  }

  /** Follows what another tab has played of this game. */
  followSave() {
    const saved = findSave(this.#saved);
    if (!saved || (saved.round === this.position.round && saved.step === this.step)) return;
    this.place(saved.round, saved.step);
    this.onJump();
  }
}
