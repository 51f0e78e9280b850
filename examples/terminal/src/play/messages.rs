//! The longer things that the game has to say.

use turtle_race::{Player, Rules};

use crate::{language::Language, narrate::stack_rule};

pub fn welcome(rules: &Rules, language: Language) -> String {
    let stack_rule = stack_rule(rules.stack_winner, language);
    language.pick(
        format!(
            "Turtle race. Anyone may move any turtle: get yours to the finish first.\n\
             {stack_rule}. Type help for more."
        ),
        format!(
            "Pędzące żółwie. Każdy rusza każdym żółwiem: doprowadź swojego do mety.\n\
             {stack_rule}.\n\
             Wpisz „pomoc”, by poznać zasady."
        ),
    )
}

pub fn who_is_next(player: Player, is_human: bool, language: Language) -> String {
    let seat = language.seat(player);
    if !is_human {
        return language.pick(format!("{seat} is thinking…"), format!("{seat} myśli…"));
    }
    language.pick(
        format!("Pass the keyboard. {seat}, type ok when only you can see:"),
        format!("Przekaż klawiaturę. {seat}: wpisz „ok”, gdy nikt nie patrzy:"),
    )
}

pub fn at_hand_over(language: Language) -> &'static str {
    language.pick("Type ok, help or quit.", "Wpisz „ok”, „pomoc” albo „koniec”.")
}

pub fn help(rules: &Rules, language: Language) -> String {
    let stack_rule = stack_rule(rules.stack_winner, language);
    let english = format!(
        "\
Type the number of a move, or the move itself: red+, any+ blue, discard red-.
First letters are enough: r+, a+ b.
  +  ++  -   one space forward, two forward, one back
  any        moves the turtle that you name
  last       moves a turtle on the rearmost occupied space
A turtle lands on top of any that are there, and carries all that stand on it.
On the start they stand side by side. Discard only if you can play nothing.
The race ends when a turtle finishes, and its owner wins.
{stack_rule}.
If nobody owns that turtle, the player whose turtle ranks best wins.
Commands: hint, who (owns which turtle?), help, quit,
and undo (if you are the only human)."
    );
    let polish = format!(
        "\
Wpisz numer ruchu albo sam ruch: czerwony+, dowolny+ zielony, odrzuć żółty-.
Wystarczą pierwsze litery: c+, d+ z.
  +  ++  -   pole do przodu, dwa do przodu, pole do tyłu
  dowolny    rusza żółwiem, którego wskażesz
  ostatni    rusza żółwiem z ostatniego zajętego pola
Żółw wchodzi na te, które zastanie, i niesie wszystkie, które stoją na nim.
Na starcie stoją obok siebie. Odrzucasz kartę tylko wtedy, gdy nie masz ruchu.
Wyścig kończy się, gdy żółw dotrze do mety. Wygrywa jego właściciel.
{stack_rule}.
Jeśli ten żółw jest niczyj, wygrywa ten, czyj żółw zajął najlepsze miejsce.
Polecenia: podpowiedź, kto (ma którego żółwia?), pomoc, koniec
i cofnij (gdy grasz tylko z komputerem)."
    );
    language.pick(english, polish)
}
