//! Where the settings stand: in groups, in two columns on a wide screen and one on a tall.

use raster::{Rect, rect};

use super::row::Row;
use crate::widgets::page::by_shape;

const WIDE_COLUMNS: [Rect; 2] = [rect(30.0, 80.0, 436.0, 0.0), rect(494.0, 80.0, 436.0, 0.0)];
const TALL_COLUMN: Rect = rect(16.0, 80.0, 508.0, 0.0);
/// For a page of keys, which has no groups.
const WIDE_LIST: Rect = rect(190.0, 100.0, 580.0, 0.0);
/// On a wide screen, and on a tall one.
const ROW_HEIGHTS: (f32, f32) = (29.0, 34.0);
const SAMPLE_HEIGHTS: (f32, f32) = (174.0, 104.0);
const HEADING_HEIGHT: f32 = 29.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Comfort,
    Sound,
    Picture,
    Controls,
    Equipment,
}

impl Group {
    fn of(row: Row) -> Option<Group> {
        Some(match row {
            Row::Flash | Row::Shake | Row::Speed | Row::Hitboxes => Group::Comfort,
            Row::Volume | Row::Sound => Group::Sound,
            Row::Fullscreen | Row::Rotation | Row::Scale | Row::Scanlines => Group::Picture,
            Row::Preset | Row::KeysOf(_) => Group::Controls,
            Row::PadSetUp | Row::ScreenFit => Group::Equipment,
            Row::Key(..) | Row::Reset(_) | Row::Forget | Row::Back => return None,
        })
    }

    fn name(self) -> &'static str {
        ["COMFORT", "SOUND", "PICTURE", "CONTROLS", "EQUIPMENT"][self as usize]
    }
}

#[derive(Default)]
pub struct Layout {
    pub rows: Vec<Rect>,
    pub headings: Vec<(&'static str, Rect)>,
    pub sample: Option<Rect>,
}

impl Layout {
    pub fn of(page: &[Row], stage: Rect) -> Layout {
        let is_wide = by_shape(stage, true, false);
        let has_groups = page.iter().any(|&row| Group::of(row).is_some());
        let first_column = if has_groups { WIDE_COLUMNS[0] } else { WIDE_LIST };
        // Each thing goes under the last.
        let mut last = by_shape(stage, first_column, TALL_COLUMN);
        let next = |last: &mut Rect, height: f32| {
            *last = Rect { top: last.bottom(), height, ..*last };
            *last
        };
        let (mut layout, mut group) = (Layout::default(), None);
        for &row in page {
            if Group::of(row) != group {
                if group == Some(Group::Comfort) {
                    let height = by_shape(stage, SAMPLE_HEIGHTS.0, SAMPLE_HEIGHTS.1);
                    layout.sample = Some(next(&mut last, height).grown(-GAP));
                }
                group = Group::of(row);
                if is_wide && group == Some(Group::Picture) {
                    last = WIDE_COLUMNS[1];
                }
                let bounds = next(&mut last, if group.is_some() { HEADING_HEIGHT } else { GAP });
                layout.headings.extend(group.map(|group| (group.name(), bounds)));
            }
            layout.rows.push(next(&mut last, by_shape(stage, ROW_HEIGHTS.0, ROW_HEIGHTS.1)));
        }
        layout
    }
}
