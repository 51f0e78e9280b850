// Everything that the page says, in English and Polish.

/** @typedef {{code?: string, message?: string}} Problem */
/** @typedef {(name: string) => string} Sentence */

const english = {
  /** The labels in index.html, by their `data-say`. @type {Record<string, string>} */
  labels: {
    title: "Turtle race",
    pitch: "Five turtles race for the lettuce and ride on each other’s backs. One is secretly yours.",
    whoPlays: "Who plays?",
    rules: "Rules",
    stackWinner: "When a stack finishes",
    topOption: "the top turtle wins",
    bottomOption: "the bottom one wins (as published)",
    spaces: "Spaces",
    open: "No secret turtles (for children)",
    create: "Set up the table",
    yourName: "Your name",
    sitDown: "Take a seat",
    share: "Share this link to invite others",
    copy: "Copy",
    moves: "Moves",
    howTo: "How to play",
    credit: "An unofficial version of Pędzące żółwie, a game by Reiner Knizia.",
  },
  /** Turtles, wild cards and kinds of player. @type {Record<string, string>} */
  names: {
    red: "red", yellow: "yellow", green: "green", blue: "blue", purple: "purple",
    any: "any", last: "last",
    human: "Person", random: "Random bot", greedy: "Greedy bot", search: "Clever bot", none: "Nobody",
  },
  otherLanguage: "Polski",
  seat: "Seat",
  freeSeat: "Free seat",
  you: "you",
  start: "start",
  finish: "finish",
  hand: "Your cards",
  yourTurn: "Your turn: choose a card.",
  stuck: "You can play no card, so discard one.",
  watching: "You are watching.",
  waitingForGuest: "The race waits for someone to sit down.",
  whichTurtle: "Which turtle?",
  move: "Move",
  discard: "Discard",
  discards: "discards",
  reshuffled: "the cards are reshuffled",
  copied: "Copied",
  unowned: "nobody’s",
  shared: "Everybody wins!",
  again: "Set up another race",
  notOwned: "Nobody owns it, so the player whose turtle ranks best wins.",
  allOnStart: "Nobody owns it, and every player’s turtle is still on the start.",
  stackRule: {
    top: "When a stack finishes, its top turtle comes first.",
    bottom: "When a stack finishes, its bottom turtle comes first.",
  },
  help:
    "Play a card to move any turtle: + is one space forward, ++ two, − one back. An “any” card " +
    "moves the turtle you choose, a “last” card one that is furthest behind. A turtle lands on " +
    "top of others and carries all above it. The owner of the first turtle home wins; if nobody " +
    "owns it, the player whose turtle ranks best.",
  /** @type {Sentence} */ yourTurtle: (turtle) => `Your turtle is ${turtle}.`,
  /** @type {Sentence} */ waitingFor: (name) => `Waiting for ${name}…`,
  /** @type {Sentence} */ wins: (name) => `${name} wins!`,
  /** @type {Sentence} */ first: (turtle) => `The ${turtle} turtle came first.`,
  /** @type {(problem: Problem) => string} */
  problem: ({ code, message }) =>
    typeof code === "string" ? `Sorry: ${message}.` : "The connection is lost. It may come back in a moment.",
};

/** @type {Record<string, string>} */
const polishProblems = {
  no_such_table: "Nie ma takiego stołu albo już wygasł.",
  table_full: "Wszystkie miejsca są zajęte.",
  bad_name: "Imię musi mieć od 1 do 64 zwykłych znaków.",
  bad_setup: "Do gry potrzeba od 2 do 5 graczy i od 3 do 32 pól.",
  too_many_tables: "Serwer jest pełny. Spróbuj później.",
  turn_limit: "Ten stół wyczerpał limit tur.",
  not_saved: "Serwer nie zdołał tego zapisać. Spróbuj ponownie.",
};

/** @type {typeof english} */
const polish = {
  labels: {
    title: "Pędzące żółwie",
    pitch: "Pięć żółwi pędzi do sałaty, wożąc się nawzajem na grzbietach. Jeden z nich jest twój, ale to tajemnica.",
    whoPlays: "Kto gra?",
    rules: "Zasady",
    stackWinner: "Gdy na metę wchodzi stos",
    topOption: "wygrywa żółw z wierzchu",
    bottomOption: "wygrywa żółw ze spodu (wersja pudełkowa)",
    spaces: "Pola",
    open: "Jawne żółwie (dla dzieci)",
    create: "Przygotuj stół",
    yourName: "Twoje imię",
    sitDown: "Usiądź",
    share: "Wyślij ten link, aby zaprosić innych",
    copy: "Kopiuj",
    moves: "Ruchy",
    howTo: "Jak grać",
    credit: "Nieoficjalna wersja gry Pędzące żółwie Reinera Knizii.",
  },
  names: {
    red: "czerwony", yellow: "żółty", green: "zielony", blue: "niebieski", purple: "fioletowy",
    any: "dowolny", last: "ostatni",
    human: "Człowiek", random: "Bot losowy", greedy: "Bot zachłanny", search: "Bot sprytny", none: "Nikt",
  },
  otherLanguage: "English",
  seat: "Miejsce",
  freeSeat: "Wolne miejsce",
  you: "ty",
  start: "start",
  finish: "meta",
  hand: "Twoje karty",
  yourTurn: "Twoja kolej!",
  stuck: "Nie możesz zagrać żadnej karty, więc odrzuć jedną.",
  watching: "Oglądasz grę.",
  waitingForGuest: "Wyścig czeka, aż ktoś usiądzie.",
  whichTurtle: "Który żółw?",
  move: "Przesuń",
  discard: "Odrzuć",
  discards: "odrzuca",
  reshuffled: "tasowanie kart",
  copied: "Skopiowano",
  unowned: "niczyj",
  shared: "Wygrywają wszyscy!",
  again: "Przygotuj kolejny wyścig",
  notOwned: "Jest niczyj, więc wygrywa gracz, którego żółw zajął najlepsze miejsce.",
  allOnStart: "Jest niczyj, a żółwie wszystkich graczy stoją na starcie.",
  stackRule: {
    top: "Gdy na metę wchodzi stos, pierwszy jest żółw z wierzchu.",
    bottom: "Gdy na metę wchodzi stos, pierwszy jest żółw ze spodu.",
  },
  help:
    "Zagraj kartę, by ruszyć żółwiem: + to pole do przodu, ++ dwa, − pole do tyłu. Karta " +
    "„dowolny” rusza wybranym żółwiem, a „ostatni” jednym z tych na końcu. Żółw wchodzi na inne " +
    "i niesie wszystkie, które na nim stoją. Wygrywa właściciel pierwszego żółwia na mecie, a " +
    "jeśli ten jest niczyj, ten, czyj żółw zajął najlepsze miejsce.",
  yourTurtle: (turtle) => `Twój żółw jest ${turtle}.`,
  waitingFor: (name) => `Teraz ruch ma: ${name}…`,
  wins: (name) => `Wygrywa ${name}!`,
  first: (turtle) => `Pierwszy był żółw ${turtle}.`,
  problem: ({ code, message }) =>
    typeof code === "string"
      ? (polishProblems[code] ?? `Serwer odmówił: ${message}.`)
      : "Brak połączenia. Może za chwilę wróci.",
};

/** @type {() => "en" | "pl"} */
export const language = () =>
  /^pl\b/.test(localStorage.getItem("language") ?? navigator.language) ? "pl" : "en";

/** @type {() => typeof english} */
export const say = () => (language() === "pl" ? polish : english);

/**
 * Splits `last++` into what is pictured on the card and its signs.
 * @type {(card: Card) => {kind: string, signs: string, name: string}}
 */
export function readCard(card) {
  const kind = card.replace(/[-+]+/, "");
  const signs = card.slice(kind.length).replace("-", "−");
  return { kind, signs, name: `${say().names[kind]} ${signs}` };
}

/** @type {(space: number, board: Board) => string} */
export const spaceName = (space, board) =>
  space === 0 ? say().start : space === board.length - 1 ? say().finish : `${space}`;
