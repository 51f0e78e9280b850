// The package's slow functions, run in a worker.

/** @import {Action, BotName, GameEvent, Observation, Rating} from "turtle-race" */
/** @typedef {{view: Observation, history: GameEvent[]}} Knowledge */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** A worker whose script did not load answers nothing. @type {Promise<{failure: string}>} */
const broken = new Promise((resolve) => (worker.onerror = () => resolve({ failure: "the worker did not start" })));

/** @type {(task: string, knowledge: Knowledge, options: object) => Promise<any>} */
async function ask(task, { view, history }, options) {
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  worker.postMessage([task, view, history, options], [port2]);
  const { value, failure } = await Promise.race([reply, broken]);
  port1.close();
  if (failure) throw { code: "no_engine", message: failure };
  return value;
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
