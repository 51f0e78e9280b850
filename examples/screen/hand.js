// Choosing a move: a card, a turtle if the card is wild, a look at where it would land, and then a
// confirmation. What may be chosen, and where it leads, both come from the host.

/** @import {Action, Card, Observation} from "turtle-race" */
/** @import {Preview} from "./host.js" */
/** @import {Track} from "./track.js" */

import { bringIntoView } from "./attention.js";
import { byId, html, icon, redraw } from "./dom.js";
import { isEqual } from "./equal.js";
import { spaceOf } from "./track.js";
import { readCard, say, spaceName } from "./words.js";

/** @type {(action: Action) => Card} */
const cardOf = (action) => (action.play ?? action.discard).card;

export class Hand {
  /** How often a card or a turtle has been chosen, so that slow advice can tell that it comes too late. */
  choicesMade = 0;
  /** @type {Observation | undefined} */
  #view;
  /** @type {Preview[]} */
  #previews = [];
  /** The slot in the hand of the chosen card, or -1. */
  #slot = -1;
  /** @type {Preview | undefined} */
  #choice;
  #isSending = false;
  #track;
  #onChoose;

  /**
   * @param {Track} track
   * @param {(action: Action) => Promise<void>} play
   * @param {(isGrey: boolean) => void} onChoose Told when a card is pressed in the player's turn.
   */
  constructor(track, play, onChoose) {
    this.#track = track;
    this.#onChoose = onChoose;
    byId("confirm").onclick = async () => {
      if (!this.#choice || this.#isSending) return;
      this.#isSending = true;
      this.draw();
      await play(this.#choice.action);
      this.#isSending = false;
      this.draw();
    };
    byId("play").onkeydown = ({ key }) => {
      if (key === "Escape" && !this.#isSending) this.#putBack();
    };
  }

  /**
   * A choice that is being made is left alone unless the position has changed.
   * @type {(view: Observation, previews: Preview[]) => void}
   */
  show(view, previews) {
    const isNews = !isEqual([view, previews], [this.#view, this.#previews]);
    this.#view = view;
    this.#previews = previews;
    if (!isNews) return this.draw();
    this.#isSending = false;
    this.#putBack();
  }

  /** Chooses an action for the player, who still has to confirm it. @type {(action: Action) => void} */
  propose(action) {
    const choice = this.#previews.find((preview) => isEqual(preview.action, action));
    if (this.#view && choice) this.#choose(this.#view.hand.indexOf(cardOf(action)), choice);
  }

  /** @type {() => void} */
  draw() {
    const hand = byId("hand");
    const cards = this.#view?.hand ?? [];
    // The buttons outlive their cards, and are never `disabled`, so that they keep the focus.
    while (hand.children.length < cards.length) hand.append(this.#cardButton(hand.children.length));
    while (hand.children.length > cards.length) hand.lastChild?.remove();
    cards.forEach((card, slot) => {
      const button = hand.children[slot];
      const { kind, signs, name } = readCard(card);
      const isGrey = this.#previews.length > 0 && this.#options(slot).length === 0;
      button.className = `card ${isGrey ? "grey" : ""} ${kind}`;
      button.ariaLabel = name;
      button.ariaPressed = `${slot === this.#slot}`;
      button.ariaDisabled = `${this.#isSending || this.#options(slot).length === 0}`;
      redraw(button, html("b", {}, signs), icon(kind), say().names[kind]);
    });

    const options = this.#options(this.#slot);
    redraw(byId("turtles"), ...(options.length > 1 ? options.map((_, n) => this.#turtleButton(options, n)) : []));
    for (const [n, button] of [...byId("turtles").children].entries()) {
      button.ariaPressed = `${isEqual(options[n].action, this.#choice?.action)}`;
    }

    const confirm = byId("confirm");
    confirm.hidden = this.#previews.length === 0;
    confirm.ariaDisabled = `${!this.#choice || this.#isSending}`;
    confirm.classList.toggle("ready", Boolean(this.#choice));
    redraw(confirm, this.#proposal());
  }

  /** @type {(slot: number) => Preview[]} */
  #options(slot) {
    return this.#previews.filter(({ action }) => cardOf(action) === this.#view?.hand[slot]);
  }

  /** @type {() => string} */
  #proposal() {
    if (!this.#choice || !this.#view) return this.#slot < 0 ? say().chooseCard : say().labels.whichTurtle;
    const { action, board } = this.#choice;
    if (action.discard) return `${say().discard} ${readCard(action.discard.card).name}`;
    const { turtle } = action.play;
    const [from, to] = [this.#view.board, board].map((spaces) => spaceName(spaceOf(spaces, turtle), spaces));
    return `${say().move} ${say().names[turtle]}: ${from}\u00a0→\u00a0${to}`;
  }

  /** @type {(slot: number) => HTMLElement} */
  #cardButton(slot) {
    const button = html("button", { type: "button" });
    button.onclick = () => {
      if (this.#isSending || this.#previews.length === 0) return;
      const options = this.#options(slot);
      this.#onChoose(options.length === 0);
      if (options.length === 0) this.#putBack();
      else this.#choose(slot, options.length === 1 ? options[0] : undefined);
    };
    return button;
  }

  /** @type {(options: Preview[], n: number) => HTMLElement} */
  #turtleButton(options, n) {
    const { action } = options[n];
    const turtle = action.play?.turtle ?? "any";
    const button = html("button", { type: "button", class: "quiet" }, icon(turtle), say().names[turtle]);
    // Another wild card may offer the same turtles, and so keep this button.
    button.onclick = () => this.#isSending || this.#choose(this.#slot, this.#options(this.#slot)[n]);
    return button;
  }

  /** @type {(slot: number, choice: Preview | undefined) => void} */
  #choose(slot, choice) {
    this.choicesMade++;
    this.#slot = slot;
    this.#choice = choice;
    this.#track.showLanding(choice?.board ?? null);
    this.draw();
    const next = choice ? byId("confirm") : byId("turtles").querySelector("button");
    next?.focus({ preventScroll: true });
    // With large text the turtles take several rows, and the first would look like all of them.
    if (next) bringIntoView(byId("turtles"), next);
  }

  /** @type {() => void} */
  #putBack() {
    const card = byId("hand").querySelectorAll("button")[this.#slot];
    if (document.activeElement?.matches("#confirm, #turtles *")) card?.focus({ preventScroll: true });
    this.#slot = -1;
    this.#choice = undefined;
    this.#track.showLanding(null);
    this.draw();
  }
}
