// Starts the site: the saved race if there is one, or else the form that sets one up.

/** @import {Race} from "./saved.js" */

import { handleAdvice, showAdvice } from "./advice.js";
import { LocalHost } from "./local.js";
import { Review } from "./review.js";
import { BOTS, dropTabsSave, hasRivalSave, preferTabsSave, readRace, savedText, saveRace } from "./saved.js";
import { attempt, byId, clearFailure, onSubmit, redraw } from "./screen/dom.js";
import { openPage, stop } from "./screen/frame.js";
import { Screen } from "./screen/screen.js";
import { readSetup, showSetup } from "./screen/setup.js";
import init, { Game } from "./wasm/index.js";
import { say } from "./words.js";

/** The smallest module that needs SIMD: one type of function, which returns a vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** What the first race sets up, and every later one uses. @type {{host: LocalHost, review: Review} | undefined} */
let playing;
/** Whether the result was on the screen when the form was opened. The bots may finish a race behind the form. */
let hasSeenResult = false;

/** @type {(part: "start" | "race") => void} */
function show(part) {
  for (const id of ["start", "race"]) byId(id).hidden = id !== part;
  byId("new-race").hidden = part !== "race";
  clearFailure();
  scrollTo(0, 0);
}

/** For a press that hides its own button, and so must pass the focus on. @type {(part: "start" | "race") => void} */
function turnTo(part) {
  show(part);
  byId(part).focus({ preventScroll: true });
}

/** @type {(race: Race, save: string) => void} */
function play(race, save) {
  byId("damaged").hidden = true;
  hasSeenResult = false;
  if (playing) {
    playing.review.close();
    playing.host.replace(race, save);
    return;
  }
  const host = new LocalHost(race, save, stopForOtherTab);
  const screen = new Screen(host, showAdvice);
  const review = new Review(host, screen);
  playing = { host, review };
  handleAdvice(host, screen);
  byId("next").append(byId("open-review"), byId("again"));
  byId("open-review").onclick = () => attempt(byId("open-review"), () => review.open());
  for (const id of ["new-race", "again"]) {
    byId(id).onclick = () => {
      hasSeenResult = Boolean(screen.report?.view.outcome);
      turnTo("start");
    };
  }
  byId("back").onclick = () => turnTo("race");
  byId("back").hidden = false;
  host.follow(screen).catch(stop);
}

/** A race that only this tab holds is given up only if the player says so. @type {() => void} */
function stopForOtherTab() {
  byId("other-race").hidden = !hasRivalSave();
  stop({ code: hasRivalSave() ? "two_races" : "other_tab" }, () => {
    byId("other-race").hidden = true;
    preferTabsSave();
    turnTo(resume() ? "race" : "start");
  });
}

/** Takes up the saved race, and says whether there was one. A damaged save is left as it is. @type {() => boolean} */
function resume() {
  const save = savedText();
  if (save === null) return false;
  const race = readRace(save);
  if (race) play(race, save);
  else byId("damaged").hidden = false;
  return race !== null;
}

/** Asks, unless the save is of a race whose result the player has seen here. @type {(save: string) => Promise<boolean>} */
async function mayReplace(save) {
  const view = readRace(save)?.game.observe(null);
  if (view?.outcome && hasSeenResult && !playing?.host.isOvertaken()) return true;
  let loss = say().damagedRace;
  if (view) loss = view.outcome ? say().finishedRace : say().unfinishedRace(view.turn);
  redraw(byId("loss"), loss);
  const dialog = /** @type {HTMLDialogElement} */ (byId("replace"));
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue === "replace";
}

/** @type {(fields: FormData) => Promise<void>} */
async function beginRace(fields) {
  let seen = savedText();
  if (seen !== null && !(await mayReplace(seen))) {
    if (playing || resume()) turnTo("race");
    return;
  }
  // This page's own bots may have moved while it asked.
  if (playing && !playing.host.isOvertaken()) seen = savedText();
  const { seats, rules } = readSetup(fields);
  const race = { game: new Game({ players: seats.length, rules }), bots: seats.filter((kind) => kind !== "human") };
  play(race, saveRace(race, seen));
  turnTo("race");
}

openPage(say, async () => {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) throw { code: "no_wasm" };
  redraw(byId("loading"), say().loading);
  byId("loading").hidden = false;
  await init().catch(() => Promise.reject({ code: "no_engine" }));
  byId("loading").hidden = true;
  const optional = ["none", ...BOTS];
  showSetup([["me"], BOTS, optional, optional, optional]);
  onSubmit("setup", beginRace);
  byId("stopped").append(" ", byId("other-race"));
  byId("other-race").onclick = () => {
    dropTabsSave();
    byId("go-on").click();
  };
  if (hasRivalSave()) stopForOtherTab();
  else show(resume() ? "race" : "start");
});
