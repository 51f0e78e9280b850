//! The view at the deal, for a table that no [`Game`](crate::Game) runs.

use super::{Observation, ViewError, fill_identities};
use crate::{
    pieces::{Card, List, Player, Rules, Turtle, Viewer, limits::HAND_SIZE},
    table::{Actions, Board},
};

impl Observation {
    /// The view at the deal, from what the viewer was dealt.
    ///
    /// `identities` has an entry for each seat, as this viewer knows it: their own turtle, or
    /// everyone's under [`Rules::open_identities`]. `hand` is in any order, and empty for a
    /// spectator.
    ///
    /// ```
    /// use turtle_race::{Card, Observation, Player, Rules, Turtle};
    ///
    /// let hand = [Card::AnyForward; 5];
    /// let view = Observation::opening(Rules::default(), Player(1), &[None, Some(Turtle::Red)], &hand)?;
    /// assert_eq!((view.current_player(), view.draw_pile_size()), (Some(Player(0)), 42));
    /// # Ok::<(), turtle_race::ViewError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no deal under these rules gives that viewer these identities and this hand.
    pub fn opening(
        rules: Rules,
        viewer: impl Into<Viewer>,
        identities: &[Option<Turtle>],
        hand: &[Card],
    ) -> Result<Self, ViewError> {
        let (viewer, players) = (viewer.into(), identities.len());
        rules.check(players).map_err(ViewError::Setup)?;
        let seat = viewer.player().map(|player| player.check(players));
        let seat = seat.transpose().map_err(ViewError::NoSuchPlayer)?;
        check_hand(&rules, hand, seat.map_or(0, |_| HAND_SIZE))?;
        if let Some(turtle) = Turtle::first_repeated(identities.iter().flatten().copied()) {
            return Err(ViewError::SharedIdentity(turtle));
        }

        // The rest of the view, and who may know what, is for a game that fits this much to say.
        let given = Self {
            rules,
            viewer,
            turn: 0,
            mover: Player(0),
            board: Board::new(rules.spaces),
            identities: List::copied(identities),
            hand: List::copied(hand),
            draw_pile_size: (rules.deck.cards().count() - players * HAND_SIZE) as u8,
            discards: List::copied(&[]),
            legal_actions: Actions::NONE,
        };
        let turtles = fill_identities(identities, Turtle::ALL).collect();
        let view = given.lay_out(turtles, &given.unseen()).view(viewer);
        for (player, pair) in (0..).map(Player).zip(identities.iter().zip(view.identities())) {
            match pair {
                (None, Some(_)) => return Err(ViewError::MissingIdentity(player)),
                (Some(_), None) => return Err(ViewError::SecretIdentity(player)),
                _ => {}
            }
        }
        Ok(view)
    }
}

fn check_hand(rules: &Rules, hand: &[Card], expected: usize) -> Result<(), ViewError> {
    if hand.len() != expected {
        return Err(ViewError::HandSize { found: hand.len(), expected });
    }
    for &card in hand {
        let copies = rules.deck.copies(card);
        if hand.iter().filter(|&&other| other == card).count() > copies {
            return Err(ViewError::AllSeen { card, copies });
        }
    }
    Ok(())
}
