// Sitting at a table: following its reports, and sending moves.

import { call, reports } from "./api.js";
import { byId, onSubmit, showProblem } from "./dom.js";
import { showHand } from "./hand.js";
import { isFree, logEvent, showPlayers, showResult } from "./story.js";
import { showBoard, showMove } from "./track.js";
import { say } from "./words.js";

/** With more moves than this to catch up on, the turtles just appear in their places. */
const MOST_MOVES_SHOWN = 8;
const RETRY_MS = 1_500;

const id = location.pathname.split("/")[2];
/** The token is what brings a player back to their seat. @type {() => string | null} */
const token = () => localStorage.getItem(`token:${id}`);

/** The last report that was shown. @type {TableReport | undefined} */
let latest;
/** Which view the hand on the screen is for, so that a report with no news leaves a choice alone. */
let handFor = "";
let connection = new AbortController();

/** @type {(report: TableReport) => Promise<void>} */
async function show(report) {
  const { view, events, seats } = report;
  const animate = latest && view.turn - latest.view.turn <= MOST_MOVES_SHOWN;
  for (const event of events) {
    logEvent(event, report);
    if (animate && event.turtles_moved) await showMove(event.turtles_moved);
  }
  // The events only animate. The view is the truth.
  if (view.turn !== latest?.view.turn) {
    showBoard(view.board);
    showProblem(null);
  }
  latest = report;

  const hasRoom = seats.some(isFree);
  byId("table").hidden = false;
  byId("join").hidden = !hasRoom || view.viewer !== null;
  byId("invite").hidden = !hasRoom;
  byId("play").hidden = view.viewer === null || view.outcome !== null;
  showPlayers(report);
  showResult(report);
  if (handFor !== `${view.viewer} ${view.turn}`) await offerMoves(view);
}

/** @type {(view: View) => Promise<void>} */
async function offerMoves(view) {
  const previews = view.legal_actions.length ? await call(`/${id}/previews`, token()) : [];
  handFor = `${view.viewer} ${view.turn}`;
  showHand(view, previews, async (action) => {
    showHand(view, [], () => {});
    showProblem(null);
    try {
      await call(`/${id}/actions`, token(), { turn: view.turn, action });
    } catch (/** @type {any} */ problem) {
      // A stale turn means that the move was made already. Either way, ask where things stand.
      if (problem.code !== "stale_turn") showProblem(say().problem(problem));
      handFor = "";
      connection.abort();
    }
  });
}

/**
 * Shows each report until the race is over. After a break it asks for what it missed.
 * @type {() => Promise<void>}
 */
async function follow() {
  /** @type {() => string} */
  const since = () => `?since=${latest?.view.turn ?? 0}`;
  let wasCutOff = false;
  while (!latest?.view.outcome) {
    connection = new AbortController();
    try {
      // This plain request also keeps the game going while the server has no stream to spare.
      await show(await call(`/${id}${since()}`, token()));
      if (wasCutOff) showProblem(null);
      wasCutOff = false;
      for await (const report of reports(`/${id}/events${since()}`, token(), connection)) {
        await show(report);
        if (report.view.outcome) break;
      }
    } catch (/** @type {any} */ problem) {
      if (problem.code === "no_such_table") return showProblem(say().problem(problem));
      if (problem.code === "bad_token") localStorage.removeItem(`token:${id}`);
      if (connection.signal.aborted) continue;
      wasCutOff = problem.code !== "too_many_streams";
      if (wasCutOff) showProblem(say().problem(problem));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      connection.abort();
    }
  }
  byId("result").focus({ preventScroll: true });
}

/** @type {() => Promise<void>} */
export function openTable() {
  const link = /** @type {HTMLInputElement} */ (byId("link"));
  link.value = location.href;
  byId("copy").onclick = async () => {
    link.select();
    // The clipboard API needs HTTPS, which a home network seldom has.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    byId("copy").textContent = say().copied;
  };
  onSubmit("join", async (fields) => {
    // Another tab may have taken a seat since this one was drawn.
    if (!token()) {
      const seat = await call(`/${id}/seats`, null, { name: fields.get("nickname") });
      localStorage.setItem(`token:${id}`, seat.token);
    }
    byId("join").hidden = true;
    connection.abort();
  });
  addEventListener("online", () => connection.abort());
  return follow();
}
