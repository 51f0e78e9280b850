//! The game's words in English and Polish, in both directions.

use turtle_race::Player;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    En,
    Pl,
}

/// The words of the library's text forms, and the commands.
const POLISH: [(&str, &str); 13] = [
    ("red", "czerwony"),
    ("yellow", "żółty"),
    ("green", "zielony"),
    ("blue", "niebieski"),
    ("purple", "fioletowy"),
    ("any", "dowolny"),
    ("last", "ostatni"),
    ("discard", "odrzuć"),
    ("help", "pomoc"),
    ("hint", "podpowiedź"),
    ("who", "kto"),
    ("undo", "cofnij"),
    ("quit", "koniec"),
];

impl Language {
    pub fn from_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split(['-', '_']).next() == Some("pl") { Self::Pl } else { Self::En }
    }

    pub fn pick<T>(self, english: T, polish: T) -> T {
        match self {
            Self::En => english,
            Self::Pl => polish,
        }
    }

    /// The name of a turtle, a card or an action.
    pub fn name(self, value: impl ToString) -> String {
        replace_words(&value.to_string(), |word| {
            POLISH.iter().find(|pair| pair.0 == word).map(|pair| self.pick(pair.0, pair.1))
        })
    }

    pub fn seat(self, player: Player) -> String {
        format!("{} {}", self.pick("Seat", "Gracz"), player.0)
    }

    /// The most columns that the name of a play takes.
    pub fn action_width(self) -> usize {
        self.pick("last++ purple", "ostatni++ niebieski").len()
    }
}

/// What a player typed, with Polish words put into English, diacritics or not.
pub fn to_english(typed: &str) -> String {
    replace_words(typed, |word| {
        POLISH.iter().find(|pair| fold(pair.1) == fold(word)).map(|pair| pair.0)
    })
}

/// Some keyboards send a letter and its accent separately.
pub fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

fn fold(word: &str) -> String {
    let plain = |letter| match letter {
        'ż' | 'ź' => 'z',
        'ó' => 'o',
        'ł' => 'l',
        'ć' => 'c',
        other => other,
    };
    word.to_lowercase().chars().filter(|&c| !is_accent(c)).map(plain).collect()
}

fn replace_words(text: &str, replacement: impl Fn(&str) -> Option<&'static str>) -> String {
    let ends_word = |character: char| !character.is_alphabetic() && !is_accent(character);
    let replace = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        replacement(word).unwrap_or(word).to_owned() + &piece[word.len()..]
    };
    text.split_inclusive(ends_word).map(replace).collect()
}
