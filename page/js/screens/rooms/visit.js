import { ApiError } from "../../games/api-error.js";
import { Memberships } from "../../games/memberships.js";
import { randomHex } from "../../lib/random.js";
import { retryPause } from "../../lib/retry.js";
import { reportOn } from "./report.js";
import { Room } from "./room.js";

/**
 * One person's stay in a room. It goes on under the table: it takes them to each game, and sends a lesson's answers.
 * It knows nothing of the screen.
 */
export class Visit {
  /** Called when the room has moved on to something that is seen on its own screen. */
  onCalledBack = () => {};
  #friends;
  #memberships;
  #stopWatching;
  #isClosed = false;
  /** How far the room had got when it was last seen. @type {Pick<RoomView, "round" | "state" | "role"> | undefined} */
  #seen;
  /** The game that the person was last taken to. Whoever leaves it is not pulled back. */
  #entered = "";
  #reported = "";
  #isReporting = false;

  /**
   * @param {import("../../games/friends.js").Friends} friends
   * @param {string} id
   */
  constructor(friends, id) {
    const { library, server } = friends;
    this.#friends = friends;
    this.#memberships = new Memberships(library);
    this.person = library.person.id;
    this.room = new Room(server, { id, token: this.#memberships.find(id)?.token ?? randomHex(), role: "member" });
    this.room.watch(() => this.#follow());
    this.#stopWatching = library.watch(() => this.#followTable());
    this.#followTable();
  }

  get isClosed() {
    return this.#isClosed;
  }

  /** This person's game in a lesson, which is dealt and saved on their own device. */
  get lesson() {
    const { saves } = this.#friends.library.stored;
    return saves.read().find(({ notes, players }) => notes.room === this.room.id && players[0] === this.person);
  }

  /** Whether the game on the table is one of this room's. Another pupil's lesson is not. */
  get isAtTable() {
    const { match } = this.#friends.library;
    if (match?.online) return match.online.view.room === this.room.id;
    return match?.notes.room === this.room.id && match.saved?.players[0] === this.person;
  }

  /** What there is to play now: an online game's id, or the room's own for a lesson. Empty if nothing. */
  get due() {
    const { view, isGone } = this.room;
    if (!view?.me || isGone) return "";
    if (view.kind === "tournament") return view.game ?? "";
    return view.state === "playing" && !view.me.work?.finished && !this.lesson?.over ? view.id : "";
  }

  /** @param {{ name: string, face: string }} looks */
  async join(looks) {
    const { room } = this;
    // The token is stored first, so that it is not lost with an answer.
    if (room.view) this.#memberships.keep(room.view, room.token, "member");
    await room.post("join", { ...looks, person: this.#friends.library.people.tagOf(this.person) });
  }

  async leave() {
    await this.room.post("remove", { member: this.room.view?.me?.id });
  }

  /** Puts what is due on the table. */
  async play() {
    const { due, lesson, room, person } = this;
    const { library } = this.#friends;
    if (!due || !room.view) return;
    const { id, rules, options, me, kind } = room.view;
    this.#entered = due;
    if (kind === "lesson") {
      if (!lesson || !library.resume(lesson.id))
        library.start({ rules, options, notes: { room: id, from: me?.answered ?? 0 } });
      return;
    }
    const sit = async () => this.due === due && this.#friends.takeReserved(due, { token: room.token, person, rules });
    await this.#persist(sit);
  }

  /** Tries until the server answers. A refusal means that the room has moved on. @param {() => Promise<unknown>} request */
  async #persist(request) {
    for (let failures = 0; !this.#isClosed; failures++) {
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!error.isTemporary) return;
      }
      await new Promise((resolve) => setTimeout(resolve, retryPause(failures)));
    }
  }

  #follow() {
    const { view, token, isGone } = this.room;
    if (this.#isClosed) return;
    if (isGone) this.#memberships.forget(token);
    if (isGone && this.isAtTable) this.onCalledBack();
    if (isGone || !view) return;
    const before = this.#seen;
    const { round, state, role, me } = view;
    this.#seen = { round, state, role };
    if (JSON.stringify(before) !== JSON.stringify(this.#seen) && (me || view.removed))
      this.#memberships.keep(me ? view : { ...view, state: "over" }, token, "member");
    if (state === "over") this.room.close();

    const { match } = this.#friends.library;
    const isThere = this.isAtTable && (view.kind === "lesson" || match?.online?.view.id === this.due);
    if (isThere && match?.online?.you !== 0) this.#entered = this.due;
    if (this.due && this.due !== this.#entered) this.play();
    else if (before?.role === "member" && !this.due && this.#isNews(view, before)) this.onCalledBack();
    this.#report();
  }

  /** @type {(view: RoomView, before: Pick<RoomView, "round" | "state">) => boolean} */
  #isNews({ me, round, state, table }, before) {
    // Those who played the final are still looking at its last cards.
    const isFinalist = table?.members.includes(me?.id ?? -1) && this.isAtTable;
    return !me || round !== before.round || (state === "over" && before.state !== "over" && !isFinalist);
  }

  #followTable() {
    const { match, person } = this.#friends.library;
    if (person.id !== this.person) return this.close();
    if (match?.saved && this.isAtTable) match.onSave = () => this.#report();
  }

  async #report() {
    if (this.#isReporting || !this.#unreported()) return;
    this.#isReporting = true;
    await this.#persist(async () => {
      for (let report = this.#unreported(); report; report = this.#unreported()) {
        await this.room.post("answers", report);
        this.#reported = JSON.stringify(report);
      }
    });
    this.#isReporting = false;
    this.#reported = "";
  }

  #unreported() {
    const [me, lesson] = [this.room.view?.me, this.lesson];
    const report = me && lesson && reportOn(lesson, me);
    return JSON.stringify(report) === this.#reported ? undefined : report;
  }

  close() {
    this.#isClosed = true;
    this.#stopWatching();
    this.room.close();
  }
}
