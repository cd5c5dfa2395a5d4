import "../../../css/campaign-table.css";
import "../../../css/campaign-reward.css";
import "../../../css/campaign-map.css";
import "../../../css/campaign-show.css";
import { armLater } from "../../lib/arming.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Motion } from "../../table/motion.js";
import { spoken } from "../../table/narration.js";
import { isCovered, Table } from "../../table/table.js";
import { charmTray, showArmies } from "./army-sheet.js";
import { BattleTable } from "./battle-table.js";
import { bossScene } from "./boss-scene.js";
import { endScene } from "./end-scene.js";
import { mapScene, stepWords } from "./map-scene.js";
import { crest, hearts } from "./parts.js";
import { rewardScene } from "./reward-scene.js";
import { runShown } from "./run.js";

const SCENES = { reward: rewardScene, path: mapScene, won: endScene, lost: endScene };
/** How long a replay that plays by itself stays on a choice, and on a battle's last round. */
const REPLAY_PAUSE_MS = 1400;

/**
 * A run. Between battles it shows a scene of its own; a battle it hands to Treasure's table, which then has the
 * screen and the keys.
 */
export class CampaignTable extends Table {
  #stage = h("div", { class: "stage" });
  view = {
    element: h("div", { class: "campaign-run" }, this.#stage, this.controls.element),
    close: () => this.battle?.close(),
  };
  run = runShown(this.match);
  /** @type {BattleTable | undefined} */
  battle;
  #supplies = h("div", { class: "supplies inline" });
  #felt = h("div", { class: "felt" });
  #between = h("main", { class: "table campaign-table" }, this.bar.element, this.#supplies, this.#felt);
  /** The position that the scene or the battle was opened at. */
  #drawnAt = -1;

  get legal() {
    return this.match.position.views?.[0].legal ?? [];
  }

  /** In a replay, the choice that was made here. */
  get recordedMove() {
    return this.match.isReplay ? this.match.moves[this.match.position.index] : undefined;
  }

  get title() {
    const { run } = this;
    return {
      name: t("preset.campaign"),
      detail: run.level > 1 ? `${t("campaign.level.short", { level: run.level })} · ${this.#step}` : this.#step,
    };
  }

  get #step() {
    const { run } = this;
    return stepWords(run, run.phase === "won" || run.phase === "lost" ? run.trail.length - 1 : run.step);
  }

  get status() {
    const { run } = this;
    return spoken([t("campaign.level", { level: run.level }), this.#step, t("campaign.hearts", { n: run.hearts })]);
  }

  get endsByItself() {
    return false;
  }

  get readingTime() {
    return this.battle?.readingTime ?? REPLAY_PAUSE_MS / this.speed;
  }

  refresh() {
    super.refresh();
    this.battle?.refresh();
  }

  draw() {
    const before = this.run;
    this.battle?.close();
    this.battle = undefined;
    this.run = runShown(this.match);
    this.#drawnAt = this.match.position.index;
    const { run } = this;
    if (run.phase === "battle") {
      this.battle = new BattleTable(this);
      fill(this.#stage, this.battle.element);
      this.announce("");
      return this.battle.start();
    }
    if (this.#between.parentNode !== this.#stage) fill(this.#stage, this.#between);
    this.#showSupplies(before);
    this.#showScene(SCENES[run.phase](this, run));
    this.refresh();
  }

  /** Shows the hearts, army and charms, and draws the eye to whichever has changed. @param {Run} before */
  #showSupplies(before) {
    const { run } = this;
    const [lives, tray] = [hearts(run), charmTray(run, run.charms, t("campaign.armies"))];
    const banner = crest(run.startingArmy);
    tray.prepend(banner);
    fill(this.#supplies, lives, tray);
    const changed = [
      run.hearts !== before.hearts && lives.children[Math.max(run.hearts, before.hearts) - 1],
      run.charms.length > before.charms.length && tray.children[run.charms.length],
      run.army.join() !== before.army.join() && banner,
    ];
    const arrival = { transform: ["translateY(90px) scale(3.2)", "scale(1.5)", "none"] };
    for (const element of changed) if (element) new Motion().animate(element, arrival, { ms: 750 });
  }

  /** @param {CampaignScene} scene */
  #showScene({ element, speech, keys, enter }) {
    const { match } = this;
    /** @type {Table["keys"]} */
    const stepping = { ArrowLeft: () => this.controls.step(-1), ArrowRight: () => this.controls.step(1) };
    this.keys = { ...(match.isReplay ? stepping : keys), KeyC: () => showArmies(this.run) };
    fill(this.#felt, element);
    armLater(element);
    enter?.();
    if (!match.isReplay && !isCovered()) element.querySelector("h2")?.focus({ preventScroll: true });
    this.announce(speech);
  }

  /** @type {(place: Place, move: string) => void} */
  meetBoss(place, move) {
    this.#showScene(bossScene(this, place, move));
  }

  /** @param {string} move A way or a reward. */
  choose(move) {
    this.match.play(move);
  }

  /** In play the run is always at its last move. Only a battle's table lags behind, to show the moves one by one. */
  rest() {
    const { match, battle } = this;
    if (match.isReplay) return super.rest();
    if (match.next) match.place(match.transport.latest, 0);
    if (battle) battle.follow();
    else if (match.position.index !== this.#drawnAt) this.draw();
  }

  /** Only a replay moves on by steps. */
  async showNext() {
    const { match, battle } = this;
    if (battle) await battle.replayMove();
    match.advanceRound();
    if (battle?.match.position.result) await this.startMotion().wait(REPLAY_PAUSE_MS);
    if (!battle || battle.match.position.result) this.draw();
  }

  press() {
    this.battle?.motion.hurry();
    if (this.match.isReplay) super.press();
    else if (!this.match.position.result)
      /** @type {HTMLElement | null} */ (this.#felt.querySelector(".flip"))?.click();
  }

  /** The end of the run is one of its scenes, and opens no sheet. */
  showResult() {}

  /** @type {Table["actionOf"]} */
  actionOf(event) {
    const { target, code } = event;
    if (this.battle || (target instanceof HTMLInputElement && code.startsWith("Arrow"))) return undefined;
    const isOnTitle = target instanceof Element && target.matches("h2");
    return isOnTitle && /^(Space|Enter|NumpadEnter)$/.test(code) ? () => this.press() : super.actionOf(event);
  }
}
