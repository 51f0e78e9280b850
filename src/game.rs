//! The deal and the turn.

use rand_core::Rng;

use crate::{
    action::{Action, ActionError},
    actions::{self, Actions},
    board::Board,
    card::Card,
    chance,
    events::{Ending, Events},
    hand::Hand,
    list::List,
    outcome::Outcome,
    pile::Piles,
    player::{MAX_PLAYERS, Player},
    rules::Rules,
    setup::{self, SetupError},
    turtle::Turtle,
};

/// The whole table, as plain data: the board, the hands, the piles and who owns which turtle.
///
/// A game holds every secret, and so does its serialised form. Keep it on the host, and give each
/// player [`observe`](Self::observe) and [`Events::seen_by`]. `Debug` shows only what is public.
///
/// ```
/// use turtle_race::{ActionError, Game, Player, Rules};
///
/// let mut rng = rand::rng();
/// let mut game = Game::new(Rules::default(), 4, &mut rng)?;
/// let action = game.legal_actions().choose(&mut rng).expect("the current player can act");
///
/// assert_eq!(game.apply(Player(1), action, &mut rng).err(), Some(ActionError::NotYourTurn));
/// game.apply(Player(0), action, &mut rng)?;
/// assert_eq!((game.turn(), game.current_player()), (1, Some(Player(1))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) turn: u32,
    /// Who is to move or, once the race is over, who moved last.
    pub(crate) mover: Player,
    pub(crate) board: Board,
    /// One turtle for each seat, so its length is the number of players.
    pub(crate) identities: List<Turtle, MAX_PLAYERS>,
    /// Empty past the last seat.
    pub(crate) hands: [Hand; MAX_PLAYERS],
    pub(crate) piles: Piles,
    /// The mover's legal actions, worked out once for both choosing and checking. There are none
    /// exactly when the race is over.
    legal: Actions,
}

impl Game {
    /// Shuffles and deals a game in which seat 0 moves first.
    ///
    /// Whoever can guess the generator's state knows every secret. Between people, use one that
    /// the system seeds, such as `rand::rng()`.
    ///
    /// # Errors
    ///
    /// If there are not 2 to 5 players, or the [`Rules`] are out of range.
    #[inline]
    pub fn new<R: Rng + ?Sized>(
        rules: Rules,
        players: usize,
        rng: &mut R,
    ) -> Result<Self, SetupError> {
        setup::check_rules(&rules, players)?;

        let mut turtles = Turtle::ALL;
        chance::shuffle(&mut turtles, rng);
        let identities = List::prefix(turtles, players);

        let (hands, piles) = Piles::deal(&rules.deck, players, rng);
        let board = Board::new(rules.spaces);
        Ok(Self::assemble(rules, 0, Player(0), board, identities, hands, piles))
    }

    /// From parts that are known to be consistent.
    #[inline]
    pub(crate) fn assemble(
        rules: Rules,
        turn: u32,
        mover: Player,
        board: Board,
        identities: List<Turtle, MAX_PLAYERS>,
        hands: [Hand; MAX_PLAYERS],
        piles: Piles,
    ) -> Self {
        let legal = if board.is_finished() {
            Actions::NONE
        } else {
            Actions::legal(hands[mover.index()], &board)
        };
        Self { rules, turn, mover, board, identities, hands, piles, legal }
    }

    /// Plays one turn, and tells what happened. The generator is used only for a reshuffle.
    ///
    /// This cannot tell a retried request from a new move that happens to be legal. A networked
    /// client should send its view's `turn` along, for the host to compare with [`Game::turn`].
    ///
    /// # Errors
    ///
    /// If the action is not legal for that player now. The game and the generator are then
    /// untouched.
    #[inline(always)]
    pub fn apply<R: Rng + ?Sized>(
        &mut self,
        player: Player,
        action: Action,
        rng: &mut R,
    ) -> Result<Events, ActionError> {
        self.apply_with(player, action, |cards| chance::shuffle(cards, rng))
    }

    /// [`apply`](Self::apply), with `shuffle` to put the cards in order if the pile runs out.
    #[inline(always)]
    pub(crate) fn apply_with(
        &mut self,
        player: Player,
        action: Action,
        shuffle: impl FnOnce(&mut [Card]),
    ) -> Result<Events, ActionError> {
        self.check(player, action)?;

        let card = action.card();
        self.hands[player.index()].remove(card);
        self.turn = self.turn.saturating_add(1);

        let Action::Play { turtle, .. } = action else {
            let ending = self.draw_and_pass(card, shuffle);
            return Ok(Events { player, card, play: None, ending });
        };
        let moved = self.board.step(turtle, card.steps());
        self.board = moved.result();

        let ending =
            if moved.finishes() { self.finish(card) } else { self.draw_and_pass(card, shuffle) };
        Ok(Events { player, card, play: Some((turtle, moved)), ending })
    }

    /// Ends a turn: the card goes on the discards, its player draws, and the next seat is to move.
    #[inline(always)]
    fn draw_and_pass(&mut self, card: Card, shuffle: impl FnOnce(&mut [Card])) -> Ending {
        // Read before a reshuffle could be called, these stay in registers.
        let (player, board) = (self.mover, self.board);
        let (reshuffled, drawn) = self.piles.discard_and_draw(card, shuffle);
        self.hands[player.index()].add(drawn);

        let next = Player(if player.index() + 1 == self.players() { 0 } else { player.0 + 1 });
        self.mover = next;
        self.legal = Actions::legal(self.hands[next.index()], &board);
        Ending::Draw { reshuffled, drawn, next, turn: self.turn }
    }

    /// Ends the race: the card goes on the discards, and none is drawn.
    #[inline(always)]
    fn finish(&mut self, card: Card) -> Ending {
        self.piles.discard(card);
        self.legal = Actions::NONE;
        let (stack_winner, identities) = (self.rules.stack_winner, self.identities);
        Ending::Finish { board: self.board, stack_winner, identities }
    }

    #[inline(always)]
    fn check(&self, player: Player, action: Action) -> Result<(), ActionError> {
        match self.current_player() {
            None => Err(ActionError::GameOver),
            Some(mover) if mover != player => Err(match player.check(self.players()) {
                Ok(_) => ActionError::NotYourTurn,
                Err(_) => ActionError::NoSuchPlayer,
            }),
            Some(_) if self.legal.contains(action) => Ok(()),
            Some(_) => Err(actions::refusal(self.hands[player.index()], action)),
        }
    }

    /// Who is to move, or `None` once the race is over.
    #[inline]
    #[must_use]
    pub const fn current_player(&self) -> Option<Player> {
        if self.legal.is_empty() { None } else { Some(self.mover) }
    }

    /// What the current player may do: never nothing, until the race is over. This gives away
    /// their hand, so it is for their eyes only.
    #[inline]
    #[must_use]
    pub const fn legal_actions(&self) -> Actions {
        self.legal
    }

    /// Who won, once the race is over.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.board.is_finished())
            .then(|| Outcome::new(&self.board, self.rules.stack_winner, self.identities))
    }

    /// The rules that this game is played under.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of seats.
    #[inline]
    #[must_use]
    pub const fn players(&self) -> usize {
        self.identities.len()
    }

    /// How many turns have been played. The count stops at `u32::MAX`.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> u32 {
        self.turn
    }

    /// Where the turtles stand.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }
}

/// How many cards each of that many seats holds. No card is drawn after the move that ends the race.
#[inline]
pub(crate) fn hand_sizes(board: &Board, mover: Player, players: usize) -> &'static [usize] {
    const FULL: &[usize] = &[5; MAX_PLAYERS];
    // A window onto this puts the short hand at any seat.
    const ONE_SHORT: &[usize] = &[5, 5, 5, 5, 4, 5, 5, 5, 5];
    let sizes =
        if board.is_finished() { &ONE_SHORT[MAX_PLAYERS - 1 - mover.index()..] } else { FULL };
    &sizes[..players]
}
