//! What a bot makes of one seat's view and events. It is given nothing else.

use rand::Rng;
use turtle_race::{
    Event, Observation, Player, Turtle,
    bot::{self, Search},
};

use crate::track::{Look, paint};

const MOVES_IN_A_HINT: usize = 3;
const BAR_WIDTH: f64 = 30.0;

/// A chance from 0 to 1 as it is shown, in whole percent.
pub fn percent(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

/// The best few moves, each with the chance of winning after it.
pub fn hint(look: Look, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> String {
    let language = look.language;
    let ratings = Search::default().analyse(view, history, rng);
    if ratings.is_empty() {
        return language.pick("It is not your turn.", "To nie twój ruch.").to_owned();
    }
    let heading = language.pick(
        "The best moves, with your chance of winning among equally good players:",
        "Najlepsze ruchy i twoja szansa na wygraną wśród równie dobrych graczy:",
    );
    let mut lines = vec![heading.to_owned()];
    for (rank, rating) in ratings.iter().take(MOVES_IN_A_HINT).enumerate() {
        let label = match rank {
            0 => language.pick("Try:", "Spróbuj:"),
            _ => language.pick(" or:", "   albo:"),
        };
        let action = look.action(rating.action, view);
        lines.push(format!("{label} {:3}%  {action}", percent(rating.win_share)));
    }
    lines.join("\n")
}

/// For each other seat, a bar for each turtle that it may own. The seats that are known to play at
/// random get none, since a suspicion of them is right only by luck.
pub fn who(
    look: Look,
    view: &Observation,
    history: &[Event],
    random_seats: &[Player],
    rng: &mut dyn Rng,
) -> String {
    let language = look.language;
    let heading = language.pick(
        "Who seems to own what, judged by their moves:",
        "Czyj jest który żółw, sądząc po ruchach:",
    );
    let mut lines = vec![heading.to_owned()];
    let suspicions = bot::suspicions(view, history, rng);
    for player in (0..).map(Player).take(view.players()) {
        if view.viewer() == player.into() {
            continue;
        }
        let seat = language.seat(player);
        let is_secret = view.identities()[player.index()].is_none();
        if is_secret && random_seats.contains(&player) {
            lines.push(language.pick(
                format!("{seat} plays at random, so its moves tell nothing."),
                format!("{seat} gra losowo, więc jego ruchy nic nie mówią."),
            ));
            continue;
        }
        lines.push(seat);
        for (turtle, chance) in Turtle::ALL.into_iter().zip(suspicions[player.index()]) {
            if chance > 0.0 {
                lines.push(bar(look, turtle, chance));
            }
        }
    }
    lines.join("\n")
}

/// `  (B) blue       25% ########`
fn bar(look: Look, turtle: Turtle, chance: f64) -> String {
    let name = look.language.name(turtle);
    let bar = "#".repeat((BAR_WIDTH * chance).round() as usize);
    let line = format!("{name:<9} {:3}% {bar}", percent(chance));
    format!("  {} {}", look.tokens(&[turtle]), paint(turtle, line.trim_end()))
}
