//! The game's words in English and Polish, in both directions.

use turtle_race::Player;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    En,
    Pl,
}

/// What turtles and cards are called. No two begin with the same letter, in either language.
const NAMES: [(&str, &str); 7] = [
    ("red", "czerwony"),
    ("yellow", "żółty"),
    ("green", "zielony"),
    ("blue", "niebieski"),
    ("purple", "fioletowy"),
    ("any", "dowolny"),
    ("last", "ostatni"),
];

/// The other words that can be typed. Where English has several in Polish, the first is shown.
const WORDS: [(&str, &str); 18] = [
    ("discard", "odrzuć"),
    ("help", "pomoc"),
    ("hint", "podpowiedź"),
    ("who", "kto"),
    ("undo", "cofnij"),
    ("quit", "koniec"),
    ("human", "człowiek"),
    ("search", "komputer"),
    ("greedy", "zachłanny"),
    ("random", "losowy"),
    ("top", "górny"),
    ("top", "góra"),
    ("top", "wierzch"),
    ("top", "wierzchu"),
    ("bottom", "dolny"),
    ("bottom", "dół"),
    ("bottom", "spód"),
    ("bottom", "spodu"),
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
            dictionary().find(|pair| pair.0 == word).map(|pair| self.pick(pair.0, pair.1))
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

fn dictionary() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.into_iter().chain(WORDS)
}

/// What a player typed, in the library's words. A name may be given by its first letter, as on the
/// track, and a Polish adjective may have any ending.
pub fn to_english(typed: &str) -> String {
    replace_words(typed, |word| {
        let by_initial = NAMES
            .into_iter()
            .find(|&(english, polish)| is_initial_of(word, english) || is_initial_of(word, polish));
        let pair = by_initial.or_else(|| dictionary().find(|pair| is_form_of(word, pair.1)));
        pair.map(|pair| pair.0)
    })
}

/// The beginning or the end of what was typed for which [`to_english`] gives this.
pub fn as_typed<'a>(typed: &'a str, english: &str) -> Option<&'a str> {
    let mut cuts = vec![typed.len()];
    for (place, gap) in typed.match_indices(ends_word) {
        cuts.extend([place, place + gap.len()]);
    }
    let beginnings = cuts.iter().map(|&cut| &typed[..cut]);
    let ends = cuts.iter().map(|&cut| &typed[cut..]);
    beginnings.chain(ends).find(|part| to_english(part) == english)
}

/// Here an accent counts, since only its dot tells `ż` from `z`.
fn is_initial_of(word: &str, name: &str) -> bool {
    let word = word.to_lowercase().replace("z\u{307}", "ż");
    word.chars().eq(name.chars().take(1))
}

/// The adjectives are the words that end in `y` or `i`. An ending begins with a vowel, and the
/// longest is `iego`.
fn is_form_of(word: &str, polish: &str) -> bool {
    match polish.strip_suffix(['y', 'i']) {
        Some(stem) => fold(word).strip_prefix(&fold(stem)).is_some_and(|ending| {
            ending.starts_with(['a', 'e', 'i', 'y']) && ending.len() <= "iego".len()
        }),
        None => fold(word) == fold(polish),
    }
}

/// Some keyboards send a letter and its accent separately.
pub fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// In small letters and without accents.
pub fn fold(word: &str) -> String {
    let plain = |letter| match letter {
        'ż' | 'ź' => 'z',
        'ą' => 'a',
        'ó' => 'o',
        'ł' => 'l',
        'ć' => 'c',
        other => other,
    };
    word.to_lowercase().chars().filter(|&c| !is_accent(c)).map(plain).collect()
}

fn ends_word(character: char) -> bool {
    !character.is_alphabetic() && !is_accent(character)
}

fn replace_words(text: &str, replacement: impl Fn(&str) -> Option<&'static str>) -> String {
    let replace = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        replacement(word).unwrap_or(word).to_owned() + &piece[word.len()..]
    };
    text.split_inclusive(ends_word).map(replace).collect()
}
