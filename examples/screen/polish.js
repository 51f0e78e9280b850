// What the screen says in Polish. Players act in the present tense, which has no gender.

/** @import {english} from "./english.js" */

/** @type {Record<string, string>} */
const names = {
  red: "czerwony",
  yellow: "żółty",
  green: "zielony",
  blue: "niebieski",
  purple: "fioletowy",
  any: "dowolny",
  last: "ostatni",
};

/** @type {(turtle: string) => string} */
const accusative = (turtle) => `${names[turtle].replace(/y$/, "")}ego`;
/** @type {(space: string) => string} */
const fromSpace = (space) => (space === "start" ? "ze startu" : `z pola ${space}`);
/** @type {(space: string) => string} */
const toSpace = (space) => `na ${space === "meta" ? "metę" : space}`;

/** @type {typeof english} */
export const polish = {
  labels: {
    title: "Pędzące żółwie",
    otherLanguage: "English",
    pitch: "Pięć żółwi pędzi do sałaty, wożąc się nawzajem na grzbietach. Jeden z nich jest twój, ale to tajemnica.",
    whoPlays: "Kto gra?",
    seat: "Miejsce",
    me: "Ty",
    rules: "Zasady",
    stackWinner: "Gdy na metę wchodzi stos",
    topOption: "wygrywa żółw z wierzchu",
    bottomOption: "wygrywa dolny (jak w pudełku)",
    spaces: "Pola (od 3 do 32)",
    open: "Jawne żółwie (dla dzieci)",
    human: "Człowiek",
    search: "Sprytny bot",
    greedy: "Chciwy bot",
    random: "Losowy bot",
    none: "Nikt",
    hand: "Twoje karty",
    whichTurtle: "Który żółw?",
    moves: "Ruchy, od najnowszego",
    howTo: "Jak grać",
    close: "Zamknij",
    reload: "Wczytaj stronę ponownie",
    goOn: "Graj dalej tutaj",
    credit: "Nieoficjalna wersja gry Pędzące żółwie Reinera Knizii.",
  },
  names,
  track: "Trasa. Żółwie w stosie są wymienione od spodu.",
  start: "start",
  finish: "meta",

  freeSeat: "Wolne miejsce",
  player: "Gracz",
  bot: "bot",
  standIn: "Zastępca",
  you: "ty",
  here: "jest",
  away: "nie ma",
  lastCard: (card) => `Ostatnia karta: ${card}`,

  secretTurtles: "Tajne żółwie",
  openTurtles: "Jawne żółwie",
  stackWins: { top: "w stosie wygrywa górny", bottom: "w stosie wygrywa dolny" },

  yourTurtle: (turtle) => `Twój żółw jest ${turtle}.`,
  watching: "Oglądasz grę.",
  yourTurn: "Twoja kolej!",
  stuck: "Nie masz czym zagrać: odrzuć kartę.",
  standingIn: "Gra za ciebie bot.",
  waitingForGuest: "Czekamy, aż ktoś usiądzie…",
  waitingFor: (name) => ["Ruch ma ", name, "…"],
  chooseCard: "Wybierz kartę",
  move: "Rusza",
  discard: "Odrzuć",
  greyCard: "Ta karta nie ma kim ruszyć: ze startu nie można się cofać.",
  sending: "Wysyłam twój ruch…",
  sent: "Ruch wysłany.",
  replaced: "Bot zdążył już zagrać za ciebie.",
  unanswered: "Brak odpowiedzi na twój ruch. Możesz śmiało wysłać go ponownie.",
  notPlayed: (reason) => `Ruch nie został wykonany. ${reason}`,

  discards: (own, card) => ` ${own ? "odrzucasz" : "odrzuca"} „${card}”.`,
  plays: (own, card, [turtle, ...riders], from, to) =>
    ` ${own ? "zagrywasz" : "zagrywa"} „${card}”: ${names[turtle]} idzie ${fromSpace(from)} ${toSpace(to)}` +
    (riders.length ? ` i niesie ${new Intl.ListFormat("pl").format(riders.map(accusative))}.` : "."),
  discarded: "odrzucona",
  reshuffled: "Karty zostają przetasowane.",

  youWin: "Wygrywasz!",
  wins: (name) => ["Wygrywa ", name, "!"],
  shared: "Wygrywają wszyscy!",
  unowned: "niczyj",
  tied: "remis",
  first: (turtle) => `Pierwszy był żółw ${turtle}.`,
  notOwned: (turtle) => `Jest niczyj, a z żółwi graczy najlepszy był ${turtle}.`,
  allOnStart: "Jest niczyj, a żółwie wszystkich graczy stoją na starcie.",
  byHeight: (turtle, rival, end) =>
    `W stosie ${turtle} stoi ${end === "top" ? "wyżej" : "niżej"} niż ${rival}, a to daje pierwszeństwo.`,

  owners: {
    secret:
      "Każdy gracz ma jednego żółwia, a żółwie pozostałych są tajne aż do końca wyścigu. " +
      "Szary żółw ze znakiem zapytania przy graczu oznacza, że nie znasz jego koloru.",
    open: "Każdy gracz ma jednego żółwia, którego widać przy jego imieniu.",
  },
  help: [
    "W swojej kolejce zagraj jedną kartę. Kolorowa karta rusza żółwiem tego koloru, czyjkolwiek jest: " +
      "+ to pole do przodu, ++ dwa, − pole do tyłu.",
    "Karta „dowolny” rusza wybranym żółwiem, a „ostatni” jednym z tych na końcu.",
    "Karta − jest szara, dopóki jej żółw stoi na starcie, bo stamtąd nie można się cofać. " +
      "Jeśli nie możesz zagrać żadnej karty, odrzucasz jedną.",
    "Żółw wchodzi na inne i niesie wszystkie, które na nim stoją.",
    "Wygrywa właściciel pierwszego żółwia na mecie, a jeśli ten jest niczyj, gracz, którego żółw zajął najlepsze miejsce.",
    "Przy graczu widać jego ostatnią kartę. Za kartą „dowolny” lub „ostatni” stoi znak żółwia, którym ruszyła, " +
      "a karta odrzucona jest przekreślona.",
    "Na małym ekranie lista ruchów jest skrócona: w wierszu widać kartę, żółwia, który się ruszył, i jego drogę. " +
      "Okrągłe znaczki za nią to żółwie, które niósł, a ↻ oznacza przetasowanie kart.",
  ],
  stackRule: {
    top: "W stosie wyprzedza ten żółw, który stoi wyżej, także na mecie.",
    bottom: "W stosie wyprzedza ten żółw, który stoi niżej, także na mecie.",
  },

  noAnswer: "Brak połączenia. Może za chwilę wróci.",
  // The host's own message is in English.
  refused: () => "Nie udało się tego zrobić.",
  fault: (name) =>
    `Na stronie wystąpił błąd (${name}). Jeśli się powtórzy, zezwól tej stronie na ciasteczka albo zaktualizuj przeglądarkę.`,
};
