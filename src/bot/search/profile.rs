//! What one player's moves say about their turtle, their style and their hand.
//!
//! A move can be judged only beside the other cards that were held. So each supposed turtle and
//! style has its own estimate of the hand, in which a card that was passed over for a worse one
//! grows unlikely. Because one style is random, moves that make no sense lead to no conclusion.

use core::{array, f32::consts::LN_2};

use super::{
    model::{HAND, mover::Mover, style::Style},
    settings::{LAPSE_RATE, Priors},
};
use crate::{Action, Card};

const CARDS: usize = Card::ALL.len();

/// A number for each card, by [`Card::index`].
pub(super) type ByCard = [f32; CARDS];

/// Beyond this an appeal makes no more difference, and might not fit an `f32`.
const LARGEST_APPEAL: f64 = 1e9;
/// The most that one move can multiply a weight by, which keeps the weights in range.
const STRONGEST_EVIDENCE: f32 = 100.0;

/// The supposition that a player owns one turtle, with a guess for each style that they may have.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub(super) styles: [Guess; Style::COUNT],
}

/// The supposition that a player owns one turtle, and has one style.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The style's prior times the likelihood of the moves so far, over that of random play.
    pub(super) weight: f64,
    /// The chances for any one card of the hand. The cards are taken to be independent.
    pub(super) hand: ByCard,
}

impl Profile {
    /// Before any move is seen. `deck` has the chances of a draw.
    pub(super) fn new(priors: Priors, deck: &ByCard) -> Self {
        Self { styles: priors.map(|weight| Guess { weight, hand: *deck }) }
    }

    /// How well this turtle explains the moves, beside the player's other profiles.
    pub(super) fn weight(&self) -> f64 {
        self.styles.iter().map(|guess| guess.weight).sum()
    }

    /// Takes in one turn, by Bayes' rule. `mover` is the player, with this profile's turtle.
    pub(super) fn observe(&mut self, mover: &Mover<'_>, action: Action, deck: &ByCard) {
        let appeals = appeals(mover, action);
        // A random player likes every play the same, so this counts each card's plays.
        let plays = &appeals[Style::Random as usize];

        let mut likelihoods = [0.0; Style::COUNT];
        for (style, guess) in self.styles.iter_mut().enumerate() {
            let kept = match action {
                Action::Play { card, .. } => {
                    kept_by_play(&guess.hand, card, &appeals[style], plays)
                }
                Action::Discard { .. } => kept_by_discard(&guess.hand, plays),
            };
            let total = kept.iter().sum::<f32>().max(f32::EPSILON);
            likelihoods[style] = guess.hand[action.card().index()] * total;
            // The new hand is the kept cards, and one that is drawn.
            for card in 0..CARDS {
                guess.hand[card] =
                    ((HAND - 1) as f32 * kept[card] / total + deck[card]) / HAND as f32;
            }
        }

        // Random play is as likely with any turtle, so measuring by it keeps profiles comparable.
        let at_random = likelihoods[Style::Random as usize];
        for (guess, likelihood) in self.styles.iter_mut().zip(likelihoods) {
            guess.weight *= f64::from((likelihood / at_random).min(STRONGEST_EVIDENCE));
        }
    }
}

/// For each style and card, how much that card appeals, as a multiple of the chosen action's appeal.
fn appeals(mover: &Mover<'_>, chosen: Action) -> [ByCard; Style::COUNT] {
    // Asking the network about every hand would take too long. A play is worth about what it is
    // with unknown cards, less what its own card is worth in the hand.
    let worth = worth_in_hand(mover);
    let preferences = |action: Action| {
        let odds = mover.odds(action, &[]) / worth[action.card().index()];
        Style::ALL.map(|style| mover.preference(style, action, odds))
    };

    let for_chosen = preferences(chosen);
    let mut all_plays = [[0.0; CARDS]; Style::COUNT];
    let mut best_play = [[0.0_f32; CARDS]; Style::COUNT];
    for action in Action::ALL {
        if matches!(action, Action::Discard { .. }) || mover.board.after(action).is_none() {
            continue;
        }
        let card = action.card().index();
        for (style, preference) in preferences(action).into_iter().enumerate() {
            let appeal = (preference / for_chosen[style]).min(LARGEST_APPEAL) as f32;
            all_plays[style][card] += appeal;
            best_play[style][card] = best_play[style][card].max(appeal);
        }
    }

    Style::ALL.map(|style| {
        let all_plays = all_plays[style as usize];
        let best_play = best_play[style as usize];
        match (style, chosen) {
            // A player who thinks values a wild card at its best play. To count all five would
            // make it seem so tempting that nobody could still be holding one. The chosen card's
            // appeal is shared among its plays.
            (Style::Casual | Style::Expert, Action::Play { card, .. }) => {
                let scale = all_plays[card.index()] / best_play[card.index()];
                best_play.map(|appeal| appeal * scale)
            }
            _ => all_plays,
        }
    })
}

/// By how much holding each card, rather than an unknown one, multiplies the mover's odds.
fn worth_in_hand(mover: &Mover<'_>) -> ByCard {
    // Any discard leaves the board as it is.
    let pass = Action::Discard { card: Card::AnyBack };
    let usual = mover.odds(pass, &[]);
    Card::ALL.map(|card| mover.odds(pass, &[card]) / usual)
}

/// For each card, the chance that it is one of those kept and that this play is then made.
fn kept_by_play(hand: &ByCard, played: Card, appeals: &ByCard, plays: &ByCard) -> ByCard {
    let on_purpose = chosen_beside(hand, played, appeals);
    let by_lapse = LAPSE_RATE / plays[played.index()];
    array::from_fn(|card| hand[card] * ((1.0 - LAPSE_RATE) * on_purpose[card] + by_lapse))
}

/// A discard is forced: no card in that hand could be played.
fn kept_by_discard(hand: &ByCard, plays: &ByCard) -> ByCard {
    array::from_fn(|card| if plays[card] == 0.0 { hand[card] } else { 0.0 })
}

/// For each card, the likelihood of the play if that card is also in the hand, over the chance of
/// holding the played card.
///
/// Summing over all hands would take too long, but there is a short cut. A softmax picks like a
/// race of alarm clocks, one for each card, that ring at random at the rate of its appeal. The
/// chosen play wins if its clock rings while those of all five cards have been silent. At any one
/// time the cards are silent independently, so their chances multiply. This adds that up over the
/// time of the ring, in steps that double.
fn chosen_beside(hand: &ByCard, played: Card, rates: &ByCard) -> ByCard {
    let mut likelihoods = [0.0; CARDS];
    let mut time = 1.0 / 1024.0;
    // The chance that a card's clock has not rung yet is e^(-rate × time). So early, this is close.
    let mut silent = rates.map(|rate| 1.0 / (1.0 + rate * time));
    while time < 10.0 {
        let unknown_silent: f32 =
            hand.iter().zip(&silent).map(|(held, silent)| held * silent).sum();
        // The played card may be any of the five, and this step lasts for ln 2 of its time.
        let mut rings_first = HAND as f32 * time * LN_2 * silent[played.index()];
        for _ in 0..HAND - 2 {
            rings_first *= unknown_silent;
        }
        for card in 0..CARDS {
            likelihoods[card] += rings_first * silent[card];
        }
        // Doubling the time squares each chance. The floor avoids subnormal numbers, which are slow.
        time *= 2.0;
        silent = silent.map(|chance| (chance * chance).max(1e-6));
    }
    likelihoods
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Game, Player, Rules, Turtle,
        bot::search::{
            belief::Belief, model::random::splitmix, settings::STYLE_PRIORS, unseen::draw_chances,
        },
    };

    const RED: Card = Card::Forward(Turtle::Red);
    const BLUE: Card = Card::Forward(Turtle::Blue);

    /// Gives a test the mover of a new game, and the chances of a draw.
    fn at_the_start(test: impl FnOnce(&Mover<'_>, &ByCard)) {
        let rng = &mut splitmix(1);
        let view = Game::new(Rules::default(), 2, rng).unwrap().observe(Player(0)).unwrap();
        let belief = Belief::new(&view, &[], STYLE_PRIORS, rng);
        let (mover, _) = belief.imagine(rng).mover(&belief.model).unwrap();
        test(&mover, &draw_chances(&view));
    }

    fn only(card: Card) -> ByCard {
        Card::ALL.map(|other| f32::from(other == card))
    }

    #[test]
    fn after_a_move_each_hand_still_adds_up_and_random_play_is_the_measure() {
        at_the_start(|mover, deck| {
            let mut profile = Profile::new(STYLE_PRIORS, deck);
            profile.observe(mover, Action::Play { card: RED, turtle: Turtle::Red }, deck);
            for guess in profile.styles {
                assert!((guess.hand.iter().sum::<f32>() - 1.0).abs() < 1e-4);
            }
            assert_eq!(profile.styles[0].weight, STYLE_PRIORS[0]);
        });
    }

    #[test]
    fn the_plays_of_a_wild_card_share_its_appeal() {
        at_the_start(|mover, _| {
            let card = Card::AnyForward;
            let plays = Turtle::ALL.map(|turtle| appeals(mover, Action::Play { card, turtle }));
            for style in 0..Style::COUNT {
                let shares: f32 = plays.iter().map(|play| 1.0 / play[style][card.index()]).sum();
                assert!((shares - 1.0).abs() < 1e-4, "style {style}: {shares}");
            }
        });
    }

    #[test]
    fn the_short_cut_agrees_with_the_softmax() {
        for rival in [0.25, 1.0, 4.0] {
            let mut rates = [1.0; CARDS];
            rates[BLUE.index()] = rival;
            // The played card is in one of five slots, beside four of the other.
            let exact = 5.0 / (1.0 + 4.0 * rival);
            let found = chosen_beside(&only(BLUE), RED, &rates)[BLUE.index()];
            assert!((found / exact - 1.0).abs() < 0.03, "{found} for {exact}");
        }
    }

    #[test]
    fn only_a_lapse_explains_passing_over_a_far_better_card() {
        let mut appeals = [1.0; CARDS];
        appeals[BLUE.index()] = 1e9;
        let kept = kept_by_play(&only(BLUE), RED, &appeals, &[2.0; CARDS]);
        assert!((kept[BLUE.index()] - LAPSE_RATE / 2.0).abs() < 1e-6);

        let among_equals = kept_by_play(&only(BLUE), RED, &[1.0; CARDS], &[1.0; CARDS]);
        assert!((among_equals[BLUE.index()] - 1.0).abs() < 0.02);
    }
}
