//! What the companion needs to know next, and where each answer leads.

use turtle_race::{Action, Card, Event, Observation, Player, Rules, Shown, Turtle, ViewError};

use super::{messages::impossible, saved::rules_line};
use crate::{
    console::MAX_LINE,
    language::{Language, fold, to_english},
    moves::{read, read_list, read_move},
};

/// The other words in "its top turtle" or "żółw ze spodu", as [`fold`] gives them.
const AROUND_AN_END: [&str; 6] = ["the", "its", "turtle", "zolw", "z", "ze"];

/// A question, with all that the earlier answers have settled.
#[derive(Clone)]
pub enum Question {
    /// Which end of a stack wins.
    Rules,
    Players {
        rules: Rules,
    },
    Seat {
        rules: Rules,
        players: usize,
    },
    /// The user's turtle, or under open identities everyone's.
    Turtles {
        rules: Rules,
        players: usize,
        seat: Player,
    },
    Hand {
        rules: Rules,
        seat: Player,
        identities: Vec<Option<Turtle>>,
    },
    /// The card that is played next. It is also asked after the finish, where none fits.
    Move {
        view: Observation,
    },
    /// The card that the user drew after this action.
    Draw {
        view: Observation,
        action: Action,
    },
    /// Everyone's turtle, once this action has ended the race.
    Reveal {
        view: Observation,
        action: Action,
    },
}

/// An answer that fits its question.
pub struct Answer {
    /// The answer in English, with a move by its name: a number would come to mean another move
    /// when a hand is corrected.
    pub text: String,
    /// The events of the turn that it completes, if any.
    pub events: Vec<Event>,
    pub next: Question,
}

impl Question {
    pub fn rules(&self) -> Option<&Rules> {
        match self {
            Self::Rules => None,
            Self::Players { rules }
            | Self::Seat { rules, .. }
            | Self::Turtles { rules, .. }
            | Self::Hand { rules, .. } => Some(rules),
            Self::Move { view } | Self::Draw { view, .. } | Self::Reveal { view, .. } => {
                Some(view.rules())
            }
        }
    }

    pub fn prompt(&self, language: Language) -> String {
        let prompt = match self {
            Self::Rules => language.pick(
                "Which end of a stack wins at this table, top or bottom?",
                "Który żółw ze stosu wygrywa przy tym stole, górny czy dolny?",
            ),
            Self::Players { .. } => language.pick("How many players?", "Ilu jest graczy?"),
            Self::Seat { .. } => language
                .pick("Your seat? Whoever begins is 0:", "Twoje miejsce? Kto zaczyna, ma 0:"),
            Self::Turtles { rules, .. } if rules.open_identities => language
                .pick("Everyone's turtle, from seat 0 on?", "Żółwie wszystkich, od gracza 0?"),
            Self::Turtles { .. } => language.pick("Your turtle?", "Twój żółw?"),
            Self::Hand { .. } => language.pick("Your cards?", "Twoje karty?"),
            Self::Move { view } => match view.current_player() {
                Some(player) if view.viewer() == player.into() => {
                    language.pick("You play>", "Ty grasz>")
                }
                Some(player) => {
                    return format!("{} {}>", language.seat(player), language.pick("plays", "gra"));
                }
                None => language.pick("Type quit or undo>", "Wpisz koniec albo cofnij>"),
            },
            Self::Draw { .. } => language.pick("Which card did you draw?", "Jaką kartę dobierasz?"),
            Self::Reveal { .. } => language.pick(
                "The finish! Everyone's turtle, from seat 0 on?",
                "Meta! Żółwie wszystkich, od gracza 0?",
            ),
        };
        prompt.to_owned()
    }

    /// Reads an answer, or gives the reason why the line is none. `begun` is for [`read_move`].
    pub fn answer(
        &self,
        line: &str,
        begun: &mut Option<Card>,
        language: Language,
    ) -> Result<Answer, String> {
        check_length(line, language)?;
        let explain = |error| impossible(error, language);
        match *self {
            Self::Rules => {
                let rules = stack_winner(line, language)?;
                Ok(Answer::new(rules_line(rules), Self::Players { rules }))
            }
            Self::Players { rules } => {
                let players = number(line, language)?.into();
                rules.check(players).map_err(ViewError::Setup).map_err(explain)?;
                Ok(Answer::new(players, Self::Seat { rules, players }))
            }
            Self::Seat { rules, players } => {
                let seat = Player(number(line, language)?);
                try_opening(rules, seat, &any_turtles(players)).map_err(explain)?;
                Ok(Answer::new(seat.0, Self::Turtles { rules, players, seat }))
            }
            Self::Turtles { rules, players, seat } if rules.open_identities => {
                let turtles: Vec<Turtle> = read_list(line, language)?;
                if turtles.len() != players {
                    let found = turtles.len();
                    return Err(explain(ViewError::RevealSize { found, expected: players }));
                }
                try_opening(rules, seat, &turtles).map_err(explain)?;
                let identities = turtles.iter().copied().map(Some).collect();
                Ok(Answer::new(list(&turtles), Self::Hand { rules, seat, identities }))
            }
            Self::Turtles { rules, players, seat } => {
                let turtle: Turtle = read(line, language)?;
                let mut identities = vec![None; players];
                identities[seat.index()] = Some(turtle);
                Ok(Answer::new(turtle, Self::Hand { rules, seat, identities }))
            }
            Self::Hand { rules, seat, ref identities } => {
                let hand: Vec<Card> = read_list(line, language)?;
                let view = Observation::opening(rules, seat, identities, &hand).map_err(explain)?;
                Ok(Answer::new(list(&hand), Self::Move { view }))
            }
            Self::Move { ref view } => {
                let action = read_move(line, begun, view, language)?;
                // The view knows what else such a turn shows, and refuses to go on without it.
                match complete_turn(action, view, action, Shown::Nothing) {
                    Err(ViewError::MissingDraw) => {
                        Ok(Answer::new(action, Self::Draw { view: view.clone(), action }))
                    }
                    Err(ViewError::MissingReveal) => {
                        Ok(Answer::new(action, Self::Reveal { view: view.clone(), action }))
                    }
                    result => result.map_err(explain),
                }
            }
            Self::Draw { ref view, action } => {
                let card: Card = read(line, language)?;
                complete_turn(card, view, action, Shown::Drawn(card)).map_err(explain)
            }
            Self::Reveal { ref view, action } => {
                let turtles: Vec<Turtle> = read_list(line, language)?;
                let shown = Shown::Identities(&turtles);
                complete_turn(list(&turtles), view, action, shown).map_err(explain)
            }
        }
    }
}

impl Answer {
    fn new(text: impl ToString, next: Question) -> Self {
        Self { text: text.to_string(), events: Vec::new(), next }
    }
}

fn complete_turn(
    text: impl ToString,
    view: &Observation,
    action: Action,
    shown: Shown<'_>,
) -> Result<Answer, ViewError> {
    let mut view = view.clone();
    let events = Vec::from_iter(view.witness(action, shown)?);
    Ok(Answer { text: text.to_string(), events, next: Question::Move { view } })
}

/// Lets the library check an early answer at once, with a guess for the hand that is still to come.
fn try_opening(rules: Rules, seat: Player, turtles: &[Turtle]) -> Result<Observation, ViewError> {
    let mut identities = Vec::new();
    for (owner, &turtle) in turtles.iter().enumerate() {
        let is_known = rules.open_identities || owner == seat.index();
        identities.push(is_known.then_some(turtle));
    }
    let any_hand = Vec::from_iter(rules.deck.cards().take(5));
    Observation::opening(rules, seat, &identities, &any_hand)
}

fn any_turtles(players: usize) -> Vec<Turtle> {
    Turtle::ALL.into_iter().cycle().take(players).collect()
}

/// The usual rules, with this end of a stack as the winner.
pub fn stack_winner(line: &str, language: Language) -> Result<Rules, String> {
    check_length(line, language)?;
    let advice = language.pick("Type top or bottom.", "Wpisz „górny” albo „dolny”.");
    let words = line.trim_end_matches('.').split_whitespace();
    let end = Vec::from_iter(words.filter(|word| !AROUND_AN_END.contains(&&*fold(word))));
    match to_english(&end.join(" ")).to_lowercase().as_str() {
        "top" => Ok(Rules::default()),
        "bottom" => Ok(Rules::published()),
        _ => Err(advice.to_owned()),
    }
}

/// A line of a wrong file may have megabytes, which would take seconds to read word by word.
fn check_length(line: &str, language: Language) -> Result<(), String> {
    if line.len() <= MAX_LINE {
        return Ok(());
    }
    Err(language.pick("That is too long for an answer.", "To za długie na odpowiedź.").to_owned())
}

pub fn number(line: &str, language: Language) -> Result<u8, String> {
    let advice = language.pick("Type a number, such as 2.", "Wpisz liczbę, np. 2.");
    line.trim_end_matches('.').parse().map_err(|_| advice.to_owned())
}

fn list(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}
