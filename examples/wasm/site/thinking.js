// The package's slow functions, run in a worker.

/** @import {Action, BotName, GameEvent, Observation, Rating} from "turtle-race" */
/** @import {Problem} from "./screen/host.js" */
/** @typedef {{view: Observation, history: GameEvent[]}} Knowledge */

/** An answer takes well under a second, so a worker that is silent for this long has hung. */
const PATIENCE_MS = 30_000;

/** A worker, until its first failure. That ends it, and every question that it has not answered. */
class Thinker {
  hasFailed = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** How to reject each open question. @type {Set<(problem: Problem) => void>} */
  #open = new Set();

  constructor() {
    this.#worker.onerror = () => this.#fail({ code: "no_engine" });
  }

  /** @type {(question: unknown[]) => Promise<any>} */
  ask(question) {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      const timer = setTimeout(() => this.#fail({ code: "bot_hangs" }), PATIENCE_MS);
      port1.onmessage = ({ data: { value, failure } }) => {
        clearTimeout(timer);
        port1.close();
        if (failure) return this.#fail({ code: "no_engine", message: failure });
        this.#open.delete(reject);
        resolve(value);
      };
      this.#open.add(reject);
      this.#worker.postMessage(question, [port2]);
    });
  }

  /** @type {(problem: Problem) => void} */
  #fail(problem) {
    this.hasFailed = true;
    this.#worker.terminate();
    for (const reject of this.#open) reject(problem);
  }
}

/** It starts with the page, so that a race goes on if the connection is lost later. */
let thinker = new Thinker();

/** @type {(task: string, knowledge: Knowledge, options: object) => Promise<any>} */
function ask(task, { view, history }, options) {
  if (thinker.hasFailed) thinker = new Thinker();
  return thinker.ask([task, view, history, options]);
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
