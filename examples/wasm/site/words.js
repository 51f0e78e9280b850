// What the site says besides the screen's own words, in English and Polish.

/** @import {Action} from "turtle-race" */

import { inLanguages, readCard, say as screenSay } from "./screen/words.js";
import { CARDS } from "./wasm/index.js";

const english = {
  /** By the `data-say` of their elements in index.html. */
  labels: {
    begin: "Start the race",
    back: "Back to the race",
    newRace: "New race",
    damaged: "The saved race is damaged and cannot be opened. A new one will replace it.",
    replaceTitle: "Replace the saved race?",
    keep: "Keep it",
    replace: "Replace it",
    otherRace: "Switch to the other race",
    undo: "Undo",
    hint: "Hint",
    whoIsWho: "Who is who?",
    aboutWho: "How likely each bot is to own each turtle, judging only by the moves that you have seen.",
    review: "Review the race",
    chances: "Your chance of winning",
    lineKey: "after your move",
    barKey: "lost by a mistake",
    held: "You held",
    aboutReview:
      "Chances are among equally good players, and use only what you knew then. Press a move to see where it lands.",
    earlier: "Earlier move",
    later: "Later move",
    nextMistake: "Next mistake",
  },
  /** By their codes. */
  problems: {
    no_wasm: "This browser cannot run the game, which needs WebAssembly with SIMD. Update it, or turn WebAssembly on.",
    no_engine: "Part of the game could not be loaded. Check the connection, and try again.",
    other_tab: "The race has gone on in another tab.",
    two_races:
      "Another tab has saved a different race, and the browser keeps only one. If you go on here, that race is lost. If you switch, this one is.",
    tab_only: "This browser refuses to store the game, so it lasts only as long as this tab.",
  },
  /** @type {(turns: number) => string} */
  unfinishedRace: (turns) => `It is not finished (turns played: ${turns}), and cannot be brought back.`,
  finishedRace: "It has ended, but its result has not been shown here. It cannot be brought back.",
  damagedRace: "It cannot be opened here, and cannot be brought back.",
  loading: "Loading the game…",
  tellsNothing: "It plays at random, so its moves tell nothing.",
  /** @type {(move: string, chance: string) => string} */
  hinted: (move, chance) => `Hint: ${move}. Chance of winning: ${chance} among equally good players.`,
  /** @type {(count: number) => string} */
  mistakes: (count) => (count === 0 ? "no mistakes" : count === 1 ? "1 mistake" : `${count} mistakes`),
  turnAxis: "turn",
  /** @type {(turn: number) => string} */
  turn: (turn) => `Turn ${turn}`,
  /** @type {(turn: number) => string} */
  worstMove: (turn) => `Your worst move, in turn ${turn}`,
  /** @type {(points: number) => string} */
  cost: (points) => `It cost ${points} percentage ${points === 1 ? "point" : "points"}.`,
  mistake: "a mistake",
  goodMove: "close to the best",
  bestMove: "the best move",
  played: "Played",
  best: "Best",
};

/** @type {typeof english} */
const polish = {
  labels: {
    begin: "Zacznij wyścig",
    back: "Wróć",
    newRace: "Nowa gra",
    damaged: "Zapisany wyścig jest uszkodzony i nie da się go otworzyć. Zastąpi go nowy.",
    replaceTitle: "Zastąpić zapisany wyścig?",
    keep: "Zachowaj go",
    replace: "Zastąp go",
    otherRace: "Przejdź do tamtego wyścigu",
    undo: "Cofnij",
    hint: "Podpowiedź",
    whoIsWho: "Kto jest kim?",
    aboutWho: "Szanse, że dany bot ma danego żółwia, ocenione tylko po ruchach, które było widać.",
    review: "Analiza wyścigu",
    chances: "Szanse wygranej",
    lineKey: "po ruchu",
    barKey: "strata przez błąd",
    held: "W ręce",
    aboutReview:
      "Szanse dotyczą gry równie dobrych graczy i uwzględniają tylko twoją ówczesną wiedzę. Naciśnij ruch, by zobaczyć jego skutek.",
    earlier: "Wcześniejszy ruch",
    later: "Późniejszy ruch",
    nextMistake: "Kolejny błąd",
  },
  problems: {
    no_wasm:
      "Ta przeglądarka nie uruchomi gry, która wymaga WebAssembly z SIMD. Zaktualizuj ją albo włącz WebAssembly.",
    no_engine: "Nie udało się wczytać części gry. Sprawdź połączenie i spróbuj ponownie.",
    other_tab: "Wyścig toczy się dalej w innej karcie przeglądarki.",
    two_races:
      "Inna karta zapisała inny wyścig, a przeglądarka przechowuje tylko jeden. Jeśli zagrasz dalej tutaj, przepadnie tamten, a jeśli do niego przejdziesz, przepadnie ten.",
    tab_only: "Ta przeglądarka nie pozwala zapisać gry, więc zniknie ona po zamknięciu karty.",
  },
  unfinishedRace: (turns) => `Nie jest ukończony (rozegrane tury: ${turns}) i nie da się go przywrócić.`,
  finishedRace: "Już się skończył, ale jego wyniku tu nie pokazano. Nie da się go przywrócić.",
  damagedRace: "Nie można go tu otworzyć i nie da się go przywrócić.",
  loading: "Wczytywanie gry…",
  tellsNothing: "Gra losowo, więc jego ruchy nic nie mówią.",
  hinted: (move, chance) => `Podpowiedź: ${move}. Szansa wygranej: ${chance} wśród równie dobrych graczy.`,
  mistakes: (count) => {
    const form = new Intl.PluralRules("pl").select(count);
    return count === 0 ? "bez błędów" : `${count} ${form === "one" ? "błąd" : form === "few" ? "błędy" : "błędów"}`;
  },
  turnAxis: "tura",
  turn: (turn) => `Tura ${turn}`,
  worstMove: (turn) => `Twój najgorszy ruch, w turze ${turn}`,
  cost: (points) => `Kosztował ${points}\u00a0pkt\u00a0proc.`,
  mistake: "błąd",
  goodMove: "bliski najlepszego",
  bestMove: "najlepszy ruch",
  played: "Zagrany",
  best: "Najlepszy",
};

export const say = inLanguages(english, polish);

/** A chance in whole percentage points. @type {(chance: number) => number} */
export const points = (chance) => Math.round(100 * chance);

/** @type {(chance: number) => string} */
export const percent = (chance) => `${points(chance)}%`;

/** @type {(action: Action) => string} */
export function actionName(action) {
  if (action.discard) return `${screenSay().discard.toLowerCase()} ${readCard(action.discard.card).name}`;
  const { card, turtle } = action.play;
  const { name } = readCard(card);
  return CARDS[card].kind === "colour" ? name : `${name} (${screenSay().names[turtle]})`;
}
