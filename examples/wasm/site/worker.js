// The bots think here, so that the page never waits for them. They get a view and its history, and no secret.

import init, { analyse, choose, suspicions } from "./wasm/index.js";

const tasks = { analyse, choose, suspicions };

/** @type {(message: MessageEvent<[keyof typeof tasks, ...Parameters<typeof choose>]>) => Promise<void>} */
async function answer({ data: [task, view, history, options], ports: [reply] }) {
  try {
    await init();
    reply.postMessage(tasks[task](view, history, options));
  } catch {
    // The page then thinks for itself.
    reply.postMessage(null);
  }
}

addEventListener("message", answer);
// Load now, while there is a connection. If that fails, the first question tries again.
init().catch(() => {});
