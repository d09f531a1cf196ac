//! The ways through this sketch, and the ways astray.

use std::collections::BTreeSet;

use super::super::super::toolkit::tests::*;
use super::*;

const CHESS: &str = "pawn moving knight moving queen moving rook moving other_pawn cipher";
const ENDING: &str = "decoding thanks fairly reflections reply fairly_good";

fn piece(kind: Kind, side: Side, name: &str) -> Piece {
    Piece { kind, side, square: Square::all().find(|square| square.name(Wood::Beige) == name).unwrap() }
}

/// Of the first of `pieces`.
fn moves(pieces: &[Piece]) -> String {
    let board = Board { pieces: pieces.to_vec(), ..Board::default() };
    let mut names: Vec<_> =
        board.legal_moves(pieces[0]).iter().map(|square| square.name(Wood::Beige)).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn throwing_away_the_right_word_decodes_the_rest() {
    let account = play::<FairlyGoodBook>(Word::Right, Default::default());
    assert_eq!(account.beats, format!("{CHESS} {ENDING}"));
    assert_eq!(account.ticks[11] - account.ticks[10], 360, "there is time to read it");
    for line in ["Of mice and men was a good book.", "was a fairly good book.", "No complaints really."] {
        assert!(account.saw(line), "{line}");
    }
    assert!(!account.saw("was not a") && !account.saw("Restart"));
}

#[test]
fn a_needed_word_blocks_even_the_right_one_until_a_restart() {
    let account = play::<FairlyGoodBook>(Word::Wrong, Default::default());
    assert_eq!(account.beats, format!("{CHESS} needed_word restart cipher {ENDING}"));
    assert_eq!(account.ticks[12] - account.ticks[11], 180);
    assert!(account.saw("You needed that one.") && account.saw("It is not getting any truer."));
    assert!(account.saw("Of mice and men was a good book."));
}

/// The released way to the small print, and then `steps`, a second apart.
fn at_the_cipher(steps: &[&str]) -> Account {
    let chess = include_str!("../../../../../tests/scripts/fairly-good-book-right.txt");
    let mut script = chess[..chess.find("1579 point").unwrap()].to_owned();
    script.extend(steps.iter().enumerate().map(|(index, step)| format!("{} {step}\n", 1500 + 60 * index)));
    play_script::<FairlyGoodBook>(&script, Default::default(), 1560 + 60 * steps.len() as u64)
}

#[test]
fn a_guess_is_pencilled_under_every_like_symbol_and_can_be_rubbed_out() {
    let has = |account: &Account, word: &str| account.lines.iter().any(|line| line == word);
    // At the second symbol of "good".
    let guessed = at_the_cipher(&["point 454 286", "tap click", "type X"]);
    assert!(["x ", " x ", " xx ", " xx  "].iter().all(|word| has(&guessed, word)), "{:?}", guessed.lines);
    let title = at_the_cipher(&["point 9 9", "type of mice", "tap b", "type y"]);
    assert!(["mice", "mic ", "micy", "my "].iter().all(|word| has(&title, word)), "{:?}", title.lines);
    assert!(has(&at_the_cipher(&["point 9 9", "type oo"]), " o") && title.beats == CHESS);
}

#[test]
fn a_word_can_be_pulled_off_the_large_copy_but_not_while_that_is_put_down() {
    let pull = ["point 262 286", "press click", "point 868 412", "release click"];
    let (put_down, pick_up) = (["point 900 150", "tap click"], ["point 86 366", "tap click"]);
    assert_eq!(at_the_cipher(&pull).beats, format!("{CHESS} decoding"));
    assert_eq!(at_the_cipher(&[&put_down[..], &pull].concat()).beats, CHESS);
    assert_eq!(at_the_cipher(&[&put_down[..], &pick_up, &pull].concat()).beats, format!("{CHESS} decoding"));
}

#[test]
fn the_sheet_goes_all_the_way_down_before_it_comes_up_again() {
    let visit = Visit::<FairlyGoodBook>::begin(0, Default::default());
    let (notes, sentence) = (&mut Notes::default(), &visit.sketch.sentence);
    let ticks_until_up = |notes: &mut Notes| {
        (1..200).find(|_| {
            notes.advance(&visit.story, sentence);
            notes.is_up()
        })
    };
    let on_the_table = point(86.0, 366.0);
    notes.click(on_the_table, sentence);
    let rising = ticks_until_up(notes).unwrap();
    notes.click(Point::ZERO, sentence);
    notes.advance(&visit.story, sentence);
    notes.click(MIDDLE, sentence);
    assert!(ticks_until_up(notes).unwrap() > 2 * rising - 4);
}

#[test]
fn the_first_hints_pencil_in_their_letters() {
    let has_and =
        |seconds: usize| at_the_cipher(&vec!["point 9 9"; seconds]).lines.iter().any(|line| line == "and");
    assert_eq!([40, 50].map(has_and), [false, true]);
}

#[test]
fn pieces_move_as_in_chess() {
    let (own, other) =
        (|name| piece(Kind::Pawn, Side::Player, name), |name| piece(Kind::Pawn, Side::Other, name));
    assert_eq!(moves(&[own("e2")]), "e3 e4");
    assert_eq!(moves(&[own("e3")]), "e4");
    assert_eq!(moves(&[own("e2"), own("e4")]), "e3");
    assert_eq!(moves(&[own("e2"), other("e3"), other("d3"), own("f3")]), "d3");
    assert_eq!(moves(&[other("e7"), own("f6")]), "e5 e6 f6");
    assert_eq!(moves(&[piece(Kind::Knight, Side::Player, "b1"), own("b2"), own("c2"), own("d2")]), "a3 c3");
    assert_eq!(moves(&[piece(Kind::Rook, Side::Player, "a1"), own("a3"), other("c1")]), "a2 b1 c1");
    assert_eq!(moves(&[piece(Kind::Queen, Side::Player, "a1"), own("a2"), own("c1"), own("d4")]), "b1 b2 c3");
    assert_eq!(moves(&[piece(Kind::Queen, Side::Player, "d4")]).split(' ').count(), 27);
}

#[test]
fn an_illegal_move_is_refused() {
    let click = |tick: i32, file, rank| {
        let place = pictures::middle_of(Square { file, rank });
        format!("{tick} point {:.0} {:.0}\n{tick} tap click\n", place.x, place.y)
    };
    // Whichever file the pawn is on, it is selected and sent three squares forward.
    let script: String =
        (2..6).map(|file| click(40 * file, file, 1) + &click(40 * file + 20, file, 4)).collect();
    let beats = play_script::<FairlyGoodBook>(&script, Default::default(), 600).beats;
    assert!(beats.starts_with("pawn illegal_move") && !beats.contains("moving"), "{beats}");
}

#[test]
fn a_pawn_can_be_dragged_and_a_double_click_on_its_head_is_no_move() {
    let first = |visit: &Visit<FairlyGoodBook>| visit.sketch.board.pieces[0].square;
    let home = first(&Visit::begin(0, Default::default()));
    let (foot, ahead) = (pictures::middle_of(home), Square { rank: 2, ..home });
    let (head, goal) = (foot + point(6.0, -45.0), pictures::middle_of(ahead));
    assert_eq!(pictures::square_at(head), Some(ahead));
    let beats = |script: String| play_script::<FairlyGoodBook>(&script, Default::default(), 50).beats;
    assert_eq!(beats(format!("0 point {:.0} {:.0}\n1 tap click\n9 tap click", head.x, head.y)), "pawn");
    let drag = format!(
        "0 point {:.0} {:.0}\n1 press click\n9 point {:.0} {:.0}\n12 release click",
        foot.x, foot.y, goal.x, goal.y
    );
    assert_eq!(beats(drag), "pawn moving");
}

#[test]
fn every_square_is_where_it_is_drawn() {
    assert!(Square::all().all(|square| pictures::square_at(pictures::middle_of(square)) == Some(square)));
}

#[test]
fn the_cipher_is_consistent_and_fresh_on_each_visit() {
    let printed = |seed| Sentence::encode(REVIEW, &mut Random::new(seed, "cipher")).spell(REVIEW);
    let ciphers: BTreeSet<String> = (0..20).map(printed).collect();
    assert_eq!(ciphers.len(), 20);
    for cipher in ciphers {
        let pairs: BTreeSet<_> = REVIEW.to_lowercase().chars().zip(cipher.chars()).collect();
        let letters: BTreeSet<_> = REVIEW.to_lowercase().chars().collect();
        assert_eq!([pairs.len(), cipher.chars().collect::<BTreeSet<_>>().len()], [letters.len(); 2]);
        assert!(!cipher.chars().any(|symbol| symbol.is_ascii_alphabetic()));
    }
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<FairlyGoodBook>();
}
