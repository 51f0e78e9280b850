//! A screen that several people share. It shows the public page, except from one person's `ok`
//! until their move or a signal.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{page::Page, signals, terminal};
use crate::{console::Keyboard, language::Language};

/// Where nothing can be erased, this many empty lines push a hand out of sight.
const BLANK_LINES: usize = 60;

/// The terminal is given back when this is dropped.
pub struct SharedScreen(Arc<Mutex<State>>);

struct State {
    can_draw: bool,
    is_open: bool,
    public: Page,
    private: Option<Page>,
    /// Whether a signal has come since the last line was typed. Anyone may be looking by now, so that
    /// line gets no answer.
    is_interrupted: bool,
}

impl SharedScreen {
    pub fn open(language: Language) -> anyhow::Result<Self> {
        let screen = Self(Arc::new(Mutex::new(State {
            can_draw: terminal::can_draw(),
            is_open: false,
            public: Page::new(vec![String::new()], String::new(), language),
            private: None,
            is_interrupted: false,
        })));
        let state = Arc::clone(&screen.0);
        signals::on_signals(move |stop| lock(&state).step_aside(stop))?;
        lock(&screen.0).open()?;
        Ok(screen)
    }

    pub fn show_public(&self, page: Page) -> io::Result<()> {
        let mut state = lock(&self.0);
        state.hide()?;
        state.public = page;
        state.draw()
    }

    pub fn show_private(&self, page: Page) -> io::Result<()> {
        self.reply(|state| state.private = Some(page))
    }

    pub fn is_private(&self) -> bool {
        lock(&self.0).private.is_some()
    }

    pub fn answer(&self, text: String) -> io::Result<()> {
        self.reply(|state| state.page().answer(text))
    }

    pub fn turn_page(&self) -> io::Result<()> {
        self.reply(|state| match state.can_draw {
            true => state.page().turn(terminal::size()),
            false => state.page().reset(),
        })
    }

    /// The next line. `None` if the user quits, or at the end of the input.
    pub fn read(&self, keyboard: &mut Keyboard) -> io::Result<Option<String>> {
        if !keyboard.has_unread_input() {
            signals::wait_for_input();
        }
        // A signal drops what the terminal holds, so a line that is there now came after the last one.
        lock(&self.0).is_interrupted = false;
        keyboard.read()
    }

    fn reply(&self, change: impl FnOnce(&mut State)) -> io::Result<()> {
        let mut state = lock(&self.0);
        if !state.is_interrupted {
            change(&mut state);
        }
        state.draw()
    }
}

impl Drop for SharedScreen {
    fn drop(&mut self) {
        _ = lock(&self.0).close();
    }
}

impl State {
    fn open(&mut self) -> io::Result<()> {
        self.is_open = true;
        if self.can_draw { terminal::enter() } else { Ok(()) }
    }

    fn close(&mut self) -> io::Result<()> {
        self.is_open = false;
        self.hide()?;
        if self.can_draw { terminal::leave() } else { Ok(()) }
    }

    /// Gives the terminal back while `stop` runs. The game waits for this state meanwhile.
    fn step_aside(&mut self, stop: &dyn Fn()) {
        if !self.is_open {
            return stop();
        }
        self.is_interrupted = true;
        _ = self.close();
        stop();
        self.public.reset();
        _ = self.open().and_then(|()| self.draw());
    }

    fn hide(&mut self) -> io::Result<()> {
        let was_private = self.private.take().is_some();
        if was_private && !self.can_draw { print(&"\n".repeat(BLANK_LINES)) } else { Ok(()) }
    }

    fn page(&mut self) -> &mut Page {
        self.private.as_mut().unwrap_or(&mut self.public)
    }

    fn draw(&mut self) -> io::Result<()> {
        if !self.can_draw {
            return print(&self.page().plain_text());
        }
        let size = terminal::size();
        terminal::draw(&self.page().sheet(size), size)
    }
}

fn print(text: &str) -> io::Result<()> {
    write!(anstream::stdout(), "{text}")?;
    io::stdout().flush()
}

/// The terminal must be given back after a panic too.
fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
