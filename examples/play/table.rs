//! The course of a game: whose turn it is, what each person is shown, and what they may type.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use turtle_race::{
    Action, Observation, Player, Record, Viewer,
    bot::{Bot, Search},
};

use crate::{
    common::{
        files,
        language::{Language, to_english},
        setup::{Luck, MAX_TURNS, Occupant, flag_value},
        track::Look,
    },
    console::{ask, means_quit, say, wipe},
    messages,
};

pub struct Table {
    record: Record,
    seats: Vec<Occupant>,
    humans: Vec<Player>,
    luck: Luck,
    language: Language,
    save: Option<PathBuf>,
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
        save: Option<PathBuf>,
    ) -> Self {
        let humans = (0..).map(Player).zip(&seats).filter(|(_, who)| **who == Occupant::Human);
        let humans = humans.map(|(player, _)| player).collect();
        Self { record, seats, humans, luck, language, save }
    }

    pub fn run(mut self) -> Result<()> {
        if self.record.turns().is_empty() {
            self.save()?;
        }
        self.welcome()?;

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
                Choice::Quit => return self.farewell(),
            }
        }

        if self.shares_screen() {
            wipe()?;
            self.tell_last(self.seats.len(), Viewer::Spectator)?;
        }
        let (view, look) = self.view(self.onlooker())?;
        Ok(say(format!("\n{}\n\n{}", look.table(&view), look.result(&view).unwrap_or_default()))?)
    }

    fn welcome(&self) -> Result<()> {
        say(messages::welcome(self.record.game().rules(), self.language))?;
        let seats = self.seats.iter().enumerate().map(|(seat, who)| format!("{seat} {who}"));
        let label = self.language.pick("Seats", "Gracze");
        say(format!("{label}: {}", seats.collect::<Vec<_>>().join(", ")))?;
        if !self.record.turns().is_empty() {
            say(self.language.pick("\nResuming the saved game.", "\nWznawiam zapisaną grę."))?;
            self.tell_last(self.seats.len(), self.onlooker())?;
        }
        Ok(())
    }

    fn farewell(&self) -> Result<()> {
        if self.shares_screen() {
            wipe()?;
        }
        let Some(path) = &self.save else { return Ok(say(self.language.pick("Bye!", "Pa!"))?) };
        let advice = self.language.pick("Saved. To go on, use", "Zapisano. Aby wrócić, użyj");
        Ok(say(format!("{advice}\n  --save {path:?} --seats {}", flag_value(&self.seats)))?)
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

    fn save(&self) -> Result<()> {
        self.save.as_ref().map_or(Ok(()), |path| files::save(path, &self.record))
    }

    /// A bot gets its seat's view and events, and never the record.
    fn consult(&self, bot: &mut dyn Bot, player: Player) -> Result<Action> {
        let view = self.record.game().observe(player)?;
        let history: Vec<_> = self.record.events().flat_map(|e| e.seen_by(player)).collect();
        let mut rng = self.luck.bots(view.turn().into());
        bot.choose(&view, &history, &mut rng).context("the bot found no move")
    }

    fn ask_human(&self, player: Player) -> Result<Choice> {
        let seat = self.language.seat(player);
        if self.shares_screen() {
            if self.record.turns().iter().any(|turn| self.humans.contains(&turn.player)) {
                wipe()?;
            }
            let prompt = self.language.pick(
                format!("Pass the keyboard. {seat}, press Enter when only you can see:"),
                format!("Przekaż klawiaturę. {seat}: naciśnij Enter, gdy nikt nie patrzy:"),
            );
            if ask(&prompt)?.is_none_or(|line| means_quit(&line)) {
                return Ok(Choice::Quit);
            }
            self.tell_last(self.seats.len(), player.into())?;
        }

        let (view, look) = self.view(player.into())?;
        say(format!("\n{}\n", look.table(&view)))?;
        for (number, action) in (1..).zip(view.legal_actions()) {
            say(format!("{number:>3}. {}", look.action(action, view.board())))?;
        }
        loop {
            let Some(line) = ask(&format!("{seat}>"))? else { return Ok(Choice::Quit) };
            let (line, language) = (to_english(&line), self.language);
            let reply = match line.to_lowercase().as_str() {
                "" => continue,
                _ if means_quit(&line) => return Ok(Choice::Quit),
                "help" | "h" | "?" => messages::help(view.rules(), language),
                "hint" => {
                    let action = self.consult(&mut Search::default(), player)?;
                    format!(
                        "{}: {}",
                        language.pick("Try", "Spróbuj"),
                        look.action(action, view.board())
                    )
                }
                "undo" => match self.why_not_undo(player) {
                    Some(reason) => reason.to_owned(),
                    None => return Ok(Choice::Undo),
                },
                _ => match read_move(&line, &view, language) {
                    Ok(action) => return Ok(Choice::Play(action)),
                    Err(reason) => reason,
                },
            };
            say(reply)?;
        }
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
        let (view, look) = self.view(viewer)?;
        let skipped = self.record.turns().len().saturating_sub(turns);
        let recent: Vec<_> = self.record.events().skip(skipped).collect();
        let (mut board, mut lines) = (*view.board(), Vec::new());
        for events in recent.iter().rev() {
            board = events.iter().try_fold(board, |b, event| b.before(&event)).unwrap_or(board);
            lines.push(look.turn(&board, events.seen_by(viewer)));
        }
        Ok(lines.iter().rev().try_for_each(say)?)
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

/// A legal action, by its number in the list or by its name; or else the reason why not.
fn read_move(line: &str, view: &Observation, language: Language) -> Result<Action, String> {
    let (legal, digits) = (view.legal_actions(), line.trim_end_matches('.'));
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let chosen = (1..).zip(legal).find(|(number, _)| digits.parse() == Ok(*number));
        let advice = language.pick("Choose a number from 1 to", "Wybierz numer od 1 do");
        return chosen.map(|(_, action)| action).ok_or(format!("{advice} {}.", legal.len()));
    }
    let action = line.parse().map_err(|error| messages::mistyped(&error, language))?;
    view.check(action).map_err(|error| messages::illegal(error, language))?;
    Ok(action)
}
