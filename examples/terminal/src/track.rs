//! Drawing the track in 80 columns. Each turtle has a letter as well as a colour.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use turtle_race::{Board, Turtle};

use crate::language::Language;

/// The start holds five turtles side by side; with nine more spaces a row is 79 columns wide.
const START_WIDTH: usize = 16;
const SPACE_WIDTH: usize = 7;
const SPACES_IN_A_ROW: u8 = 10;
const TOKEN_WIDTH: usize = 3;

/// How turtles are shown to one viewer.
#[derive(Clone, Copy)]
pub struct Look {
    pub language: Language,
    /// The viewer's own turtle, which gets square brackets.
    pub own: Option<Turtle>,
}

pub fn paint(turtle: Turtle, text: &str) -> String {
    use AnsiColor::{BrightBlue, Green, Magenta, Red, Yellow};
    let colour = [Red, Yellow, Green, BrightBlue, Magenta][turtle.index()];
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{text}{style:#}")
}

impl Look {
    /// `(R)(B)`
    pub fn tokens(self, turtles: &[Turtle]) -> String {
        let token = |&turtle: &Turtle| {
            // Polish yellow and green would be Ż and Z, which are too much alike, so ż stays small.
            let letter = self.language.name(turtle).remove(0).to_ascii_uppercase();
            let (open, close) = if self.own == Some(turtle) { ('[', ']') } else { ('(', ')') };
            paint(turtle, &format!("{open}{letter}{close}"))
        };
        turtles.iter().map(token).collect()
    }

    /// `(R) red`
    pub fn turtle(self, turtle: Turtle) -> String {
        format!("{} {}", self.tokens(&[turtle]), paint(turtle, &self.language.name(turtle)))
    }

    pub fn track(self, board: &Board) -> String {
        let firsts = (0..board.spaces()).step_by(SPACES_IN_A_ROW.into());
        let row = |first: u8| self.row(board, first..board.spaces().min(first + SPACES_IN_A_ROW));
        firsts.map(row).collect::<Vec<_>>().join("\n")
    }

    fn row(self, board: &Board, spaces: Range<u8>) -> String {
        let width = |space| if space == 0 { START_WIDTH } else { SPACE_WIDTH };
        let line = |cell: &dyn Fn(u8) -> String| {
            spaces.clone().map(cell).collect::<String>().trim_end().to_owned()
        };
        let standing = |height: usize, space: u8| {
            let stack = board.stack(space);
            let turtles = match (space, height) {
                (0, 0) => &stack[..],
                (0, _) => &[],
                _ => stack.get(height..=height).unwrap_or_default(),
            };
            let room = width(space) - TOKEN_WIDTH * turtles.len();
            let left = " ".repeat(room.saturating_sub(1) / 2);
            let right = " ".repeat(room / 2 + 1);
            left + &self.tokens(turtles) + &right
        };
        let label = |space: u8| match space {
            0 => "start".to_owned(),
            _ if space + 1 == board.spaces() => self.language.pick("finish", "meta").to_owned(),
            _ => space.to_string(),
        };

        let stacks =
            spaces.clone().filter(|&space| space > 0).map(|space| board.stack(space).len());
        let heights = (0..stacks.fold(1, usize::max)).rev();
        let mut lines: Vec<_> =
            heights.map(|height| line(&|space| standing(height, space))).collect();
        lines.push(line(&|space| "=".repeat(width(space) - 1) + " "));
        lines.push(line(&|space| format!("{:^1$} ", label(space), width(space) - 1)));
        lines.join("\n")
    }
}
