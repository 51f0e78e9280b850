//! The baseline: random games under the default rules, tuned by hand, with no checks, views or
//! events. It shows what speed is within reach, and shares no code with the engine.
//!
//! Every word here has a byte for each turtle.

use rand::Rng;

const TURTLES: usize = 5;
const HAND: usize = 5;
const FINISH: u64 = 9;
const EACH: u64 = 0x01_0101_0101;
const TOPS: u64 = EACH << 7;

/// A set of plays has a bit for each kind of card in the byte of the turtle that it is played on:
/// `+`, `++`, `any+`, then `-`, `any-`, then `last+`, `last++`.
const STEPS: [i8; 8] = [1, 2, 1, -1, -1, 1, 2, 0];
const ALWAYS: u64 = 0b000_0111;
const IF_STARTED: u64 = 0b001_1000;
const IF_LAST: u64 = 0b110_0000;
const COPIES: [usize; 7] = [5, 1, 5, 2, 2, 3, 2];
const COLOURED: u8 = 0b000_1011;

/// What is looked up in a turn. A card is the number of the first bit among its plays.
pub struct Tables {
    deck: [u8; 52],
    plays_of_card: [u64; 64],
    card_of_play: [u8; 64],
    nth_set_bit: [[u8; 8]; 256],
}

impl Tables {
    pub fn new() -> Self {
        let (mut deck, mut plays_of_card, mut card_of_play) = (vec![], [0; 64], [0; 64]);
        for (kind, copies) in (0..).zip(COPIES) {
            for play in (0..TURTLES as u8).map(|turtle| 8 * turtle + kind) {
                let card = if COLOURED >> kind & 1 == 1 { play } else { kind };
                plays_of_card[usize::from(card)] |= 1 << play;
                card_of_play[usize::from(play)] = card;
                deck.extend(vec![card; if card == play { copies } else { 0 }]);
            }
        }
        let nth_set_bit = std::array::from_fn(|byte| {
            let mut set = (0..8).filter(|bit| byte >> bit & 1 == 1);
            [(); 8].map(|()| set.next().unwrap_or(0))
        });
        Self { deck: deck.try_into().unwrap(), plays_of_card, card_of_play, nth_set_bit }
    }

    #[inline(always)]
    fn any_of(&self, plays: u64, rng: &mut impl Rng) -> usize {
        let twos = plays - (plays >> 1 & (0x55 * EACH));
        let fours = (twos & (0x33 * EACH)) + (twos >> 2 & (0x33 * EACH));
        let so_far = ((fours + (fours >> 4)) & (0x0f * EACH)).wrapping_mul(EACH);
        let n = below((so_far >> 32) as u8 as usize, rng) as u64;
        let byte = at_least(so_far, n + 1).trailing_zeros() as usize;
        let rest = n - ((so_far << 8) >> byte & 0xff);
        byte + usize::from(self.nth_set_bit[(plays >> byte) as u8 as usize][rest as usize % 8])
    }
}

/// 1 in the byte of each turtle whose number is at least that.
#[inline(always)]
fn at_least(numbers: u64, least: u64) -> u64 {
    (numbers | TOPS).wrapping_sub(least * EACH) >> 7 & EACH
}

#[inline(always)]
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    (((rng.next_u64() >> 32) * bound as u64) >> 32) as usize
}

#[inline(always)]
fn shuffle(items: &mut [u8], rng: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, rng));
    }
}

/// Deals and plays one game. Returns its length, and the seat whose turtle is furthest on.
#[inline(always)]
pub fn play(tables: &Tables, players: usize, rng: &mut impl Rng) -> (u32, usize) {
    let (mut deck, mut owned) = (tables.deck, [0, 1, 2, 3, 4]);
    shuffle(&mut deck, rng);
    shuffle(&mut owned, rng);
    let (dealt, pile) = deck.split_at_mut(players * HAND);
    let mut hands = [0_u64; TURTLES];
    for (hand, cards) in hands.iter_mut().zip(dealt.chunks_exact(HAND)) {
        *hand = cards.iter().fold(0, |hand, &card| hand << 8 | u64::from(card));
    }

    // A spot is 8 times the space plus the height. `crowds` has four bits for each space, which
    // count its turtles.
    let (mut spots, mut crowds) = (0_u64, TURTLES as u64);
    let (mut turns, mut seat, mut next) = (0, 0, 0);
    loop {
        turns += 1;
        let hand = hands[seat];
        let held =
            (0..HAND).fold(0, |all, n| all | tables.plays_of_card[(hand >> (8 * n)) as usize % 64]);
        let last = EACH ^ at_least(spots, 8 * u64::from(crowds.trailing_zeros() / 4 + 1));
        let plays = held & (EACH * ALWAYS + at_least(spots, 8) * IF_STARTED + last * IF_LAST);

        let mut card = hand as u8;
        if plays != 0 {
            let play = tables.any_of(plays, rng);
            card = tables.card_of_play[play % 64];
            let spot = spots >> (play & 0x38) & 0xff;
            let (from, height) = (spot / 8, spot % 8);
            let to = from.wrapping_add_signed(STEPS[play % 8].into()).min(FINISH);
            let movers = (at_least(spots, spot + 1) ^ at_least(spots, spot / 8 * 8 + 8))
                | 1 << (play & 0x38);
            let count = movers.wrapping_mul(EACH) >> 32 & 7;
            let moved =
                spots.wrapping_add(movers.wrapping_mul(
                    (8 * to + (crowds >> (4 * to) & 7)).wrapping_sub(8 * from + height),
                ));
            // On the start everyone has the height 0.
            spots = moved & !(movers * 0x3f * u64::from(to == 0));
            crowds = crowds + (count << (4 * to)) - (count << (4 * from));
            if to == FINISH {
                let spot = |&seat: &usize| (spots >> (8 * owned[seat])) as u8;
                return (turns, (0..players).max_by_key(spot).unwrap_or(0));
            }
        }

        // The card that is played takes the slot in the pile of the one that is drawn.
        let drawn = if next < pile.len() {
            next += 1;
            std::mem::replace(&mut pile[next - 1], card)
        } else {
            next = 0;
            shuffle(pile, rng);
            pile.get_mut(below(pile.len() + 1, rng)).map_or(card, |c| std::mem::replace(c, card))
        };
        let slot = (EACH ^ at_least(hand ^ (u64::from(card) * EACH), 1)).trailing_zeros();
        hands[seat] = hand ^ u64::from(card ^ drawn) << slot;
        seat = if seat + 1 == players { 0 } else { seat + 1 };
    }
}
