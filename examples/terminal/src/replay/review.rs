//! The text of a review: the worst move, a chart, and a line for each move.

use turtle_race::bot::Rating;

use super::{chart::chart, verdict::Verdict};
use crate::{advice::percent, track::Look};

pub fn review(verdicts: &[Verdict], look: Look) -> String {
    let language = look.language;
    let heading = language.pick(
        "Your chance of winning after each move, among equally good players:",
        "Twoja szansa na wygraną po każdym ruchu, wśród równie dobrych graczy:",
    );
    let mut lines = vec![worst_move(verdicts, look), format!("\n{heading}")];
    lines.push(chart(verdicts, language));
    lines.push(language.pick("\nTurn Chance  Move", "\nTura Szansa  Ruch").to_owned());
    lines.extend(verdicts.iter().map(|verdict| remark(verdict, look)));
    let mistakes = verdicts.iter().filter(|verdict| verdict.is_mistake()).count();
    lines.push(format!("{}: {mistakes} / {}", language.pick("Mistakes", "Błędy"), verdicts.len()));
    lines.join("\n")
}

/// The move that cost most, with the track and the hand as they were before it.
fn worst_move(verdicts: &[Verdict], look: Look) -> String {
    let language = look.language;
    // A loss that is no mistake may be mere noise, so any mistake comes before it.
    let costly = verdicts.iter().filter(|verdict| verdict.cost() > 0);
    let Some(worst) = costly.max_by_key(|verdict| (verdict.is_mistake(), verdict.cost())) else {
        let none = language.pick(
            "None of your moves cost you a point of your chance.",
            "Żaden ruch nie kosztował cię nawet punktu szansy.",
        );
        return none.to_owned();
    };
    let turn = worst.view.turn();
    let cost = worst.cost();
    let points = if cost == 1 { "point" } else { "points" };
    let mut lines = vec![language.pick(
        format!("Your worst move was on turn {turn}. It cost {cost} {points} of your chance."),
        format!("Twój najgorszy ruch był w turze {turn}. Kosztował {cost} pkt proc. szansy."),
    )];
    if !worst.is_mistake() {
        let harmless = language
            .pick("That is too little to call a mistake.", "To za mało, by mówić o błędzie.");
        lines.push(harmless.to_owned());
    }
    lines.push(format!("\n{}\n", look.table(&worst.view)));
    let rated = |label: &str, rating: &Rating| {
        let action = look.action(rating.action, &worst.view);
        format!("{label} {:3}%  {action}", percent(rating.win_share))
    };
    lines.push(rated(language.pick("Played:", "Zagrano:"), &worst.played));
    lines.push(rated(language.pick("Better:", "Lepiej: "), &worst.best));
    lines.join("\n")
}

/// A move's line in the list. Under a mistake stands the hand that was held.
fn remark(verdict: &Verdict, look: Look) -> String {
    let language = look.language;
    let best = language.name(verdict.best.action);
    let best = format!("{best} ({}%)", percent(verdict.best.win_share));
    let judgement = if verdict.is_best() {
        language.pick("the best", "najlepszy").to_owned()
    } else if verdict.is_mistake() {
        let label = language.pick("! a mistake; better was", "! błąd; lepiej");
        let held = language.pick("You held:", "Karty:");
        format!("{label} {best}\n{held:>11}  {}", look.cards(verdict.view.hand()))
    } else {
        format!("{} {best}", language.pick("close to", "prawie jak"))
    };
    let turn = verdict.view.turn();
    let chance = percent(verdict.played.win_share);
    let played = language.name(verdict.played.action);
    let width = language.action_width();
    format!("{turn:4} {chance:5}%  {played:<width$}  {judgement}")
}
