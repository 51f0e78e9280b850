// The package's slow functions, run in a worker. If that fails, the page's own engine answers instead:
// the page then pauses for a moment at each question, but the race goes on, even with no connection.

/** @import {Action, BotName, GameEvent, Observation, Rating} from "turtle-race" */
/** @typedef {{view: Observation, history: GameEvent[]}} Knowledge */

import * as engine from "./wasm/index.js";

/** An answer takes well under a second, so a worker that is silent for this long has hung. */
const PATIENCE_MS = 5_000;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {(cause?: unknown) => void} */
let giveUpWorker = () => {};
const workerFailure = new Promise((resolve) => (giveUpWorker = resolve)).then(() => worker.terminate());
worker.onerror = giveUpWorker;

/** @type {(task: "analyse" | "choose" | "suspicions", knowledge: Knowledge, options: object) => Promise<any>} */
async function ask(task, { view, history }, options) {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  const timer = setTimeout(giveUpWorker, PATIENCE_MS);
  worker.postMessage([task, view, history, options], [port2]);
  const value = await Promise.race([workerFailure, answer]);
  clearTimeout(timer);
  port1.close();
  if (value) return value;
  // The page is drawn first, or a review would show no progress.
  await new Promise((resolve) => setTimeout(resolve));
  return engine[task](view, history, options);
}

/** @type {(knowledge: Knowledge, bot: BotName) => Promise<Action>} */
export const choose = (knowledge, bot) => ask("choose", knowledge, { bot });

/**
 * The seed is fixed, so that asking again changes nothing and the review agrees with the hint.
 * @type {(knowledge: Knowledge) => Promise<Rating[]>}
 */
export const analyse = (knowledge) => ask("analyse", knowledge, { seed: knowledge.view.turn });

/** @type {(knowledge: Knowledge) => Promise<number[][]>} */
export const suspicions = (knowledge) => ask("suspicions", knowledge, { seed: knowledge.view.turn });
