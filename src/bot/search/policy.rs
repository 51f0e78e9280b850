//! The policies: how imagined players move, and how likely a real player's move was.

use rand_core::Rng;

use super::{
    features::{EXPOSURE, Features, HAND, LEAD, Layout, Outlook, TURTLES},
    network::{Network, exp},
    random::fraction,
    reputation::{self, Chances, Reputations},
};
use crate::{Action, Board, Card, Game, Player, Rules, Turtle};

/// The longest odds that any position gets, either way.
const LONGEST_ODDS: f32 = 5_000.0;

/// A way of playing, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Random,
    /// Counts spaces, much as [`Greedy`](crate::bot::Greedy) does.
    Greedy,
    /// Follows the value network loosely.
    Casual,
    /// Follows it closely.
    Expert,
}

impl Style {
    pub(super) const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Casual, Self::Expert];

    /// An action's weight in this style's softmax, given its odds of winning.
    pub(super) fn weight(self, mover: &Mover<'_>, action: Action, odds: f32) -> f64 {
        let (odds, squarings) = match self {
            Self::Random => (1.0, 0),
            Self::Greedy => (mover.spaces_odds(action), 4),
            Self::Casual => (odds, 2),
            Self::Expert => (odds, 3),
        };
        (0..squarings).fold(f64::from(odds), |power, _| power * power)
    }
}

/// A player who is about to move, with no more than they could know.
pub(super) struct Mover<'a> {
    pub(super) player: Player,
    network: &'a Network,
    outlook: Outlook,
    reputation: Chances,
    rules: Rules,
    pub(super) board: Board,
    layout: Layout,
}

impl<'a> Mover<'a> {
    pub(super) fn new(
        network: &'a Network,
        rules: &Rules,
        board: &Board,
        (player, own): (Player, Turtle),
        reputations: &Reputations,
        styles: &[Style],
    ) -> Self {
        let rivals = (0..styles.len()).filter(|&seat| seat != player.index());
        let owned = reputations.owned(player, own, styles.len());
        let outlook = Outlook::new(own, owned, rivals.map(|seat| styles[seat]));
        let (reputation, layout) = (reputations.0[player.index()], Layout::new(board));
        Self { player, network, outlook, reputation, rules: *rules, board: *board, layout }
    }

    fn after(&self, action: Action) -> Board {
        self.board.after(action).unwrap_or(self.board)
    }

    pub(super) fn reputation_after(&self, action: Action) -> Chances {
        self.reputation_at(action, &Layout::new(&self.after(action)))
    }

    #[inline]
    fn reputation_at(&self, action: Action, after: &Layout) -> Chances {
        let clues = reputation::clues(&self.rules, &self.layout, action, after);
        reputation::updated(&self.reputation, clues, self.network)
    }

    /// About how likely it is that no rival's turtle ranks ahead of the mover's.
    #[inline]
    fn lead(&self, board: &Board) -> f32 {
        let Outlook { own, owned, .. } = &self.outlook;
        let (mut lead, mut ahead) = (f32::from(board.space_of(*own) > 0), true);
        for turtle in board.ranking(self.rules.stack_winner) {
            ahead &= turtle != *own;
            lead -= f32::from(ahead) * owned[turtle.index()];
        }
        lead.max(0.0)
    }

    /// The network's input for an action, the board after it and the cards known to be kept.
    #[inline]
    pub(super) fn features(&self, action: Action, board: &Board, kept: &[Card]) -> Features {
        let layout = Layout::new(board);
        let exposure = self.reputation_at(action, &layout)[self.outlook.own.index()];
        let amounts = [(LEAD, self.lead(board)), (EXPOSURE, exposure)];
        Features { rows: self.outlook.rows(&layout, kept), amounts }
    }

    /// The mover's odds of winning after this action, with these cards known to be left in hand.
    pub(super) fn odds(&self, action: Action, kept: &[Card]) -> f32 {
        let board = self.after(action);
        if board.is_finished() {
            let lead = self.lead(&board);
            return (lead + 1.0 / LONGEST_ODDS) / (1.0 - lead + 1.0 / LONGEST_ODDS);
        }
        self.network.odds(&self.network.hidden(&self.features(action, &board, kept)))
    }

    /// How an action looks to one who counts spaces, and ends the race only at its head.
    fn spaces_odds(&self, action: Action) -> f32 {
        let (board, own) = (self.after(action), self.outlook.own);
        if board.is_finished() {
            let wins = board.ranking(self.rules.stack_winner)[0] == own;
            return if wins { LONGEST_ODDS } else { 1.0 / LONGEST_ODDS };
        }
        let gain = |t: Turtle| f32::from(board.space_of(t)) - f32::from(self.board.space_of(t));
        let gains = Turtle::ALL.map(|turtle| gain(own) - gain(turtle));
        exp(gains.iter().sum::<f32>() / (TURTLES - 1) as f32)
    }
}

type Hand = [Card; HAND];

/// A sorted hand without one copy of a card.
pub(super) fn kept(hand: &Hand, spent: Card) -> [Card; HAND - 1] {
    core::array::from_fn(|n| hand[n + usize::from(hand[n].index() >= spent.index())])
}

/// A game in which every seat is played by a policy.
#[derive(Clone)]
pub(super) struct World {
    pub(super) game: Game,
    pub(super) reputations: Reputations,
    /// For each seat, and of no meaning past the last.
    pub(super) styles: [Style; TURTLES],
}

impl World {
    /// The player to move and their hand, or `None` once the race is over.
    pub(super) fn mover<'a>(&self, network: &'a Network) -> Option<(Mover<'a>, Hand)> {
        let (Self { game, reputations, styles }, player) = (self, self.game.current_player()?);
        let (view, styles) = (game.observe(player).ok()?, &styles[..game.players()]);
        let seat = (player, view.identities()[player.index()]?);
        let mover = Mover::new(network, game.rules(), game.board(), seat, reputations, styles);
        Some((mover, view.hand().try_into().ok()?))
    }

    /// What the mover does in their style, and its odds of winning if that style asks the network.
    pub(super) fn choose(&self, mover: &Mover, hand: &Hand, rng: &mut impl Rng) -> (Action, f32) {
        let style = self.styles[mover.player.index()];
        let (mut choice, mut total) = ((Action::ALL[0], 0.0), 0.0);
        for action in self.game.legal_actions() {
            let asks = matches!(style, Style::Casual | Style::Expert);
            let odds = if asks { mover.odds(action, &kept(hand, action.card())) } else { 1.0 };
            let weight = style.weight(mover, action, odds);
            total += weight;
            // An expert is read by a softmax, to allow for the model's errors, but plays the best.
            let (is_drawn, is_best) = (fraction(rng) * total < weight, odds > choice.1);
            let is_taken = if style == Style::Expert { is_best } else { is_drawn };
            choice = if is_taken { (action, odds) } else { choice };
        }
        choice
    }

    /// Plays a legal action. The onlookers draw their conclusions, unless the mover is random.
    pub(super) fn apply(&mut self, mover: &Mover<'_>, action: Action, rng: &mut impl Rng) {
        self.game.apply(mover.player, action, rng).expect("a policy takes only legal actions");
        if self.styles[mover.player.index()] != Style::Random {
            self.reputations.0[mover.player.index()] = mover.reputation_after(action);
        }
    }
}
