//! A bar chart of one seat's chances, with a column for each of its moves.

use super::verdict::Verdict;
use crate::language::Language;

/// The columns of the screen that are left beside the scale.
const WIDTH: usize = 72;
/// How many points of chance a row stands for.
const ROW_POINTS: u8 = 10;

/// A game that is too long for one chart gets several.
pub fn chart(verdicts: &[Verdict], language: Language) -> String {
    let last_turn = verdicts.last().map_or(0, |verdict| verdict.view.turn());
    let column_width = last_turn.to_string().len().max(2) + 1;
    let mut lines = Vec::new();
    for part in verdicts.chunks(WIDTH / column_width) {
        let row = |label: &str, cell: &dyn Fn(&Verdict) -> String| {
            let mut line = format!("{label:>6}");
            for verdict in part {
                line += &format!("{:>column_width$}", cell(verdict));
            }
            line.trim_end().to_owned()
        };
        for top in (ROW_POINTS..=100).rev().step_by(ROW_POINTS.into()) {
            let label = if top % 50 == 0 { format!("{top}% |") } else { "|".to_owned() };
            let middle = f64::from(top - ROW_POINTS / 2) / 100.0;
            lines.push(row(&label, &|verdict| mark("##", verdict.played.win_share >= middle)));
        }
        lines.push(row("0% +", &|_| "-".repeat(column_width)));
        lines
            .push(row(language.pick("turn ", "tura "), &|verdict| verdict.view.turn().to_string()));
        if part.iter().any(Verdict::is_mistake) {
            lines.push(row("", &|verdict| mark("!", verdict.is_mistake())));
        }
    }
    lines.join("\n")
}

fn mark(text: &str, is_marked: bool) -> String {
    if is_marked { text.to_owned() } else { String::new() }
}
