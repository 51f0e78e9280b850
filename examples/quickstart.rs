//! A whole game between three players who move at random.

use turtle_race::{Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = rand::rng();
    let mut game = Game::new(Rules::default(), 3, &mut rng)?;

    while let Some(player) = game.current_player() {
        // A view holds what this player may know, and nothing else.
        let view = game.observe(player)?;
        let action = view.legal_actions().choose(&mut rng).expect("the current player can act");

        // The game checks the action, plays it, and tells what everyone saw.
        for event in game.apply(player, action, &mut rng)? {
            println!("{event}");
        }
    }

    println!("{}", game.board());
    Ok(())
}
