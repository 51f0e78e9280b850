// What the screen says in English. A sentence with a player in it is a list, as the name is an element.

/** @import {Turtle} from "turtle-race" */
/** @typedef {(name: Node) => (Node | string)[]} AboutPlayer */
/** @typedef {(word: string) => string} Sentence */

/** @type {(space: string) => string} */
const named = (space) => (Number(space) ? space : `the ${space}`);
/** @type {(turtles: Turtle[]) => string} */
const list = (turtles) => new Intl.ListFormat("en-GB").format(turtles);

export const english = {
  /** By the `data-say` of their elements. */
  labels: {
    title: "Turtle race",
    otherLanguage: "Polski",
    pitch: "Five turtles race for the lettuce and ride on each other’s backs. One is secretly yours.",
    whoPlays: "Who plays?",
    seat: "Seat",
    me: "You",
    rules: "Rules",
    stackWinner: "When a stack finishes",
    topOption: "the top turtle wins",
    bottomOption: "the bottom one wins (as published)",
    spaces: "Spaces (3 to 32)",
    open: "No secret turtles (for children)",
    human: "Person",
    search: "Clever bot",
    greedy: "Greedy bot",
    random: "Random bot",
    none: "Nobody",
    hand: "Your cards",
    whichTurtle: "Which turtle?",
    moves: "Moves, newest first",
    howTo: "How to play",
    close: "Close",
    reload: "Load the page again",
    goOn: "Go on here",
    credit: "An unofficial version of Pędzące żółwie, a game by Reiner Knizia.",
  },
  /** Turtles and wild cards. @type {Record<string, string>} */
  names: { red: "red", yellow: "yellow", green: "green", blue: "blue", purple: "purple", any: "any", last: "last" },
  track: "The track, with each stack listed from the bottom.",
  start: "start",
  finish: "finish",

  freeSeat: "Free seat",
  player: "Player",
  bot: "bot",
  standIn: "Stand-in",
  you: "you",
  here: "here",
  away: "away",
  /** @type {Sentence} */ lastCard: (card) => `Last card: ${card}`,

  secretTurtles: "Secret turtles",
  openTurtles: "Open turtles",
  stackWins: { top: "top of a stack wins", bottom: "bottom of a stack wins" },

  /** @type {Sentence} */ yourTurtle: (turtle) => `Your turtle is ${turtle}.`,
  watching: "You are watching.",
  yourTurn: "Your turn!",
  stuck: "No card can be played: discard one.",
  standingIn: "A bot is playing for you.",
  waitingForGuest: "Waiting for someone to sit down…",
  /** @type {AboutPlayer} */ waitingFor: (name) => ["Waiting for ", name, "…"],
  chooseCard: "Choose a card",
  move: "Move",
  discard: "Discard",
  greyCard: "That card has no turtle to move: none goes back from the start.",
  sending: "Sending your move…",
  sent: "Your move is sent.",
  replaced: "A bot had already moved for you.",
  unanswered: "Your move got no answer. It is safe to send it again.",
  /** @type {Sentence} */ notPlayed: (reason) => `Your move was not made. ${reason}`,

  /** @type {(own: boolean, card: string) => string} */
  discards: (own, card) => ` ${own ? "discard" : "discards"} “${card}”.`,
  /** @type {(own: boolean, card: string, turtles: Turtle[], from: string, to: string) => string} */
  plays: (own, card, [turtle, ...riders], from, to) =>
    ` ${own ? "play" : "plays"} “${card}”: ${turtle} goes from ${named(from)} to ${named(to)}` +
    (riders.length ? `, carrying ${list(riders)}.` : "."),
  discarded: "discarded",
  reshuffled: "The cards are reshuffled.",

  youWin: "You win!",
  /** @type {AboutPlayer} */ wins: (name) => [name, " wins!"],
  shared: "Everybody wins!",
  unowned: "nobody’s",
  tied: "tied",
  /** @type {Sentence} */ first: (turtle) => `The ${turtle} turtle came first.`,
  /** @type {Sentence} */ notOwned: (turtle) => `Nobody owns it, and of the players’ turtles ${turtle} did best.`,
  allOnStart: "Nobody owns it, and every player’s turtle is still on the start.",
  /** @type {(turtle: string, rival: string, end: "top" | "bottom") => string} */
  byHeight: (turtle, rival, end) =>
    `In their stack ${turtle} is ${end === "top" ? "above" : "below"} ${rival}, and the ${end === "top" ? "higher" : "lower"} turtle is ahead.`,

  owners: {
    secret:
      "Each player owns one turtle, and the others’ turtles are secret until the race ends. " +
      "A grey turtle with a question mark on a seat means that you do not know that player’s colour.",
    open: "Each player owns one turtle, which is shown on their seat.",
  },
  help: [
    "On your turn, play one card. A coloured card moves the turtle of that colour, whoever owns it: " +
      "+ is one space forward, ++ two, − one back.",
    "An “any” card moves the turtle that you choose, and a “last” card one that is furthest behind.",
    "A − card is grey while its turtle is on the start, as no turtle goes back from there. " +
      "If you can play no card, you discard one.",
    "A turtle lands on top of others, and carries all that are above it.",
    "The owner of the first turtle home wins. If nobody owns it, the player whose turtle did best wins.",
    "A seat shows its player’s last card. After a wild card comes the shape of the turtle that it moved, " +
      "and a discarded card is struck out.",
    "On a small screen the list of moves is short: each line has the card, the turtle that moved, and its way. " +
      "The round badges after that are the turtles that it carried, and ↻ means that the cards were reshuffled.",
  ],
  stackRule: {
    top: "In a stack the higher turtle is ahead, at the finish too.",
    bottom: "In a stack the lower turtle is ahead, at the finish too.",
  },

  noAnswer: "The connection is lost. It may come back in a moment.",
  /** For a code that the page has no words for. @type {Sentence} */
  refused: (message) => `Sorry: ${message}.`,
  /** @type {Sentence} */
  fault: (name) =>
    `The page has run into an error (${name}). If that happens again, allow cookies for this site, or update the browser.`,
};
