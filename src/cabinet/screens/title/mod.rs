//! A game's title screen: its poster, the best score, a start button and the controls.

mod choices;
mod controls;

use engine::game::Poster;
use engine::goals::Rank;
use engine::input::{Button, Input, START_TWO};
use engine::sound::Music;
use engine::style::{GOLD, MUTED, NIGHT, PALE, caption};
use raster::{Point, Rect, Scene, Shape, Text, point, rect};

pub use controls::{instructions, name_of_control, symbol};

use super::screen::{Screen, ScreenName};
use crate::sounds;
use crate::state::{Progress, State};
use crate::transition::{Destination, Party, Transition};
use crate::venue::Visitors;
use crate::widgets::menu::{self, Item, Menu};
use crate::widgets::page::{by_shape, centring, paragraph};
use choices::Choice;

const FOOTER_PADDING: f32 = 16.0;
/// The controls and the footer move up into the room that the extras leave, to be written larger.
const TALL_RISES_WITHOUT_EXTRAS: [f32; 2] = [28.0, 12.0];

#[derive(Clone)]
pub struct Title {
    menu: Menu,
    /// No score is made while a title is up, so this is worked out once.
    progress: Progress,
}

struct Layout {
    picture: Rect,
    heading: Rect,
    best: Point,
    run_options: Point,
    menu: Point,
    extras: Point,
    controls: Point,
    footer: Point,
}

const LANDSCAPE: Layout = Layout {
    picture: rect(82.0, 102.0, 320.0, 480.0),
    heading: rect(486.0, 22.0, 420.0, 190.0),
    best: point(696.0, 226.0),
    run_options: point(696.0, 258.0),
    menu: point(696.0, 308.0),
    extras: point(242.0, 512.0),
    controls: point(696.0, 442.0),
    footer: point(696.0, 514.0),
};
const PORTRAIT: Layout = Layout {
    picture: rect(130.0, 312.0, 280.0, 420.0),
    heading: rect(40.0, 34.0, 460.0, 200.0),
    best: point(270.0, 246.0),
    run_options: point(270.0, 664.0),
    menu: point(270.0, 713.0),
    extras: point(270.0, 808.0),
    controls: point(270.0, 877.0),
    footer: point(270.0, 941.0),
};

fn layout(stage: Rect) -> Layout {
    let (layout, offset) = (by_shape(stage, LANDSCAPE, PORTRAIT), centring(stage));
    Layout {
        picture: layout.picture.moved(offset),
        heading: layout.heading.moved(offset),
        best: layout.best + offset,
        run_options: layout.run_options + offset,
        menu: layout.menu + offset,
        extras: layout.extras + offset,
        controls: layout.controls + offset,
        footer: layout.footer + offset,
    }
}

/// The chosen program's background, picture and name, moved by `offset`.
pub fn draw_poster(state: &State, offset: Point, seconds: f32, scene: &mut Scene) {
    let Layout { picture, heading, .. } = layout(scene.stage());
    let label = state.selection.label();
    let poster = state.selection.chosen.poster(picture.moved(offset), heading.moved(offset), seconds);
    (label.title_picture)(&Poster { outfit: label.outfit(&state.saved.memory), ..poster }, scene);
}

fn new_run(state: &State) -> String {
    let setup = state.selection.setup(0);
    if setup.mode.has_choice_of_difficulty() {
        format!("A new run, on {},", setup.difficulty.name())
    } else {
        "A new run".to_owned()
    }
}

impl Title {
    pub fn new(state: &State) -> Title {
        Title { menu: Menu::default(), progress: state.progress() }
    }

    fn items(&self, state: &State) -> Vec<Item<Choice>> {
        let layout = layout(self.stage(state));
        let reach = state.venue.reach;
        let mut items = menu::buttons(&choices::buttons(state), layout.menu, reach);
        items.extend(menu::options(
            choices::run_options(state, &self.progress),
            -1,
            layout.run_options,
            reach,
        ));
        items.extend(menu::options(choices::extras(state, &self.progress), 2, layout.extras, reach));
        items
    }

    fn draw_best(&self, state: &State, place: Point, scene: &mut Scene) {
        let scores = &state.saved.scores;
        let table = state.selection.table();
        let mode = state.selection.mode();
        let mut parts = Vec::new();
        parts.extend(state.selection.day().map(String::from));
        match (scores.plain_best(&table), scores.table(&table).first()) {
            (Some(best), _) => parts.push(format!("BEST {}", best.score)),
            (None, Some(marked)) => parts.push(format!("{} ({})", marked.score, marked.marks())),
            (None, None) => {}
        }
        parts.extend(mode.rank_at(self.progress.peak(mode)).map(|rank| rank.name.to_owned()));
        scene.text(parts.join(" · "), caption(state.venue.reach.legible(16.0), GOLD).glowing(3.0), place);
    }

    /// What the selected option means, if it needs saying.
    fn explanation(&self, state: &State, choice: Choice) -> Option<String> {
        match choice {
            Choice::Mode(mode) if !mode.blurb.is_empty() => Some(mode.blurb.into()),
            Choice::Mode(mode) => state.selection.label().lessons_in(mode).first().map(|&words| words.into()),
            Choice::Seeding(_) => Some(match self.progress.streak_days {
                days @ 2.. if state.venue.visitors == Visitors::Regulars => {
                    format!("Today's run, the same for all. {days} days in a row.")
                }
                _ => "Today's run, the same for all.".into(),
            }),
            Choice::Practice(_) => Some("Unranked, from where you have been before.".into()),
            Choice::Wear(style) => Some(self.next_reward(state, style.rack)),
            Choice::Continue => {
                Some(format!("Waiting: {}", state.waiting()?.describe(state.selection.label())))
            }
            Choice::NewRun => Some(format!("{} takes the place of the one waiting.", new_run(state))),
            Choice::Difficulty(_) if state.waiting().is_some() => {
                Some(format!("A new run would be on {}.", state.selection.setup(0).difficulty.name()))
            }
            Choice::Difficulty(_) => Some("Each difficulty has its own score table.".into()),
            Choice::Go(Transition { to: Destination::Page(number), .. }) => {
                Some(state.selection.label().pages[number].blurb.into())
            }
            Choice::Go(_) | Choice::Players(_) => None,
        }
    }

    /// Says how to unlock more on a rack: in the chosen mode, for as long as it has any to give.
    fn next_reward(&self, state: &State, rack: usize) -> String {
        let label = state.selection.label();
        let is_wanted = |rank: &&Rank| rank.reward.rack == rack && !self.progress.has_unlocked(rank.reward);
        for mode in [state.selection.mode()].into_iter().chain(label.modes) {
            if let Some(Rank { score, reward, .. }) = mode.ranks.iter().find(is_wanted) {
                let style = label.racks[rack].styles[reward.place];
                return format!("Score {score} in {} to unlock {style}.", mode.name);
            }
        }
        "You have unlocked them all.".into()
    }

    fn draw_footer(&self, state: &State, selected: Option<Choice>, centre: Point, scene: &mut Scene) {
        let is_new_here = state.run.is_none() || state.venue.visitors == Visitors::Strangers;
        let explanation = selected.and_then(|choice| self.explanation(state, choice));
        let hint = state.prompts().say(state.venue.title_hint);
        let (words, color) = match &explanation {
            Some(words) => (words.as_str(), PALE),
            None if is_new_here && state.saved.settings.comfort().flash > 0.0 => {
                (state.venue.flash_warning, GOLD)
            }
            None => (hint.as_str(), MUTED),
        };
        let (stage, size) = (scene.stage(), state.venue.reach.legible(13.0));
        let whole_width = Text::new(size, color).width(words);
        let width = whole_width.min(stage.width - 2.0 * FOOTER_PADDING);
        let centre = point(centre.x.min(stage.width - FOOTER_PADDING - width / 2.0), centre.y);
        let lines = (whole_width / width).ceil();
        let plate = Rect::around(centre, width + FOOTER_PADDING, (0.6 + 1.25 * lines) * size);
        scene.fill(Shape::rounded(plate, 8.0), NIGHT.faded(0.9));
        paragraph(words, size, color, centre, width + 1.0, scene);
    }
}

impl Screen for Title {
    fn name(&self) -> ScreenName {
        ScreenName::Title
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if state.selection.label().is_for_two() && input.was_pressed(START_TWO) {
            return Some(Transition::forward(Destination::Play(Party::Two)));
        }
        if input.was_pressed(Button::Back) {
            let (_, way_out) = state.venue.way_out;
            return Some(way_out);
        }
        let choice = self.menu.tick(&self.items(state), input)?;
        state.feedback.sound = Some(sounds::CONFIRM);
        if matches!(choice, Choice::Wear(_)) {
            // Another outfit changes much of the picture.
            state.feedback.curtain.screen_changed();
        }
        choice.make(state)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let mut layout = layout(scene.stage());
        if !state.venue.has_title_options {
            let rises = by_shape(scene.stage(), [0.0; 2], TALL_RISES_WITHOUT_EXTRAS);
            layout.controls.y -= rises[0];
            layout.footer.y -= rises[1];
        }
        let items = self.items(state);
        draw_poster(state, Point::default(), state.feedback.screen_seconds(), scene);
        scene.fixed_layer("controls");
        self.draw_best(state, layout.best, scene);
        self.draw_footer(state, self.menu.selected(&items), layout.footer, scene);
        controls::draw(state, layout.controls, scene);
        self.menu.view(&items, scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.poster_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().title_theme))
    }
}
