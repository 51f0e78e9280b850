//! What a bot makes of one seat's view and events. It is given nothing else.

use rand::Rng;
use turtle_race::{
    Event, Observation, Player, Turtle,
    bot::{self, Rating, Search},
};

use super::track::{Look, paint};

const MOVES_IN_A_HINT: usize = 3;
const BAR_WIDTH: f64 = 30.0;

/// ` 54% ±3`
pub fn chance(rating: &Rating) -> String {
    format!("{:3.0}% ±{:<2.0}", 100.0 * rating.win_share, 100.0 * rating.margin)
}

/// The best few moves, each with the chance of winning after it.
pub fn hint(look: Look, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> String {
    let (ratings, language) = (Search::default().analyse(view, history, rng), look.language);
    if ratings.is_empty() {
        return language.pick("It is not your turn.", "To nie twój ruch.").to_owned();
    }
    let mut text = language
        .pick(
            "Your chance of winning after the best moves:",
            "Twoja szansa na wygraną po najlepszych ruchach:",
        )
        .to_owned();
    for (n, rating) in ratings.iter().take(MOVES_IN_A_HINT).enumerate() {
        let label = language.pick(["Try:", " or:"], ["Spróbuj:", "   albo:"])[n.min(1)];
        text += &format!("\n{label} {} {}", chance(rating), look.action(rating.action, view));
    }
    text
}

/// For each other seat, a bar for each turtle that it may own.
pub fn who(look: Look, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> String {
    let language = look.language;
    let mut text = language
        .pick(
            "Who seems to own what, judged by their moves:",
            "Czyj jest który żółw, sądząc po ruchach:",
        )
        .to_owned();
    let seats = (0..).map(Player).zip(bot::suspicions(view, history, rng));
    for (player, chances) in seats.filter(|&(player, _)| view.viewer() != player.into()) {
        text += &format!("\n{}", language.seat(player));
        for (turtle, chance) in Turtle::ALL.into_iter().zip(chances).filter(|pair| pair.1 > 0.0) {
            let (token, name) = (look.tokens(&[turtle]), language.name(turtle));
            let bar = "#".repeat((BAR_WIDTH * chance).round() as usize);
            let line = format!("{name:<9} {:3.0}% {bar}", 100.0 * chance);
            text += &format!("\n  {token} {}", paint(turtle, line.trim_end()));
        }
    }
    text
}
