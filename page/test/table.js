// The real director and the real games, on a stage that only remembers what it was told.
import "./table-browser.js";
import "../js/table/banter.js";
import { Director } from "../js/table/director.js";
import { Phone } from "./devices.js";
import { pass, stopTheClock } from "./table-browser.js";

export { pass };

class PaperStage {
  heard = [];
  said = [];
  marked = [];
  moods = [];
  celebrated = [];
  isUnseen = false;
  waitingSeats = [];
  cards = { nudge() {}, recycle() {} };
  stopCelebrating = () => {};

  arrange(seating, leftOut) {
    Object.assign(this, { seating, leftOut });
  }

  seat(seat) {
    return {
      setTopCaptured() {},
      mark: ({ text }) => this.marked.push([seat, text]),
      speech: { say: (text) => this.said.push(text) },
      portrait: { feel: (mood) => Object.assign(this.moods, { [seat]: mood }) },
    };
  }

  show(frame) {
    this.frame = frame;
  }

  cutTo = this.show;
  deals = 0;

  deal() {
    this.deals++;
  }

  say(line) {
    this.line = line;
  }

  announce(text) {
    if (text) this.heard.push(text);
  }

  mention = this.announce;

  ask(choices, isRight) {
    Object.assign(this, { choices, choose: isRight });
  }

  celebrate(ending) {
    this.celebrated.push(ending);
    return new Promise((resolve) => {
      this.stopCelebrating = resolve;
      setTimeout(resolve, 6000);
    });
  }
}

/** A game on this device, after some rounds. `players` has a person's number or a character for each seat. */
export function gameOf(seed, { rules = "classic", after = 0, players, options } = {}) {
  const { library } = new Phone().newTab();
  const people = players?.filter((player) => typeof player === "number").length ?? 1;
  while (library.people.all.length < people) library.people.add();
  library.start({ rules, seed, players, options });
  library.match.place(after, 0);
  return library.match;
}

export async function tableOf(match) {
  stopTheClock();
  const stage = new PaperStage();
  const director = new Director(stage, match);
  const table = { stage, director, match, ends: 0 };
  director.onEnd = () => table.ends++;
  director.onUpdate = () => Object.assign(table, { shownAuto: director.auto });
  director.redraw();
  await pass(0);
  /** Presses, and waits until the table has long been still. */
  table.flip = async (seat) => {
    director.press(seat);
    await pass(4000);
  };
  return table;
}
