//! People's names, which may be in any script but must be visible and stay in their own box.

use std::sync::LazyLock;

use regex::Regex;

use crate::refusal::Refusal;

const MAX_CHARS: usize = 64;

/// Patterns and what replaces them, in order.
static TIDYING: LazyLock<[(Regex, &str); 5]> = LazyLock::new(|| {
    [
        // Direction controls and whatever else is drawn as nothing, such as an empty Braille cell.
        // Emoji and Persian need the joiners and the variation selectors.
        (r"[\p{Default_Ignorable_Code_Point}\u2800\uFFF9-\uFFFC\U0001D159--[\p{Join_Control}\uFE0E\uFE0F]]", ""),
        // After a Latin letter or a space, those could only make equal names differ.
        (r"([\p{Latin}\s])[\p{Join_Control}\uFE0E\uFE0F]+", "$1"),
        // Hebrew puts three marks on a letter. A taller pile prints over the next line.
        (r"([\p{Mn}\p{Me}\p{Join_Control}]{3})[\p{Mn}\p{Me}\p{Join_Control}]+", "$1"),
        (r"\s+", " "),
        // A mark at the start would settle on the text before the name.
        (r"^[\s\p{M}\p{Join_Control}]+|\s+$", ""),
    ]
    .map(|(pattern, replacement)| (Regex::new(pattern).expect("it is valid"), replacement))
});

/// The name as the others will see it, or `None` if they would see nothing.
pub fn tidy(name: &str) -> Option<String> {
    let mut name = name.to_owned();
    for (pattern, replacement) in &*TIDYING {
        name = pattern.replace_all(&name, *replacement).into_owned();
    }
    (!name.is_empty()).then_some(name)
}

pub fn accept(typed: &str) -> Result<String, Refusal> {
    let fits = |name: &String| name.chars().count() <= MAX_CHARS;
    tidy(typed).filter(|name| fits(name) && !typed.trim().contains(char::is_control)).ok_or_else(
        || {
            let rule =
                format!("a name has 1 to {MAX_CHARS} visible characters, and no control codes");
            Refusal::invalid("bad_name", rule)
        },
    )
}
