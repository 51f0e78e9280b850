// What the site says besides the screen's own words, in English and Polish.

/** @import {Action} from "turtle-race" */

import { inLanguages, readCard, say as screenSay } from "./screen/words.js";

const english = {
  /** By the `data-say` of their elements in index.html. */
  labels: {
    begin: "Start the race",
    back: "Back to the race",
    newRace: "New race",
    damaged: "The saved race is damaged and cannot be opened. A new one will replace it.",
    undo: "Undo",
    hint: "Hint",
    whoIsWho: "Who is who?",
    aboutWho: "How likely each bot is to own each turtle, judging only by the moves that you have seen.",
    review: "Review the race",
    chances: "Your chance of winning",
    aboutReview: "Each move is judged by what you knew then. Press one to see where it lands.",
    earlier: "Earlier move",
    later: "Later move",
    nextMistake: "Next mistake",
  },
  /** By their codes. */
  problems: {
    no_engine: "Part of the game could not be loaded. Check the connection, and try again.",
    other_tab: "The race has gone on in another tab.",
    tab_only: "This browser refuses to store the game, so it lasts only as long as this tab.",
  },
  /** @type {(move: string, chance: string) => string} */
  hinted: (move, chance) => `Hint: ${move}. Chance of winning: ${chance}.`,
  /** @type {(count: number) => string} */
  mistakes: (count) => (count === 0 ? "no mistakes" : count === 1 ? "1 mistake" : `${count} mistakes`),
  /** @type {(move: number, moves: number) => string} */
  moveOf: (move, moves) => `Your move ${move} of ${moves}:`,
  mistake: "a mistake",
  goodMove: "close to the best",
  bestMove: "the best one",
  played: "Played",
  best: "Best",
};

/** @type {typeof english} */
const polish = {
  labels: {
    begin: "Zacznij wyścig",
    back: "Wróć do wyścigu",
    newRace: "Nowa gra",
    damaged: "Zapisany wyścig jest uszkodzony i nie da się go otworzyć. Zastąpi go nowy.",
    undo: "Cofnij",
    hint: "Podpowiedź",
    whoIsWho: "Kto jest kim?",
    aboutWho: "Szanse, że dany bot ma danego żółwia, ocenione tylko po ruchach, które było widać.",
    review: "Analiza wyścigu",
    chances: "Twoje szanse na wygraną",
    aboutReview: "Ocena ruchu uwzględnia tylko twoją ówczesną wiedzę. Naciśnij ruch, by zobaczyć jego skutek.",
    earlier: "Wcześniejszy ruch",
    later: "Późniejszy ruch",
    nextMistake: "Następny błąd",
  },
  problems: {
    no_engine: "Nie udało się wczytać części gry. Sprawdź połączenie i spróbuj ponownie.",
    other_tab: "Wyścig toczy się dalej w innej karcie przeglądarki.",
    tab_only: "Ta przeglądarka nie pozwala zapisać gry, więc zniknie ona po zamknięciu karty.",
  },
  hinted: (move, chance) => `Zagraj: ${move}. Szansa wygranej: ${chance}.`,
  mistakes: (count) => {
    const form = new Intl.PluralRules("pl").select(count);
    return count === 0 ? "bez błędów" : `${count} ${form === "one" ? "błąd" : form === "few" ? "błędy" : "błędów"}`;
  },
  moveOf: (move, moves) => `Twój ruch ${move} z ${moves}:`,
  mistake: "błąd",
  goodMove: "bliski najlepszego",
  bestMove: "najlepszy",
  played: "Zagrany",
  best: "Najlepszy",
};

export const say = inLanguages(english, polish);

/** @type {(chance: number) => string} */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @type {(action: Action) => string} */
export function actionName(action) {
  if (!("play" in action)) return `${screenSay().discard.toLowerCase()} ${readCard(action.discard.card).name}`;
  const [{ kind, name }, { turtle }] = [readCard(action.play.card), action.play];
  return kind === turtle ? name : `${name} (${screenSay().names[turtle]})`;
}
