// What the table says besides the screen's own words, in English and Polish.

import { inLanguages } from "../screen/words.js";

const english = {
  /** By the `data-say` of their elements in index.html. */
  labels: {
    yourTables: "Your tables",
    yourName: "Your name",
    create: "Set up the table",
    sitDown: "Take a seat",
    connecting: "Connecting to the table…",
    gone: "There is no such table",
    whyGone: "The link is wrong or cut short, or the table expired after a long time without a move.",
    newTable: "Set up a new table",
    atTable: "At the table",
    invite: "Invite",
    inviteTitle: "Invite others",
    share: "Let them scan the code, or send this link",
    onlyHere:
      "This address works only on this computer. For other devices, start the server with --listen 0.0.0.0:8080.",
    otherDevice: "Play on another device",
    keepPrivate: "Whoever has this link plays as you and sees your cards. Send it only to yourself.",
    privateLink: "Your private link",
    tabOnly: "Only this tab remembers your seat. Keep your private link to come back to it.",
  },
  /** By their codes. For any other, the server's own message is shown. @type {Record<string, string>} */
  problems: {
    bad_name: "A name needs 1 to 64 characters, and some must be visible.",
    bot_is_playing: "A bot is playing for you.",
    not_absent: "That player is back.",
  },
  copy: "Copy",
  copied: "Copied",
  qrCode: "The invitation as a QR code",
  /** @type {(turn: number) => string} */ turn: (turn) => `turn ${turn}`,

  notSeated: "You have no seat yet.",
  isFull: "Every seat is taken, so you can only watch.",
  botHasSeat: "A bot took the free seat. Ask a player to free it for you.",
  onlyBots: "Only bots play at this table.",
  isOver: "This race is over, and this browser had no seat in it.",
  badLink: "That private link fits no seat here.",
  usePrivateLink: "Already playing? Choose “Play on another device” where you sat down, and open that link here.",
  sameName:
    "Someone with this name is seated already. If that is you, cancel and use your private link. Take another seat?",

  isYou: "you",
  connected: "connected",
  notConnected: "not connected",
  botStandsIn: "a bot stands in",
  holdsFreeSeat: "holds a free seat",
  letBotPlay: "Let a bot stand in",
  freeSeat: "Free the seat",
  leave: "Leave",
  reallyLeave: "Leave the table? A bot plays for you until you take your seat back.",
  takeBack: "Take my seat back",

  rematch: "Rematch",
  joinRematch: "A rematch is on: join it",
  watchRematch: "Watch the rematch",
};

/** @type {typeof english} */
const polish = {
  labels: {
    yourTables: "Twoje stoły",
    yourName: "Twoje imię",
    create: "Przygotuj stół",
    sitDown: "Usiądź",
    connecting: "Łączenie ze stołem…",
    gone: "Nie ma takiego stołu",
    whyGone: "Link jest błędny lub ucięty albo stół wygasł, bo długo nikt nie zrobił ruchu.",
    newTable: "Przygotuj nowy stół",
    atTable: "Przy stole",
    invite: "Zaproś",
    inviteTitle: "Zaproś innych",
    share: "Niech zeskanują kod, albo wyślij im ten link",
    onlyHere:
      "Ten adres działa tylko na tym komputerze. Dla innych urządzeń uruchom serwer z opcją --listen 0.0.0.0:8080.",
    otherDevice: "Graj na innym urządzeniu",
    keepPrivate: "Kto ma ten link, gra jako ty i widzi twoje karty. Wyślij go tylko sobie.",
    privateLink: "Twój prywatny link",
    tabOnly: "Twoje miejsce pamięta tylko ta karta przeglądarki. Zachowaj prywatny link, aby na nie wrócić.",
  },
  problems: {
    bad_name: "Imię musi mieć od 1 do 64 znaków, w tym jakieś widoczne.",
    bad_setup: "Do gry potrzeba od 2 do 5 graczy i od 3 do 32 pól.",
    bot_is_playing: "Gra za ciebie bot.",
    game_over: "Wyścig już się skończył.",
    no_such_table: "Nie ma takiego stołu albo już wygasł.",
    not_absent: "Ten gracz już wrócił.",
    not_saved: "Serwer nie zdołał tego zapisać. Spróbuj ponownie.",
    not_your_seat: "To miejsce należy do kogoś innego.",
    table_full: "Wszystkie miejsca są zajęte.",
    too_many_tables: "Serwer jest pełny. Spróbuj później.",
    turn_limit: "Ten stół wyczerpał limit tur.",
  },
  copy: "Kopiuj",
  copied: "Skopiowano",
  qrCode: "Zaproszenie jako kod QR",
  turn: (turn) => `tura ${turn}`,

  notSeated: "Nie masz jeszcze miejsca.",
  isFull: "Wszystkie miejsca są zajęte, więc możesz tylko oglądać.",
  botHasSeat: "Wolne miejsce zajął bot. Poproś kogoś z graczy, by je zwolnił.",
  onlyBots: "Przy tym stole grają same boty.",
  isOver: "Ten wyścig się skończył, a ta przeglądarka nie miała w nim miejsca.",
  badLink: "Ten prywatny link nie pasuje do żadnego miejsca.",
  usePrivateLink: "Już tu grasz? Na tamtym urządzeniu wybierz „Graj na innym urządzeniu” i otwórz ten link tutaj.",
  sameName:
    "Ktoś o tym imieniu już siedzi przy stole. Jeśli to ty, anuluj i użyj prywatnego linku. Zająć kolejne miejsce?",

  isYou: "ty",
  connected: "jest przy stole",
  notConnected: "bez połączenia",
  botStandsIn: "w zastępstwie gra bot",
  holdsFreeSeat: "zajmuje wolne miejsce",
  letBotPlay: "Niech zagra bot",
  freeSeat: "Zwolnij miejsce",
  leave: "Odejdź",
  reallyLeave: "Odejść od stołu? Bot będzie grał za ciebie, dopóki nie wrócisz na swoje miejsce.",
  takeBack: "Wracam do gry",

  rematch: "Rewanż",
  joinRematch: "Rewanż czeka: dołącz",
  watchRematch: "Oglądaj rewanż",
};

export const say = inLanguages(english, polish);
