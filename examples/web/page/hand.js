// Choosing a move: a card, a turtle if the card is wild, and then a look at where it would land.
// What may be chosen, and where it leads, both come from the server.

import { byId, html, icon } from "./dom.js";
import { showLanding } from "./track.js";
import { readCard, say, spaceName } from "./words.js";

/** @type {(action: Action) => Card} */
const cardOf = (action) => ("play" in action ? action.play : action.discard).card;

/** @type {(button: HTMLElement | null, group: HTMLElement) => void} */
function press(button, group) {
  for (const other of group.querySelectorAll("[aria-pressed]")) other.ariaPressed = `${other === button}`;
}

/**
 * @param {View} view
 * @param {Preview[]} previews One for each action that may be taken now.
 * @param {(action: Action) => void} act
 * @returns {void}
 */
export function showHand(view, previews, act) {
  const [hand, choice] = [byId("hand"), byId("choice")];
  const confirm = html("button", { id: "confirm", type: "button" });

  /** @type {(preview: Preview) => void} */
  function propose({ action, board }) {
    showLanding(board);
    confirm.textContent = say().discard;
    if ("play" in action) {
      const { turtle } = action.play;
      const [from, to] = [view.board, board].map((b) => spaceName(b.findIndex((s) => s.includes(turtle)), b));
      confirm.textContent = `${say().move} ${say().names[turtle]}: ${from} → ${to}`;
    }
    confirm.onclick = () => act(action);
    choice.append(confirm);
    confirm.focus();
  }

  /** @type {(preview: Preview) => HTMLElement[]} */
  function turtleButton(preview) {
    if (!("play" in preview.action)) return [];
    const { turtle } = preview.action.play;
    const button = html("button", { type: "button", class: "quiet", "aria-pressed": "false" }, icon(turtle), say().names[turtle]);
    button.onclick = () => {
      press(button, choice);
      propose(preview);
    };
    return [button];
  }

  /** @type {(button: HTMLElement | null) => void} */
  function select(button) {
    press(button, hand);
    choice.replaceChildren();
    showLanding(null);
  }

  /** @type {(card: Card) => HTMLElement} */
  function cardButton(card) {
    const { kind, signs, name } = readCard(card);
    const options = previews.filter(({ action }) => cardOf(action) === card);
    const attributes = { type: "button", class: `card ${kind}`, "aria-label": name, "aria-pressed": "false" };
    const button = html("button", attributes, html("b", {}, signs), icon(kind), say().names[kind]);
    button.disabled = options.length === 0;
    button.onclick = () => {
      select(button);
      if (options.length === 1) return propose(options[0]);
      const turtles = options.flatMap(turtleButton);
      choice.append(html("p", {}, say().whichTurtle), ...turtles);
      turtles[0].focus();
    };
    return button;
  }

  const hadFocus = document.activeElement === document.body || byId("play").contains(document.activeElement);
  hand.ariaLabel = say().hand;
  hand.replaceChildren(...view.hand.map(cardButton));
  select(null);
  if (hadFocus) hand.querySelector("button:enabled")?.closest("button")?.focus({ preventScroll: true });
  byId("play").onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    hand.querySelector('[aria-pressed="true"]')?.closest("button")?.focus();
    select(null);
  };
}
