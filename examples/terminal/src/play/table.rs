//! The course of a game: whose turn it is, what each person is shown, and what they may type.

use anyhow::{Context, Result, ensure};
use turtle_race::{Action, Observation, Player, Record, Viewer, bot::Bot};

use super::{
    messages,
    privacy::{confide, was_wiped_by_signal, wipe, wipe_on_signals},
};
use crate::{
    advice,
    console::{Command, Keyboard, say},
    language::Language,
    luck::Luck,
    moves::{illegal, pointing_to_help, read_move},
    save_file::SaveFile,
    setup::{MAX_TURNS, Occupant, flag_value},
    track::Look,
};

pub struct Table {
    record: Record,
    seats: Vec<Occupant>,
    humans: Vec<Player>,
    luck: Luck,
    language: Language,
    save: Option<SaveFile>,
    keyboard: Keyboard,
}

enum Choice {
    Play(Action),
    Undo,
    Quit,
}

impl Table {
    pub fn new(
        record: Record,
        seats: Vec<Occupant>,
        luck: Luck,
        language: Language,
        save: Option<SaveFile>,
        keyboard: Keyboard,
    ) -> Self {
        let humans = seats_of(Occupant::Human, &seats);
        Self { record, seats, humans, luck, language, save, keyboard }
    }

    pub fn run(mut self) -> Result<()> {
        if let Some(save) = self.save.as_ref().filter(|_| self.record.game().outcome().is_none()) {
            save.prepare()?;
        }
        if self.save.as_ref().is_some_and(|save| !save.exists()) {
            self.save()?;
        }
        self.welcome()?;

        if self.shares_screen() {
            wipe_on_signals(self.language.pick(
                "Type ok when only the player whose turn it is can see.",
                "Wpisz „ok”, gdy patrzy tylko gracz, który ma ruch.",
            ))?;
        }
        let played = self.play_on();
        // Also after an error.
        if self.shares_screen() {
            wipe()?;
        }
        played?;

        if self.record.game().outcome().is_none() {
            return self.farewell();
        }
        if self.shares_screen() {
            self.tell_last(self.seats.len(), Viewer::Spectator)?;
        }
        let (view, look) = self.view(self.onlooker())?;
        Ok(say(look.position(&view))?)
    }

    /// Plays until the race is over, or somebody quits.
    fn play_on(&mut self) -> Result<()> {
        let limit = self.record.turns().len() + MAX_TURNS as usize;
        while let Some(player) = self.record.game().current_player() {
            let is_attended = !self.humans.is_empty();
            ensure!(
                is_attended || self.record.turns().len() < limit,
                "no turtle finished in {MAX_TURNS} turns"
            );
            let choice = match self.seats[player.index()].bot() {
                Some(mut bot) => Choice::Play(self.consult(&mut *bot, player)?),
                None => self.ask_human(player)?,
            };
            match choice {
                Choice::Play(action) => self.play(player, action)?,
                Choice::Undo => self.undo(player)?,
                Choice::Quit => break,
            }
        }
        Ok(())
    }

    fn welcome(&self) -> Result<()> {
        say(messages::welcome(self.record.game().rules(), self.language))?;
        let seats = self.seats.iter().enumerate().map(|(seat, who)| format!("{seat} {who}"));
        let label = self.language.pick("Seats", "Gracze");
        say(format!("{label}: {}", self.language.name(seats.collect::<Vec<_>>().join(", "))))?;
        if self.record.game().turn() > 0 {
            say(self.language.pick("\nResuming the saved game.", "\nWznawiam zapisaną grę."))?;
            self.tell_last(self.seats.len(), self.onlooker())?;
        }
        Ok(())
    }

    fn farewell(&self) -> Result<()> {
        let Some(save) = &self.save else { return Ok(say(self.language.pick("Bye!", "Pa!"))?) };
        let flag = format!("--seats {}", flag_value(&self.seats));
        Ok(say(save.farewell(Some(flag), self.language))?)
    }

    fn play(&mut self, player: Player, action: Action) -> Result<()> {
        // A generator for each turn makes a seeded game the same whether or not it was resumed.
        let mut rng = self.luck.table(self.record.game().turn().into());
        self.record.apply(player, action, &mut rng)?;
        self.save()?;
        if self.shares_screen() { Ok(()) } else { self.tell_last(1, self.onlooker()) }
    }

    /// Takes back this player's last move, and the replies to it.
    fn undo(&mut self, player: Player) -> Result<()> {
        while self.record.undo().is_some_and(|turn| turn.player != player) {}
        self.save()?;
        Ok(say(self.language.pick("Your last move is taken back.", "Cofnięto twój ostatni ruch."))?)
    }

    fn save(&mut self) -> Result<()> {
        let Some(save) = &mut self.save else { return Ok(()) };
        save.write(serde_json::to_string(&self.record)? + "\n")
    }

    /// A bot gets its seat's view and events, and never the record.
    fn consult(&self, bot: &mut dyn Bot, player: Player) -> Result<Action> {
        let view = self.record.game().observe(player)?;
        let history = self.record.history(player, view.turn());
        let mut rng = self.luck.bots(view.turn().into());
        bot.choose(&view, &history, &mut rng).context("the bot found no move")
    }

    fn ask_human(&mut self, player: Player) -> Result<Choice> {
        let seat = self.language.seat(player);
        if self.shares_screen() {
            if self.record.turns().iter().any(|turn| self.humans.contains(&turn.player)) {
                wipe()?;
            }
            if !self.hand_over(player)? {
                return Ok(Choice::Quit);
            }
            self.tell_last(self.seats.len(), player.into())?;
        }

        let (view, look) = self.view(player.into())?;
        let history = self.record.history(player, view.turn());
        let language = self.language;
        let random_seats = seats_of(Occupant::Random, &self.seats);
        confide(look.position(&view))?;
        let mut begun = None;
        loop {
            let Some(line) = self.keyboard.ask(&format!("{seat}>"))? else {
                return Ok(Choice::Quit);
            };
            if was_wiped_by_signal() {
                if !is_ok(&line) && !self.hand_over(player)? {
                    return Ok(Choice::Quit);
                }
                confide(look.position(&view))?;
                continue;
            }
            let rng = || self.luck.bots(view.turn().into());
            let reply = match Command::read(&line) {
                Some(Command::Help) => messages::help(view.rules(), language),
                Some(Command::Hint) => advice::hint(look, &view, &history, &mut rng()),
                Some(Command::Who) => advice::who(look, &view, &history, &random_seats, &mut rng()),
                Some(Command::Undo) => match self.why_not_undo(player) {
                    Some(reason) => reason.to_owned(),
                    None => return Ok(Choice::Undo),
                },
                // The screen may have scrolled on.
                _ if line.is_empty() => look.position(&view),
                _ => match read_move(&line, &mut begun, &view, language) {
                    Ok(action) => match view.check(action) {
                        Ok(()) => return Ok(Choice::Play(action)),
                        Err(error) => illegal(error, language),
                    },
                    Err(reason) => pointing_to_help(reason, &line, language),
                },
            };
            confide(reply)?;
        }
    }

    /// Waits until this player says that nobody else can see. `false` if they quit instead.
    fn hand_over(&mut self, player: Player) -> Result<bool> {
        let seat = self.language.seat(player);
        let prompt = self.language.pick(
            format!("Pass the keyboard. {seat}, type ok when only you can see:"),
            format!("Przekaż klawiaturę. {seat}: wpisz „ok”, gdy nikt nie patrzy:"),
        );
        while let Some(line) = self.keyboard.ask(&prompt)? {
            if is_ok(&line) {
                // This answers for a wipe during the question too.
                was_wiped_by_signal();
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn why_not_undo(&self, player: Player) -> Option<&'static str> {
        if self.shares_screen() {
            Some(self.language.pick(
                "No undo between people: you have seen the card that you drew.",
                "W grze z ludźmi nie ma cofania: znasz już dobraną kartę.",
            ))
        } else if self.record.turns().iter().all(|turn| turn.player != player) {
            Some(self.language.pick("You have no move to take back.", "Nie masz czego cofnąć."))
        } else {
            None
        }
    }

    /// Tells up to that many of the latest turns.
    fn tell_last(&self, turns: usize, viewer: Viewer) -> Result<()> {
        let (_, look) = self.view(viewer)?;
        for events in self.record.events().skip(self.record.turns().len().saturating_sub(turns)) {
            say(look.turn(&Vec::from_iter(events.seen_by(viewer))))?;
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Result<(Observation, Look)> {
        let view = self.record.game().observe(viewer)?;
        let look = Look::of(&view, self.language);
        Ok((view, look))
    }

    fn shares_screen(&self) -> bool {
        self.humans.len() > 1
    }

    /// Whose eyes are on the screen between turns.
    fn onlooker(&self) -> Viewer {
        if let [human] = self.humans[..] { human.into() } else { Viewer::Spectator }
    }
}

/// It takes a word, which no double press, held key or repeated move can give.
fn is_ok(line: &str) -> bool {
    line.eq_ignore_ascii_case("ok")
}

fn seats_of(occupant: Occupant, seats: &[Occupant]) -> Vec<Player> {
    let players = (0..).map(Player).take(seats.len());
    players.filter(|player| seats[player.index()] == occupant).collect()
}
