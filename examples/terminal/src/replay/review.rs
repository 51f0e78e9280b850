//! Judging one seat's moves by what that seat knew when it made them.

use rand::Rng;
use turtle_race::{
    Action, Event, Observation,
    bot::{Rating, Search},
};

use crate::common::{advice::chance, track::Look};

/// A mistake loses more than this share of the wins, and more than the analysis's own noise.
const TOLERANCE: f64 = 0.05;
const CHART_WIDTH: usize = 72;
const CHART_HEIGHT: u32 = 10;

pub struct Verdict {
    turn: u32,
    played: Rating,
    /// The best move, if the one that was played is a mistake.
    better: Option<Rating>,
}

impl Verdict {
    /// `None` if the action is not the viewer's to take.
    pub fn new(
        view: &Observation,
        history: &[Event],
        action: Action,
        rng: &mut dyn Rng,
    ) -> Option<Self> {
        let ratings = Search::default().analyse(view, history, rng);
        let (best, played) = (*ratings.first()?, *ratings.iter().find(|r| r.action == action)?);
        let is_mistake =
            best.win_share - played.win_share > TOLERANCE.max(best.margin + played.margin);
        Some(Self { turn: view.turn(), played, better: is_mistake.then_some(best) })
    }

    /// What to say under the move, given the view that it was made from.
    pub fn remark(&self, look: Look, view: &Observation) -> String {
        let [own, mistake, better] = look.language.pick(
            ["  Your chance:", "! A mistake:  ", "  Better:     "],
            ["  Twoja szansa:", "! Błąd:        ", "  Lepiej:      "],
        );
        let played = chance(&self.played);
        match &self.better {
            None => format!("{own} {}", played.trim_end()),
            Some(best) => {
                let action = look.action(best.action, view);
                format!("{mistake} {}\n{better} {} {action}", played.trim_end(), chance(best))
            }
        }
    }
}

/// A chart with a column for each of the seat's moves, and the list of its mistakes.
pub fn summary(verdicts: &[Verdict], look: Look) -> String {
    let language = look.language;
    if verdicts.is_empty() {
        return language
            .pick("You have made no move to review.", "Nie ma twoich ruchów do oceny.")
            .to_owned();
    }
    let mut lines = vec![language.pick(
        "Your chance of winning after each of your moves; ! marks a mistake:".to_owned(),
        "Twoja szansa na wygraną po każdym twoim ruchu; ! oznacza błąd:".to_owned(),
    )];
    let width = (CHART_WIDTH / verdicts.len()).clamp(1, 3);
    for part in verdicts.chunks(CHART_WIDTH) {
        let row = |label: &str, mark: &str, is_marked: &dyn Fn(&Verdict) -> bool| {
            let cell = |v| {
                format!(
                    "{:<width$}",
                    mark.repeat(usize::from(is_marked(v)) * width.max(2).saturating_sub(1))
                )
            };
            format!("{label:>6}{}", part.iter().map(cell).collect::<String>()).trim_end().to_owned()
        };
        for level in (1..=CHART_HEIGHT).rev() {
            let top = f64::from(level) / f64::from(CHART_HEIGHT);
            let label =
                if level % 5 == 0 { format!("{:.0}% |", 100.0 * top) } else { "|".to_owned() };
            let middle = top - 0.5 / f64::from(CHART_HEIGHT);
            lines.push(row(&label, "#", &|verdict| verdict.played.win_share >= middle));
        }
        lines.push(format!("  0% +{}", "-".repeat(width * part.len())));
        lines.push(row("", "!", &|verdict| verdict.better.is_some()));
    }

    let mistakes = verdicts.iter().filter_map(|verdict| Some((verdict, verdict.better?)));
    let (label, count) = (language.pick("Mistakes", "Błędy"), mistakes.clone().count());
    lines.push(format!("{label}: {count} / {}", verdicts.len()));
    for (Verdict { turn, played, .. }, best) in mistakes {
        let [played, best] = [played, &best]
            .map(|r| format!("{} ({:.0}%)", language.name(r.action), 100.0 * r.win_share));
        lines.push(language.pick(
            format!("  Turn {turn}: {played}; better was {best}"),
            format!("  Tura {turn}: {played}; lepiej {best}"),
        ));
    }
    lines.join("\n")
}
