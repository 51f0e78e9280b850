// The race in the browser's storage, which every tab of the site shares.

/** @import {BotName} from "turtle-race" */
/** @typedef {{game: Game, bots: BotName[]}} Race The person has the first seat, and the bots the others. */

import { isOnlyInTab, recall, remember } from "./screen/storage.js";
import { Game } from "./wasm/index.js";

/** @type {BotName[]} */
export const BOTS = ["search", "greedy", "random"];
/** Other sites may share this one's origin, and so its storage. */
const KEY = "turtle-race:game";

/** @type {() => string | null} */
export const savedText = () => recall(KEY);

/** @type {() => boolean} */
export const isSaveOnlyInTab = () => isOnlyInTab(KEY);

/** Whether there is a save other than the one that this page has seen. @type {(seen: string | null) => boolean} */
export const hasUnseenSave = (seen) => ![null, seen].includes(savedText());

/**
 * The race in a save, or `null` if the save is damaged. Its record is text, which every release
 * can read, but 0.4.0 stored it as an object.
 * @type {(text: string) => Race | null}
 */
export function readRace(text) {
  try {
    const { bots, record } = JSON.parse(text);
    const game = Game.load(record);
    const isOneEach = bots.length === game.observe(null).identities.length - 1;
    return isOneEach && bots.every((/** @type {BotName} */ bot) => BOTS.includes(bot)) ? { game, bots } : null;
  } catch {
    return null;
  }
}

/**
 * The only way to write a save, and it never writes over one that this page has not seen.
 * @param {Race} race
 * @param {string | null} seen The save that this one replaces.
 * @returns {string} The new save.
 */
export function saveRace({ game, bots }, seen) {
  if (hasUnseenSave(seen)) throw { code: "other_tab" };
  const text = JSON.stringify({ bots, record: game.save() });
  remember(KEY, text);
  return text;
}
