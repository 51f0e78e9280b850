//! The course of a game: whose turn it is, and what each person is shown.

use anyhow::{Context, Result, ensure};
use turtle_race::{Action, Observation, Player, Record, Viewer, bot::Bot};

use super::{
    dialogue::{Choice, Dialogue, Reply},
    messages,
    page::Page,
    shared_screen::SharedScreen,
};
use crate::{
    console::{Command, Keyboard, say},
    language::Language,
    luck::Luck,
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

        if self.shares_screen() {
            // The screen is given back before anything else is printed, an error too.
            self.play_on(Some(SharedScreen::open(self.language)?))?;
        } else {
            say(self.welcome())?;
            if self.record.game().turn() > 0 {
                self.tell_last(self.seats.len(), self.onlooker())?;
            }
            self.play_on(None)?;
        }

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
    fn play_on(&mut self, shared: Option<SharedScreen>) -> Result<()> {
        let limit = self.record.turns().len() + MAX_TURNS as usize;
        let mut welcome = self.welcome();
        while let Some(player) = self.record.game().current_player() {
            let is_attended = !self.humans.is_empty();
            ensure!(
                is_attended || self.record.turns().len() < limit,
                "no turtle finished in {MAX_TURNS} turns"
            );
            let choice = match (self.seats[player.index()].bot(), &shared) {
                (Some(mut bot), _) => {
                    if let Some(screen) = &shared {
                        screen.show_public(self.public_page("", player)?)?;
                    }
                    Choice::Play(self.consult(&mut *bot, player)?)
                }
                (None, None) => self.ask_alone(player)?,
                (None, Some(screen)) => {
                    screen.show_public(self.public_page(&welcome, player)?)?;
                    welcome.clear();
                    self.ask_in_company(player, screen)?
                }
            };
            match choice {
                Choice::Play(action) => self.play(player, action)?,
                Choice::Undo => self.undo(player)?,
                Choice::Quit => break,
            }
        }
        Ok(())
    }

    fn welcome(&self) -> String {
        let language = self.language;
        let seats = self.seats.iter().enumerate().map(|(seat, who)| format!("{seat} {who}"));
        let mut text = format!(
            "{}\n{}: {}",
            messages::welcome(self.record.game().rules(), language),
            language.pick("Seats", "Gracze"),
            language.name(seats.collect::<Vec<_>>().join(", ")),
        );
        if self.record.game().turn() > 0 {
            text += language.pick("\n\nResuming the saved game.", "\n\nWznawiam zapisaną grę.");
        }
        text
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

    fn ask_alone(&mut self, player: Player) -> Result<Choice> {
        let mut dialogue = self.dialogue(player)?;
        let table = dialogue.look.position(&dialogue.view);
        say(&table)?;
        while let Some(line) = self.keyboard.ask(&self.prompt(player))? {
            match dialogue.reply(&line) {
                Reply::Chosen(choice) => return Ok(choice),
                Reply::Answer(text) => say(text)?,
                Reply::ShowTable => say(&table)?,
            }
        }
        Ok(Choice::Quit)
    }

    fn ask_in_company(&mut self, player: Player, screen: &SharedScreen) -> Result<Choice> {
        let mut dialogue = self.dialogue(player)?;
        while let Some(line) = screen.read(&mut self.keyboard)? {
            if screen.is_private() {
                match dialogue.reply(&line) {
                    Reply::Chosen(choice) => return Ok(choice),
                    Reply::Answer(text) => screen.answer(text)?,
                    Reply::ShowTable => screen.turn_page()?,
                }
            } else if line.eq_ignore_ascii_case("ok") {
                // It takes a word, which no double press, held key or repeated move can give.
                screen.show_private(self.private_page(player)?)?;
            } else if Command::read(&line) == Some(Command::Help) {
                screen.answer(messages::help(dialogue.view.rules(), self.language))?;
            } else if line.is_empty() {
                screen.turn_page()?;
            } else {
                screen.answer(messages::at_hand_over(self.language).to_owned())?;
            }
        }
        Ok(Choice::Quit)
    }

    fn dialogue(&self, player: Player) -> Result<Dialogue> {
        let (view, look) = self.view(player.into())?;
        Ok(Dialogue {
            history: self.record.history(player, view.turn()),
            view,
            look,
            luck: self.luck,
            random_seats: seats_of(Occupant::Random, &self.seats),
            why_not_undo: self.why_not_undo(player),
            begun: None,
        })
    }

    /// The race as a spectator sees it, and who is next.
    fn public_page(&self, welcome: &str, next: Player) -> Result<Page> {
        let (view, look) = self.view(Viewer::Spectator)?;
        let round = self.last_turns(self.seats.len(), Viewer::Spectator)?;
        let table = look.table(&view);
        let layouts = vec![paragraphs(&[welcome, &round, &table]), paragraphs(&[&round, &table])];
        let prompt = messages::who_is_next(next, self.humans.contains(&next), self.language);
        Ok(Page::new(layouts, prompt, self.language))
    }

    /// The last round gives way first, since the public page has shown it.
    fn private_page(&self, player: Player) -> Result<Page> {
        let (view, look) = self.view(player.into())?;
        let round = self.last_turns(self.seats.len(), player.into())?;
        let table = look.table(&view);
        let usual = format!("{table}\n{}", look.choices(&view));
        let close = format!("{table}\n{}", look.close_choices(&view));
        let layouts = vec![paragraphs(&[&round, &usual]), usual, close];
        Ok(Page::new(layouts, self.prompt(player), self.language))
    }

    fn prompt(&self, player: Player) -> String {
        format!("{}>", self.language.seat(player))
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

    fn tell_last(&self, turns: usize, viewer: Viewer) -> Result<()> {
        let text = self.last_turns(turns, viewer)?;
        Ok(text.lines().try_for_each(say)?)
    }

    /// Up to that many of the latest turns.
    fn last_turns(&self, turns: usize, viewer: Viewer) -> Result<String> {
        let (_, look) = self.view(viewer)?;
        let latest = self.record.events().skip(self.record.turns().len().saturating_sub(turns));
        let told = latest.map(|events| look.turn(&Vec::from_iter(events.seen_by(viewer))));
        Ok(Vec::from_iter(told).join("\n"))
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

/// Those that are not empty, with a blank line between them.
fn paragraphs(texts: &[&str]) -> String {
    Vec::from_iter(texts.iter().copied().filter(|text| !text.is_empty())).join("\n\n")
}

fn seats_of(occupant: Occupant, seats: &[Occupant]) -> Vec<Player> {
    let players = (0..).map(Player).take(seats.len());
    players.filter(|player| seats[player.index()] == occupant).collect()
}
