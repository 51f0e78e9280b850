//! The rules written as plainly as possible, with a list for each stack. The engine is checked
//! against this.

use turtle_race::{Action, Board, Card, StackWinner, Turtle};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Track(pub Vec<Vec<Turtle>>);

#[derive(Debug, PartialEq)]
pub struct Moved {
    pub turtles: Vec<Turtle>,
    pub from: u8,
    pub to: u8,
    pub onto: Option<Turtle>,
}

impl Track {
    pub fn new(spaces: u8) -> Self {
        let mut stacks = vec![vec![]; spaces.into()];
        stacks[0] = Turtle::ALL.to_vec();
        Self(stacks)
    }

    pub fn of(board: &Board) -> Self {
        Self(board.stacks().map(Vec::from_iter).collect())
    }

    pub fn is_finished(&self) -> bool {
        !self.0[self.0.len() - 1].is_empty()
    }

    pub fn space_of(&self, turtle: Turtle) -> usize {
        self.0.iter().position(|stack| stack.contains(&turtle)).unwrap()
    }

    /// How far the card moves that turtle, if it can.
    pub fn steps(&self, card: Card, turtle: Turtle) -> Option<isize> {
        let space = self.space_of(turtle);
        let is_last = self.0[..space].iter().all(Vec::is_empty);
        match card {
            _ if self.is_finished() => None,
            Card::Forward(own) if own == turtle => Some(1),
            Card::ForwardTwo(own) if own == turtle => Some(2),
            Card::Back(own) if own == turtle && space > 0 => Some(-1),
            Card::AnyForward => Some(1),
            Card::AnyBack if space > 0 => Some(-1),
            Card::LastForward if is_last => Some(1),
            Card::LastForwardTwo if is_last => Some(2),
            _ => None,
        }
    }

    pub fn step(&mut self, turtle: Turtle, steps: isize) -> Moved {
        let from = self.space_of(turtle);
        let to = from.checked_add_signed(steps).unwrap().min(self.0.len() - 1);
        let height = self.0[from].iter().position(|&other| other == turtle).unwrap();
        let turtles =
            if from == 0 { vec![self.0[0].remove(height)] } else { self.0[from].split_off(height) };
        let onto = if to == 0 { None } else { self.0[to].last().copied() };
        self.0[to].extend(&turtles);
        self.0[0].sort();
        Moved { turtles, from: from as u8, to: to as u8, onto }
    }

    pub fn legal_actions(&self, hand: &[Card]) -> Vec<Action> {
        let mut actions = Vec::new();
        for &card in hand {
            let turtles = Turtle::ALL.into_iter().filter(|&t| self.steps(card, t).is_some());
            actions.extend(turtles.map(|turtle| Action::Play { card, turtle }));
        }
        if actions.is_empty() && !self.is_finished() {
            actions.extend(hand.iter().map(|&card| Action::Discard { card }));
        }
        actions.sort();
        actions.dedup();
        actions
    }

    pub fn ranking(&self, winner: StackWinner) -> Vec<Turtle> {
        let mut ranking = Vec::new();
        for stack in self.0[1..].iter().rev() {
            match winner {
                StackWinner::Top => ranking.extend(stack.iter().rev()),
                StackWinner::Bottom => ranking.extend(stack),
            }
        }
        ranking.extend(&self.0[0]);
        ranking
    }

    /// Each turtle's place, in colour order. All on the start have that of the first of them.
    pub fn places(&self, winner: StackWinner) -> [usize; 5] {
        let ranking = self.ranking(winner);
        Turtle::ALL.map(|turtle| {
            let counted = if self.0[0].contains(&turtle) { self.0[0][0] } else { turtle };
            1 + ranking.iter().position(|&other| other == counted).unwrap()
        })
    }

    pub fn winners(&self, winner: StackWinner, identities: &[Turtle]) -> Vec<usize> {
        let best = self.ranking(winner).into_iter().find(|t| identities.contains(t)).unwrap();
        let wins = |&seat: &usize| identities[seat] == best || self.space_of(best) == 0;
        (0..identities.len()).filter(wins).collect()
    }
}
