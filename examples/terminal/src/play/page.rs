//! A page of a shared screen, and how much of it a terminal has room for.

use anstream::adapter::strip_str;

use crate::language::Language;

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    /// How many rows a line takes.
    pub fn rows_of(self, line: &str) -> usize {
        let width = strip_str(line).flat_map(str::chars).count();
        width.div_ceil(self.columns.into()).max(1)
    }

    /// The rows above a prompt. One stays free below it, for the Enter that answers it.
    fn room_above(self, prompt: &str) -> usize {
        usize::from(self.rows).saturating_sub(self.rows_of(prompt) + 1)
    }
}

pub struct Page {
    /// The same page in ever fewer lines. The first that fits is shown.
    layouts: Vec<String>,
    prompt: String,
    language: Language,
    /// To the line that was typed last.
    answer: Option<String>,
    /// Which sheet is shown, if there are several.
    sheet: usize,
}

/// As much of a page as the screen shows at once.
pub struct Sheet {
    pub lines: Vec<String>,
    pub prompt: String,
}

impl Page {
    pub fn new(layouts: Vec<String>, prompt: String, language: Language) -> Self {
        Self { layouts, prompt, language, answer: None, sheet: 0 }
    }

    pub fn answer(&mut self, text: String) {
        self.answer = Some(text);
        self.sheet = 0;
    }

    /// Goes on to the next sheet, and after the last back to the page alone.
    pub fn turn(&mut self, size: Size) {
        self.sheet += 1;
        if self.sheet >= self.sheets(size).len() {
            self.reset();
        }
    }

    pub fn reset(&mut self) {
        self.answer = None;
        self.sheet = 0;
    }

    pub fn sheet(&self, size: Size) -> Sheet {
        let mut sheets = self.sheets(size);
        // The terminal may have grown since the page was turned.
        let shown = self.sheet.min(sheets.len() - 1);
        let is_last = shown + 1 == sheets.len();
        let prompt = if is_last { self.prompt.clone() } else { self.prompt_for_more() };
        Sheet { lines: sheets.swap_remove(shown), prompt }
    }

    /// For a pipe, which keeps all that it has been given: only what is new.
    pub fn plain_text(&self) -> String {
        match &self.answer {
            Some(answer) => format!("{answer}\n{} ", self.prompt),
            None => format!("\n{}\n{} ", self.layouts[0], self.prompt),
        }
    }

    /// The page with the answer below it if they fit together, or else the answer and then the page.
    fn sheets(&self, size: Size) -> Vec<Vec<String>> {
        let room = size.room_above(&self.prompt);
        let fits = |text: &str| text.lines().map(|line| size.rows_of(line)).sum::<usize>() <= room;
        let whole = |text: &str| Vec::from_iter(text.lines().map(str::to_owned));

        let mut sheets = Vec::new();
        if let Some(answer) = &self.answer {
            let mut together = self.layouts.iter().map(|layout| format!("{layout}\n\n{answer}"));
            if let Some(text) = together.find(|text| fits(text)) {
                return vec![whole(&text)];
            }
            sheets = self.split(answer, size);
        }
        match self.layouts.iter().find(|layout| fits(layout)) {
            Some(layout) => sheets.push(whole(layout)),
            None => sheets.extend(self.split(&self.layouts[self.layouts.len() - 1], size)),
        }
        sheets
    }

    fn split(&self, text: &str, size: Size) -> Vec<Vec<String>> {
        let room = size.room_above(&self.prompt_for_more());
        let mut sheets = Vec::new();
        let mut lines = Vec::new();
        let mut rows = 0;
        for line in text.lines() {
            if rows > 0 && rows + size.rows_of(line) > room {
                sheets.push(std::mem::take(&mut lines));
                rows = 0;
            }
            lines.push(line.to_owned());
            rows += size.rows_of(line);
        }
        sheets.push(lines);
        sheets
    }

    fn prompt_for_more(&self) -> String {
        format!("{} {}", self.language.pick("(Enter: more)", "(Enter: dalej)"), self.prompt)
    }
}
