//! A player who is about to move, with no more than they could know.

use super::{
    Chances, TURTLES,
    clues::{self, Clues},
    features::Features,
    layout::Layout,
    math::exp,
    outlook::Outlook,
    reputation::{self, Reputations},
    style::Style,
    supply::Supply,
    weights::Model,
};
use crate::{Action, Board, Card, Player, Rules, StackWinner, Turtle};

/// The longest odds that any position gets, either way.
const LONGEST_ODDS: f32 = 5_000.0;

/// What everybody at the table knows, or thinks.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub supply: Supply,
    pub reputations: &'a Reputations,
    /// For each seat, and of no meaning past the last.
    pub styles: &'a [Style; TURTLES],
}

pub struct Mover<'a> {
    pub player: Player,
    pub board: Board,
    model: &'a Model,
    rules: Rules,
    layout: Layout,
    supply: Supply,
    outlook: Outlook,
    reputation: Chances,
}

impl<'a> Mover<'a> {
    pub fn new(model: &'a Model, table: Table<'_>, player: Player, own: Turtle) -> Self {
        Self {
            player,
            board: *table.board,
            model,
            rules: *table.rules,
            layout: Layout::new(table.board),
            supply: table.supply,
            outlook: Outlook::new(player, own, table.reputations, table.styles),
            reputation: table.reputations.seats[player.index()],
        }
    }

    pub fn own(&self) -> Turtle {
        self.outlook.own
    }

    /// The mover's odds of winning after this action, with these cards known to be left in hand.
    pub fn odds(&self, action: Action, kept: &[Card]) -> f32 {
        let board = self.board_after(action);
        if board.is_finished() {
            let lead = self.outlook.lead(&board, &board.ranking(self.rules.stack_winner));
            return (lead + 1.0 / LONGEST_ODDS) / (1.0 - lead + 1.0 / LONGEST_ODDS);
        }
        self.model.network.odds(&self.features(action, &board, kept))
    }

    /// The network's input for an action, the board after it and the cards known to be kept.
    #[inline]
    pub fn features(&self, action: Action, board: &Board, kept: &[Card]) -> Features {
        let layout = Layout::new(board);
        let lead = match self.rules.stack_winner {
            // Ranking takes a tenth of a search's time, so the layout's is used where it serves.
            StackWinner::Top => self.outlook.lead(board, layout.racers()),
            StackWinner::Bottom => self.outlook.lead(board, &board.ranking(StackWinner::Bottom)),
        };
        let exposure = self.reputation_at(action, &layout)[self.own().index()];
        let mut supply = self.supply;
        supply.spend(action.card());
        Features::new(&self.outlook, &layout, &supply, kept, lead, exposure)
    }

    /// A player of some style picks an action in proportion to this, which makes a softmax. `odds`
    /// are the action's odds of winning.
    pub fn preference(&self, style: Style, action: Action, odds: f32) -> f64 {
        let square = |x: f64| x * x;
        let fourth_power = |x: f64| square(square(x));
        match style {
            Style::Random => 1.0,
            Style::Greedy => fourth_power(fourth_power(self.odds_by_spaces(action).into())),
            Style::Casual => fourth_power(odds.into()),
            Style::Expert => square(fourth_power(odds.into())),
        }
    }

    /// How an action looks to one who counts spaces, and ends the race only at its head.
    fn odds_by_spaces(&self, action: Action) -> f32 {
        let board = self.board_after(action);
        let own = self.own();
        if board.is_finished() {
            let wins = board.ranking(self.rules.stack_winner)[0] == own;
            return if wins { LONGEST_ODDS } else { 1.0 / LONGEST_ODDS };
        }
        let gain = |t: Turtle| f32::from(board.space_of(t)) - f32::from(self.board.space_of(t));
        let gains = Turtle::ALL.map(|turtle| gain(own) - gain(turtle));
        exp(gains.iter().sum::<f32>() / (TURTLES - 1) as f32)
    }

    /// What onlookers make of the mover after this action.
    pub fn reputation_after(&self, action: Action) -> Chances {
        self.reputation_at(action, &Layout::new(&self.board_after(action)))
    }

    #[inline]
    fn reputation_at(&self, action: Action, after: &Layout) -> Chances {
        let Some(clues) = self.clues(action, after) else { return self.reputation };
        reputation::updated(&self.reputation, &clues::weigh(clues, &self.model.likelihoods))
    }

    /// What an action gives away. Under open identities that is nothing.
    #[inline]
    pub fn clues(&self, action: Action, after: &Layout) -> Option<Clues> {
        if self.rules.open_identities { None } else { clues::clues(&self.layout, action, after) }
    }

    fn board_after(&self, action: Action) -> Board {
        self.board.after(action).unwrap_or(self.board)
    }
}
