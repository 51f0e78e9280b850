//! Telling what happened, from nothing but what a viewer is given.

use turtle_race::{Action, Card, Event, Observation, Player, StackWinner, rng_from_fn};

use crate::{
    language::Language,
    track::{Look, paint},
};

impl Look {
    pub fn of(view: &Observation, language: Language) -> Self {
        Self { language, own: view.own_turtle() }
    }

    pub fn cards(self, cards: &[Card]) -> String {
        let show = |&card: &Card| {
            let name = self.language.name(card);
            card.turtle().map_or(name.clone(), |turtle| paint(turtle, &name))
        };
        cards.iter().map(show).collect::<Vec<_>>().join("  ")
    }

    /// One of the viewer's legal actions, and what it would do.
    pub fn action(self, action: Action, view: &Observation) -> String {
        // Any game that fits the view moves the turtles alike, so this needs no real chance.
        let rng = &mut rng_from_fn(|| u64::MAX);
        let events = view.current_player().map(|me| view.sample(rng).apply(me, action, rng));
        self.effect(action, &Vec::from_iter(events.into_iter().flatten().flatten()))
    }

    /// An action and the move among its events: `any+ blue   (B)(G) 2 -> 3, onto (R)`.
    fn effect(self, action: Action, events: &[Event]) -> String {
        let language = self.language;
        let name = language.name(action);
        let [_, Event::TurtlesMoved { turtles, from, to, onto }, next, ..] = *events else {
            return name;
        };
        let landing = match (next, onto) {
            (Event::RaceFinished { .. }, _) => language.pick(", the finish!", ", meta!").to_owned(),
            (_, Some(top)) => language.pick(", onto ", ", na ").to_owned() + &self.tokens(&[top]),
            _ => String::new(),
        };
        let name = paint(turtles[0], &format!("{name:<0$}", language.action_width()));
        format!("{name}  {} {from} -> {to}{landing}", self.tokens(&turtles))
    }

    /// The viewer's legal actions, numbered from 1.
    pub fn choices(self, view: &Observation) -> String {
        let line = |(number, action)| format!("\n{number:>3}. {}", self.action(action, view));
        (1..).zip(view.legal_actions()).map(line).collect()
    }

    /// As [`choices`](Self::choices), but only their names, and three to a line.
    pub fn close_choices(self, view: &Observation) -> String {
        let mut text = String::new();
        for (index, action) in view.legal_actions().iter().enumerate() {
            let name = format!("{:<1$}", self.language.name(action), self.language.action_width());
            let name = match action {
                Action::Play { turtle, .. } => paint(turtle, &name),
                Action::Discard { .. } => name,
            };
            let gap = if index % 3 == 0 { "\n" } else { " " };
            text += &format!("{gap}{:>3}. {name}", index + 1);
        }
        text
    }

    /// The events of one turn.
    pub fn turn(self, events: &[Event]) -> String {
        let language = self.language;
        let did =
            |player, action| format!("{}: {}", language.seat(player), self.effect(action, events));
        let line = |&event| match event {
            Event::CardPlayed { player, card, turtle } => {
                Some(did(player, Action::Play { card, turtle }))
            }
            Event::CardDiscarded { player, card } => Some(did(player, Action::Discard { card })),
            Event::Reshuffled { .. } => Some(language.pick(
                "  The discards are shuffled into a new draw pile.".to_owned(),
                "  Zagrane karty zostają przetasowane.".to_owned(),
            )),
            Event::CardDrawn { card: Some(card), .. } => Some(format!(
                "  {} {}",
                language.pick("You draw", "Dobierasz"),
                self.cards(&[card])
            )),
            _ => None,
        };
        events.iter().filter_map(line).collect::<Vec<_>>().join("\n")
    }

    /// The track, and the turtles and cards that the viewer knows.
    pub fn table(self, view: &Observation) -> String {
        let mut text = self.track(view.board()) + "\n";
        for (player, identity) in (0..).map(Player).zip(view.identities()) {
            let Some(turtle) = *identity else { continue };
            let owner = match view.viewer() == player.into() {
                true => self.language.pick("Your turtle", "Twój żółw").to_owned(),
                false => self.language.seat(player),
            };
            text += &format!("\n{owner}: {}", self.turtle(turtle));
        }
        if !view.hand().is_empty() && view.outcome().is_none() {
            let label = self.language.pick("Your hand", "Twoje karty");
            text += &format!("\n{label}: {}", self.cards(view.hand()));
        }
        text.trim_end().to_owned()
    }

    /// The table, and under it the viewer's choices or the result, if there are any.
    pub fn position(self, view: &Observation) -> String {
        let below =
            self.result(view).map_or_else(|| self.choices(view), |text| format!("\n{text}"));
        format!("\n{}\n{below}", self.table(view))
    }

    /// Who won and why, once the race is over.
    pub fn result(self, view: &Observation) -> Option<String> {
        let outcome = view.outcome()?;
        let language = self.language;
        let first = outcome.ranking()[0];
        let finisher = self.turtle(first);
        let arrival = match view.board().stack(view.board().space_of(first)).len() {
            1 => format!("{finisher} {}", language.pick("reaches the finish.", "dociera do mety.")),
            _ => format!("{}: {finisher}.", stack_rule(view.rules().stack_winner, language)),
        };

        let [winner] = Vec::from_iter(outcome.winners())[..] else {
            let shared = language.pick(
                "Nobody owns it, and every player's turtle is on the start: all share the win.",
                "Jest niczyj, a żółwie graczy stoją na starcie: wygrywają wszyscy.",
            );
            return Some(format!("{arrival}\n{shared}"));
        };
        let mut lines = vec![arrival];
        if outcome.owner(first).is_none() {
            let unowned = language.pick(
                "Nobody owns it, so the player whose turtle ranks best wins.",
                "Jest niczyj, więc wygrywa gracz, którego żółw zajął najlepsze miejsce.",
            );
            lines.push(unowned.to_owned());
        }
        let seat = language.seat(winner);
        let turtle = self.turtle(outcome.identity(winner)?);
        let you = if view.viewer() == winner.into() {
            language.pick(" That is you!", " To ty!")
        } else {
            ""
        };
        lines.push(language.pick(
            format!("{seat} wins with {turtle}.{you}"),
            format!("Wygrywa {}: {turtle}.{you}", seat.to_lowercase()),
        ));
        Some(lines.join("\n"))
    }
}

pub fn stack_rule(winner: StackWinner, language: Language) -> &'static str {
    match winner {
        StackWinner::Top => language.pick(
            "When a stack finishes, its top turtle comes first",
            "Gdy na metę wchodzi stos, pierwszy jest żółw z wierzchu",
        ),
        StackWinner::Bottom => language.pick(
            "When a stack finishes, its bottom turtle comes first",
            "Gdy na metę wchodzi stos, pierwszy jest żółw ze spodu",
        ),
    }
}
