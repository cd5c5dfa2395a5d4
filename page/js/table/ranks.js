import { t } from "../lib/i18n.js";

/** @param {string} code */
export const rankOf = (code) => (code === "JR" || code === "JB" ? "joker" : code.slice(0, -1));

/** @param {string} code */
export const rankName = (code) => t(`rank.${rankOf(code)}`);

/** A rank as the object of a sentence. @param {string} code */
export const beatenName = (code) => t(`rank.${rankOf(code)}.beaten`);

/** The words for the deck's lowest rank and, as an object, its highest. @param {Rules} rules */
export const upsetRanks = ({ deck }) => ({ low: rankName(deck[0]), high: beatenName(deck[deck.length - 1]) });
