//! Spoilers: the way through This Side Up.

use super::letters::ROW_SLACK;
use super::*;

const ROW_Y: f32 = 430.0;

#[derive(Clone, Copy, Debug)]
pub struct Confession;

impl Walkthrough for ThisSideUp {
    type Route = Confession;
    const ROUTES: &'static [Confession] = &[Confession];

    fn next_move(&self, story: &Story<Beat>, _: Confession) -> Move {
        match story.beat {
            _ if !story.is_after(2.0) => Move::Wait,
            Beat::Happy => Move::Point(MIDDLE + point(120.0 * ease::wave(story.seconds(), 0.25), 150.0)),
            Beat::Winner | Beat::ILost => self.next_letter(),
            _ => Move::Wait,
        }
    }
}

impl ThisSideUp {
    /// Clears the row of strays, and then fills it.
    fn next_letter(&self) -> Move {
        let all = &self.letters.all;
        let slots = [("i", 310.0), ("l", 400.0), ("o", 450.0), ("s", 500.0), ("t", 550.0), ("!", 610.0)];
        let chosen = slots.map(|(name, x)| {
            (all.iter().position(|letter| letter.name == name).unwrap_or(0), point(x, ROW_Y))
        });
        let is_stray = |&index: &usize| {
            chosen.iter().all(|slot| slot.0 != index)
                && (all[index].position.y - ROW_Y).abs() < 2.0 * ROW_SLACK
        };
        let strays = (0..all.len()).filter(is_stray).map(|index| (index, all[index].home));
        let misplaced =
            chosen.into_iter().filter(|&(index, slot)| (all[index].position - slot).length() > 5.0);
        strays
            .chain(misplaced)
            .next()
            .map_or(Move::Click(Point::default()), |(index, to)| Move::Drag(all[index].position, to))
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::toolkit::tests::*;
    use super::*;

    #[test]
    fn stillness_shaking_and_spelling_lead_to_the_warning() {
        let visit = play::<ThisSideUp>(Confession, Default::default());
        assert_eq!(
            visit.beats,
            "upside_down patience happy pan_out winner i_lost exclamation warning distrust"
        );
        assert!(
            visit.ticks[1] == 360 && [UPSIDE_DOWN, HAPPY, WINNER, WARNING].iter().all(|line| visit.saw(line))
        );
    }

    #[test]
    fn fidgeting_restarts_the_wait_and_neither_waiting_nor_gentle_waving_is_happiness() {
        let waving: String = (0..100)
            .map(|swing| format!("{} point {} 300\n", 900 + 40 * swing, 300 + swing % 2 * 300))
            .collect();
        let visit = play_script::<ThisSideUp>(
            &format!("0 point 9 9\n300 point 90 9\n{waving}"),
            Default::default(),
            9000,
        );
        assert_eq!((&*visit.beats, visit.ticks[1]), ("upside_down patience happy", 661));
    }

    #[test]
    fn spelling_is_judged_from_left_to_right_in_a_rough_row() {
        let spells = |word: &str, wobble: f32| {
            let mut letters = Letters::of(WINNER);
            for (place, wanted) in word.chars().enumerate() {
                let letter = letters
                    .all
                    .iter_mut()
                    .rfind(|letter| letter.name.starts_with(wanted) && letter.position == letter.home)
                    .unwrap();
                letter.position = point(100.0 + 70.0 * place as f32, 100.0 + wobble * (place % 2) as f32);
            }
            letters.spell("ilost")
        };
        assert_eq!(
            [
                spells("ilost", 30.0),
                spells("ilost", 60.0),
                spells("ilots", 0.0),
                spells("ilaost", 0.0),
                spells("", 0.0)
            ],
            [true, false, false, false, false]
        );
    }

    #[test]
    fn it_survives_monkeys() {
        assert_survives_monkeys::<ThisSideUp>();
    }
}
