//! A quick feel for how good a move is. It steers playouts, and explains what others have played.

use super::dice::Dice;
use crate::{Action, Board, Card, Game, Rules, StackWinner, Turtle};

/// A way of playing. The scores that it gives are measured in spaces of one's own turtle.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How strongly it prefers a higher score: 0 is random play.
    pub(super) sharpness: f32,
    /// From 0, which counts spaces and no more, to 1, which also values height in a stack, fears
    /// the leaders most, and saves its best cards for the end.
    pub(super) cunning: f32,
}

/// The score for ending the race as its certain winner. Handing the race over costs as much.
const WIN: f32 = 5.0;
/// The chance of winning from which ending the race is better than going on.
const GOOD_ENOUGH: f32 = 0.9;
/// Even noise this wide, over the sharpness, picks moves about as often as their appeal says.
const NOISE: f32 = 2.5;

/// What one player wants.
#[derive(Clone, Copy)]
pub(super) struct Instinct {
    own: Turtle,
    /// For each turtle, the chance that another player owns it, as far as this player knows.
    owned: [f32; 5],
    /// For each turtle, the score for one space of its progress.
    stakes: [f32; 5],
    /// For each card, the score for still holding it.
    keep: [f32; Card::ALL.len()],
    /// One level of height in a stack, in spaces: riders are carried for free.
    lift: f32,
    /// How much more a turtle matters for each space that it is ahead.
    focus: f32,
    sharpness: f32,
    stack_winner: StackWinner,
}

impl Instinct {
    /// The weights were fitted by playing this instinct against itself and against simpler players,
    /// under both kinds of `stack_winner`.
    pub(super) fn new(rules: &Rules, style: Style, own: Turtle, owned: [f32; 5]) -> Self {
        let Style { sharpness, cunning } = style;
        let spite = (1.0 + 0.3 * cunning) / owned.iter().sum::<f32>();
        let mut stakes = owned.map(|chance| -spite * chance);
        stakes[own.index()] = 1.0;
        let keep = Card::ALL.map(|card| match card {
            Card::Forward(turtle) if turtle == own => 0.95,
            Card::ForwardTwo(turtle) if turtle == own => 1.7,
            Card::Back(turtle) if turtle == own => -0.2,
            Card::AnyForward => 1.15,
            Card::ForwardTwo(_) | Card::Back(_) | Card::AnyBack => 0.3,
            Card::Forward(_) | Card::LastForward | Card::LastForwardTwo => 0.0,
        });
        let stack_winner = rules.stack_winner;
        let lift = if stack_winner == StackWinner::Top { 1.0 } else { 0.55 };
        let (keep, lift, focus) = (keep.map(|k| k * cunning), lift * cunning, 0.15 * cunning);
        Self { own, owned, stakes, keep, lift, focus, sharpness, stack_winner }
    }

    /// Sizes up a board once, to score any number of actions that are legal on it.
    pub(super) fn survey(&self, board: Board) -> impl Fn(Action) -> f32 {
        // For each turtle, the stakes of all that move with it and their number; for each space,
        // how many an arrival would climb on.
        let (mut load, mut movers, mut crowd) = ([0.0; 5], [0; 5], [0_i8; 32]);
        let (own_space, mut riders) = (f32::from(board.space_of(self.own)), 0.0);
        for turtle in board.ranking(StackWinner::Top) {
            let space = board.space_of(turtle);
            let urgency = (1.0 + self.focus * (f32::from(space) - own_space)).clamp(0.1, 3.0);
            let crowd = &mut crowd[usize::from(space)];
            riders = self.stakes[turtle.index()] * urgency + riders * f32::from(*crowd > 0);
            *crowd += i8::from(space > 0);
            (load[turtle.index()], movers[turtle.index()]) = (riders, *crowd);
        }
        move |action| {
            let cost = self.keep[action.card().index()];
            let Action::Play { card, turtle } = action else { return -cost };
            let from = board.space_of(turtle);
            let to = from.saturating_add_signed(card.steps());
            if to + 1 >= board.spaces() {
                return self.score_finish(board, action);
            }
            let height = crowd[usize::from(from)] - movers[turtle.index()];
            let climb = f32::from(crowd[usize::from(to)] - height);
            load[turtle.index()] * (f32::from(card.steps()) + self.lift * climb) - cost
        }
    }

    // Inlined, its work on the board is hoisted into every turn of a playout.
    #[inline(never)]
    fn score_finish(&self, board: Board, action: Action) -> f32 {
        let Some(end) = board.after(action) else { return 0.0 };
        let ahead = end.ranking(self.stack_winner).into_iter().take_while(|&t| t != self.own);
        let chance: f32 = ahead.map(|turtle| 1.0 - self.owned[turtle.index()]).product();
        WIN * ((chance - GOOD_ENOUGH) / (1.0 - GOOD_ENOUGH)).max(-1.0)
    }

    /// How strongly this player is drawn to an action of that score, relative to other actions.
    pub(super) fn appeal(&self, score: f32) -> f32 {
        // Close to e^x. The real one needs `std`, and may differ between platforms.
        let x = self.sharpness * score.clamp(-WIN, WIN);
        (0..6).fold(1.0 + x / 64.0, |power, _| power * power)
    }

    /// What this player does in a playout: the best action, after some noise on each score.
    pub(super) fn choose(&self, game: &Game, dice: &mut Dice) -> Option<Action> {
        if self.sharpness == 0.0 {
            return game.legal_actions().choose(dice);
        }
        let (score, noise) = (self.survey(*game.board()), NOISE / self.sharpness);
        let (mut best, mut highest) = (None, f32::MIN);
        for action in game.legal_actions() {
            let score = score(action) + noise * dice.fraction();
            if score > highest {
                (best, highest) = (Some(action), score);
            }
        }
        best
    }
}

/// For each turtle, the chance that a player other than `own`'s owner has it, going by no more
/// than the rules: `open` lists the identities if everybody knows them.
pub(super) fn odds(own: Turtle, players: usize, open: Option<&[Option<Turtle>]>) -> [f32; 5] {
    Turtle::ALL.map(|turtle| match open {
        _ if turtle == own => 0.0,
        Some(identities) => f32::from(identities.contains(&Some(turtle))),
        None => (players - 1) as f32 / 4.0,
    })
}
