//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;

fn beats(script: &str) -> String {
    play_script::<CardDealer>(script, Default::default(), 50).beats
}

#[test]
fn the_third_card_and_its_name_deal_the_other_forty_eight() {
    let visit = play::<CardDealer>(Ace, Default::default());
    assert_eq!(
        visit.beats,
        "four_cards ace spelled dealing counting all_aces excuse pickup farewell four_aces"
    );
    assert!(["2", "10", "K", "Forty-eight cards."].iter().all(|line| visit.saw(line)));
}

#[test]
fn no_other_card_does_anything_and_no_other_word() {
    assert_eq!(
        beats(
            "0 point 226 390\n0 tap click\n5 point 342 390\n5 tap click\n9 point 574 390\n9 tap click\n12 type ace"
        ),
        "four_cards"
    );
    for (typed, is_right) in [("acne", false), ("eca", false), ("A-C-E", true), ("acace!", true)] {
        assert_eq!(
            beats(&format!("0 point 458 390\n0 tap click\n5 type {typed}")).ends_with("spelled"),
            is_right,
            "{typed}"
        );
    }
}

#[test]
fn backspace_mends_a_typo() {
    assert!(beats("0 point 458 390\n0 tap click\n5 type acx\n9 tap b\n12 type e").ends_with("spelled"));
}

#[test]
fn the_dealer_points_at_whichever_card_the_pointer_is_over() {
    let start = moment::<CardDealer>(Ace, Beat::FourCards, 0.1);
    for card in CARDS.map(Target::centre) {
        let hands = start.after(&format!("0 point {} {}", card.x, card.y), 180).sketch.dealer.hands;
        let pointing: Vec<_> = hands.iter().filter(|hand| hand.fingers == [1.0, 0.0, 0.0, 0.0]).collect();
        assert!(pointing.len() == 1 && (pointing[0].wrist.x - card.x).abs() < 20.0, "{card:?}");
    }
}

#[test]
fn the_dealer_holds_up_a_finger_for_each_letter_still_to_come() {
    let start = moment::<CardDealer>(Ace, Beat::Ace, 1.0);
    let fingers = |script: &str, ticks: u64| {
        let hand = start.after(script, ticks).sketch.dealer.hands[0];
        hand.fingers.iter().filter(|&&stretched| stretched == 1.0).count()
    };
    assert_eq!(
        [fingers("", 360), fingers("", 600), fingers("0 type a", 90), fingers("0 type ac", 90)],
        [0, 3, 2, 1]
    );
}

#[test]
fn the_lamp_stays_for_the_finale() {
    for beat in [Beat::Dealing, Beat::Counting, Beat::Excuse, Beat::Pickup, Beat::Farewell] {
        let visit = moment::<CardDealer>(Ace, beat, 1.0);
        assert!(visit.shows(BRASS, point(470.0, 90.0)) && visit.shows(CREAM, point(480.0, 120.0)));
    }
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<CardDealer>();
}
