//! What the companion has to say.

use turtle_race::{Event, Rules, SetupError, ViewError};

use crate::{
    failure::Explained,
    language::Language,
    moves::{illegal, refused},
    narrate::stack_rule,
    track::Look,
};

pub fn welcome(language: Language) -> &'static str {
    language.pick(
        "I follow the race on your table. Type help for more.",
        "Śledzę wyścig na twoim stole. W razie potrzeby wpisz „pomoc”.",
    )
}

pub fn rule_in_force(rules: &Rules, language: Language) -> String {
    format!("{}.", stack_rule(rules.stack_winner, language))
}

pub fn rule_in_the_box(language: Language) -> &'static str {
    language.pick(
        "When a stack finishes, the rules in the box give the win to its bottom turtle.",
        "Gdy na metę wchodzi stos, według instrukcji z pudełka wygrywa żółw dolny.",
    )
}

pub fn save_without_rules(language: Language) -> &'static str {
    language.pick(
        "This save does not hold its rules yet. If the game began with a rules file,\n\
         type quit and give that file as --rules.",
        "Ten zapis nie zawiera jeszcze zasad. Jeśli gra zaczęła się z plikiem zasad,\n\
         wpisz „koniec” i podaj ten plik jako --rules.",
    )
}

pub fn help(language: Language) -> &'static str {
    language.pick(
        "\
Type each card as it is played, with its turtle if the card leaves a choice:
  red+  red++  red-   a card of one colour
  any+ blue           a card of all colours, + or -
  last++ green        a card with one arrow or two
  discard red-        given up by a player who can play nothing
First letters are enough: r+, a+ b, l++ g. Your own moves also have numbers.
List a hand as: r+ r+ a- l+ b++
Commands: hint, who (owns which turtle?), undo, help, quit.",
        "\
Wpisuj każdą zagraną kartę, a jeśli daje ona wybór, także żółwia:
  czerwony+  czerwony++  czerwony-   karta w jednym kolorze
  dowolny+ niebieski                 karta we wszystkich kolorach, + albo -
  ostatni++ zielony                  karta z jedną strzałką lub dwiema
  odrzuć czerwony-                   gdy gracz nie ma żadnego ruchu
Wystarczą pierwsze litery: c+, d+ n, o++ z. Twoje ruchy mają też numery.
Karty podaj tak: ż+ ż+ d- o+ n++
Polecenia: podpowiedź, kto (ma którego żółwia?), cofnij, pomoc, koniec.",
    )
}

/// What `undo` says, given the questions and answers that it took back.
pub fn taken_back(answers: &[String], language: Language) -> String {
    if answers.is_empty() {
        return language.pick("There is no turn to take back.", "Nie ma czego cofnąć.").to_owned();
    }
    format!("{}\n  {}", language.pick("Taken back:", "Cofnięto:"), answers.join("\n  "))
}

/// Why a save does not load.
pub fn misfit(
    number: usize,
    prompt: &str,
    line: &str,
    reason: &str,
    language: Language,
) -> Explained {
    let message =
        language.pick(format!("line {number} does not fit"), format!("wiersz {number} nie pasuje"));
    let advice = language.pick(
        "The file is left as it is. Correct this line or an earlier one, and start again.",
        "Plik zostaje bez zmian. Popraw ten wiersz albo wcześniejszy i uruchom ponownie.",
    );
    let mut lines = vec![format!("  {prompt} {line}")];
    lines.extend(reason.lines().chain(advice.lines()).map(str::to_owned));
    Explained { message, lines }
}

pub fn reshuffle(language: Language) -> &'static str {
    language.pick(
        "Reshuffle now: all discards, this card too, make the new draw pile.",
        "Teraz przetasuj: wszystkie zagrane karty, także ta, tworzą nową talię.",
    )
}

/// A turn, told to somebody who has to do the shuffling. Before their own draw they have been told.
pub fn turn(events: &[Event], look: Look) -> String {
    let is_due = |pair: &[Event]| {
        matches!(pair, [Event::Reshuffled { .. }, Event::CardDrawn { card: None, .. }])
    };
    let others =
        Vec::from_iter(events.iter().copied().filter(|e| !matches!(e, Event::Reshuffled { .. })));
    match events.windows(2).any(is_due) {
        true => format!("{}\n{}", look.turn(&others), reshuffle(look.language)),
        false => look.turn(&others),
    }
}

pub fn impossible(error: ViewError, language: Language) -> String {
    let polish = match error {
        ViewError::Illegal(reason) => return illegal(reason, language),
        ViewError::Setup(SetupError::PlayerCount { .. }) => "gra od 2 do 5 osób".to_owned(),
        ViewError::Setup(_) => "w talii jest za mało kart dla tylu osób".to_owned(),
        ViewError::NoSuchPlayer(seat) => {
            format!("miejsca mają numery od 0 do {}", seat.players - 1)
        }
        ViewError::HandSize { found, expected } => format!("kart ma być {expected}, a nie {found}"),
        ViewError::RevealSize { found, expected } => {
            format!("żółwi ma być {expected}, a nie {found}")
        }
        ViewError::SharedIdentity(turtle) => format!("{turtle} nie może mieć dwóch właścicieli"),
        ViewError::WrongIdentity { player, known, .. } => {
            format!("żółw gracza {} to {known}", player.0)
        }
        ViewError::AllSeen { card, copies: 0 } => format!("w talii nie ma karty {card}"),
        ViewError::AllSeen { card, copies } => {
            format!("wszystkie karty {card} ({copies}) już widać")
        }
        ViewError::NotStuck(player) => {
            format!("gracz {} na pewno ma kartę, którą może zagrać", player.0)
        }
        ViewError::NotReshuffled(card) => format!("wśród przetasowanych kart nie ma {card}"),
        _ => "to niemożliwe".to_owned(),
    };
    refused(error, &language.name(polish), language)
}
