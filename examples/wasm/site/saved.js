// The race in the browser's storage, which every tab of the site shares.

/** @import {BotName} from "turtle-race" */
/** @typedef {{game: Game, bots: BotName[]}} Race The person has the first seat, and the bots the others. */

import { isOnlyInTab, recall, recallShared, remember, rememberInTab } from "./screen/storage.js";
import { Game } from "./wasm/index.js";

/** @type {BotName[]} */
export const BOTS = ["search", "greedy", "random"];
/** Other sites may share this one's origin, and so its storage. */
const KEY = "turtle-race:game";
/** Beside a save that only the tab could keep: the browser's save that it was to replace, or "" for none. */
const REPLACES = "turtle-race:replaces";

/** The tab's own copy, if it has one, or else the browser's. @type {() => string | null} */
export const savedText = () => recall(KEY);

/** Whether another tab has stored a race since this one had to keep its own. @type {() => boolean} */
export const hasRivalSave = () => isOnlyInTab(REPLACES) && ![null, recall(REPLACES)].includes(recallShared(KEY));

/** Lets the tab's copy, if it has one, replace the browser's save as that is now. @type {() => void} */
export const preferTabsSave = () => rememberInTab(REPLACES, isOnlyInTab(KEY) ? (recallShared(KEY) ?? "") : null);

/** @type {() => void} */
export const dropTabsSave = () => rememberInTab(KEY, null);

/** @type {() => boolean} */
export const isSaveOnlyInTab = () => savedText() !== recallShared(KEY);

/** Whether there is a save other than the one that this page has seen. @type {(seen: string | null) => boolean} */
export const hasUnseenSave = (seen) => hasRivalSave() || ![null, seen].includes(savedText());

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

/** Whether a save has all that another has. @type {(text: string, earlier: string) => boolean} */
function goesOnFrom(text, earlier) {
  const [game, before] = [text, earlier].map((save) => readRace(save)?.game);
  if (!game || !before) return false;
  const { turn } = before.observe(null);
  return turn <= game.observe(null).turn && game.at(turn).save() === before.save();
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
  const shared = recallShared(KEY);
  // A tab's copy from a release up to 0.5.0 does not say what it was to replace.
  const oldCopy = isOnlyInTab(KEY) && !isOnlyInTab(REPLACES) ? recall(KEY) : null;
  if (shared !== null && oldCopy !== null && !goesOnFrom(oldCopy, shared)) {
    // Either race may be the newer, so both are kept.
    rememberInTab(KEY, text);
  } else {
    remember(KEY, text);
    preferTabsSave();
  }
  return text;
}
