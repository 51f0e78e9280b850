//! The deal and the turn.

use rand_core::Rng;

use crate::{
    action::{Action, ActionError},
    actions::{self, Actions},
    board::Board,
    card::CardCode,
    chance,
    events::{Ending, Events},
    hand::Hand,
    list::List,
    outcome::Outcome,
    pile::Piles,
    player::{MAX_PLAYERS, Player},
    rules::Rules,
    setup::{self, HAND_SIZE, SetupError},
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
        let identities = turtles.into_iter().take(players).collect();

        let mut piles = Piles::from_deck(&rules.deck);
        chance::shuffle(piles.draw_pile_mut(), rng);
        let mut hands = [Hand::default(); MAX_PLAYERS];
        hands[..players].fill_with(|| piles.deal(HAND_SIZE));

        let board = Board::new(rules.spaces);
        Ok(Self { rules, turn: 0, mover: Player(0), board, identities, hands, piles })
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
        shuffle: impl FnOnce(&mut [CardCode]),
    ) -> Result<Events, ActionError> {
        self.check(player, action)?;

        let (board, played) = (self.board, action.card().code());
        self.hands[player.index()].remove(played);
        if let Action::Play { card, turtle } = action {
            self.board = board.carry(turtle, board.destination(turtle, card.steps()));
        }
        self.turn = self.turn.saturating_add(1);

        if let Some(outcome) = self.outcome() {
            self.piles.discard(played);
            return Ok(Events { player, action, board, ending: Ending::Finish(outcome) });
        }

        let (reshuffled, drawn) = self.piles.discard_and_draw(played, shuffle);
        self.hands[player.index()].add(drawn);
        self.mover = Player(if player.index() + 1 == self.players() { 0 } else { player.0 + 1 });

        let ending = Ending::Draw { reshuffled, drawn, next: self.mover, turn: self.turn };
        Ok(Events { player, action, board, ending })
    }

    #[inline(always)]
    fn check(&self, player: Player, action: Action) -> Result<(), ActionError> {
        match self.current_player() {
            None => Err(ActionError::GameOver),
            Some(mover) if mover != player => Err(match player.check(self.players()) {
                Ok(_) => ActionError::NotYourTurn,
                Err(_) => ActionError::NoSuchPlayer,
            }),
            Some(_) if self.legal_actions().contains(action) => Ok(()),
            Some(_) => Err(actions::refusal(self.hands[player.index()], action)),
        }
    }

    /// Who is to move, or `None` once the race is over.
    #[inline]
    #[must_use]
    pub const fn current_player(&self) -> Option<Player> {
        if self.board.is_finished() { None } else { Some(self.mover) }
    }

    /// What the current player may do: never nothing, until the race is over. This gives away
    /// their hand, so it is for their eyes only.
    #[inline(always)]
    #[must_use]
    pub fn legal_actions(&self) -> Actions {
        match self.current_player() {
            Some(player) => Actions::legal(self.hands[player.index()], &self.board),
            None => Actions::default(),
        }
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

/// How many cards a player holds. No card is drawn after the move that ends the race.
#[inline]
pub(crate) fn hand_size(board: &Board, mover: Player, player: Player) -> usize {
    HAND_SIZE - usize::from(board.is_finished() && player == mover)
}
