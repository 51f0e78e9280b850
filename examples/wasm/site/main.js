// Starts the site: the saved race if there is one, or else the form that sets one up.

import { handleAdvice, showAdvice } from "./advice.js";
import { BOTS, deal, LocalHost } from "./local.js";
import { Review } from "./review.js";
import { attempt, byId, onSubmit } from "./screen/dom.js";
import { openPage, stop } from "./screen/frame.js";
import { Screen } from "./screen/screen.js";
import { readSetup, showSetup } from "./screen/setup.js";
import init from "./wasm/index.js";
import { say } from "./words.js";

/** @type {(part: "start" | "race") => void} */
function turnTo(part) {
  for (const id of ["start", "race"]) byId(id).hidden = id !== part;
  byId("new-race").hidden = part !== "race";
  scrollTo(0, 0);
}

/** @type {(host: LocalHost) => void} */
function play(host) {
  const screen = new Screen(host, showAdvice);
  const review = new Review(host, screen);
  handleAdvice(host, screen);
  byId("next").append(byId("open-review"), byId("again"));
  byId("open-review").onclick = () => attempt(byId("open-review"), () => review.open());
  for (const [button, part] of /** @type {const} */ ([
    ["new-race", "start"],
    ["again", "start"],
    ["back", "race"],
  ])) {
    byId(button).onclick = () => {
      turnTo(part);
      byId(part).focus({ preventScroll: true });
    };
  }
  byId("back").hidden = false;
  turnTo("race");
  host.follow(screen).catch(stop);
}

/** @type {() => void} */
function resume() {
  let host = null;
  try {
    host = LocalHost.resume();
  } catch {
    // The save is left as it is until a new race takes its place.
    byId("damaged").hidden = false;
  }
  if (host) play(host);
  else turnTo("start");
}

/** @type {() => void} */
function offerRace() {
  const optional = ["none", ...BOTS];
  showSetup([["me"], BOTS, optional, optional, optional]);
  onSubmit("setup", async (fields) => {
    const { seats, rules } = readSetup(fields);
    deal(
      seats.filter((kind) => kind !== "human"),
      rules,
    );
    location.reload();
  });
}

openPage(say, async () => {
  offerRace();
  await init().then(resume, () => stop({ code: "no_engine" }));
});
