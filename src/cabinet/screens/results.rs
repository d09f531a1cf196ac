//! The game-over screen.

use std::cmp::Ordering;

use super::screen::{Screen, ScreenName};
use crate::rival::Rival;
use crate::run::Run;
use crate::scores::Entry;
use crate::state::{Audience, State};
use crate::transition::{Destination, Party, Transition};
use crate::venue::Reach;
use crate::widgets::celebration;
use crate::widgets::menu::{self, Item, Kind, Menu};
use crate::widgets::page::{by_shape, centring, dusk, fitted, shrinking};
use engine::ease;
use engine::game::{Best, Mood, Phase, Purpose, Verdict};
use engine::input::{Button, Input, START_TWO};
use engine::key::Key;
use engine::setup::Players;
use engine::sound::Music;
use engine::style::{CYAN, GOLD, GREEN, MUTED, PALE, PINK, PURPLE, caption, neon, wrapped};
use raster::internal::SceneExtras;
use raster::{Placement, Point, Rect, Scene, Shape, Text, point, rect};

const HEADING_SIZE: f32 = 66.0;
const SCORE_SIZE: f32 = 96.0;
const SCORE_POP_SECONDS: f32 = 0.7;
/// From the top of the last moment to the options that are about it.
const OPTIONS_DROP: f32 = 28.0;
const FIGURE_SIZE: f32 = 28.0;
const FIGURE_WIDTH: f32 = 104.0;
/// A build code has the first of these at which it fits.
const CODE_SIZES: [f32; 6] = [16.0, 14.0, 13.0, 12.0, 10.0, 8.0];
const CODE_LEADING: f32 = 1.2;
const FIGURES_WIDTH: f32 = 488.0;
/// From the score down to the next one to beat.
const RIVAL_DROP: f32 = 66.0;
const CROWN_WIDTH: f32 = 38.0;

struct Layout {
    picture: Rect,
    last_moment: Rect,
    rank: Point,
    /// No game has both this and ranks.
    build_code: Rect,
    heading: Rect,
    score: Point,
    figures: Point,
    menu: Point,
    footer: Point,
}

const LANDSCAPE: Layout = Layout {
    picture: rect(82.0, 102.0, 320.0, 480.0),
    last_moment: rect(44.0, 48.0, 400.0, 380.0),
    rank: point(244.0, 462.0),
    build_code: rect(34.0, 458.0, 420.0, 74.0),
    heading: rect(486.0, 22.0, 420.0, 80.0),
    score: point(696.0, 192.0),
    figures: point(696.0, 328.0),
    menu: point(696.0, 420.0),
    footer: point(696.0, 516.0),
};
const PORTRAIT: Layout = Layout {
    picture: rect(150.0, 164.0, 240.0, 360.0),
    last_moment: rect(60.0, 108.0, 420.0, 338.0),
    rank: point(270.0, 474.0),
    build_code: rect(30.0, 472.0, 480.0, 62.0),
    heading: rect(60.0, 20.0, 420.0, 80.0),
    score: point(270.0, 610.0),
    figures: point(270.0, 742.0),
    menu: point(270.0, 832.0),
    footer: point(270.0, 932.0),
};

fn layout(stage: Rect) -> Layout {
    let (layout, offset) = (by_shape(stage, LANDSCAPE, PORTRAIT), centring(stage));
    Layout {
        picture: layout.picture.moved(offset),
        last_moment: layout.last_moment.moved(offset),
        rank: layout.rank + offset,
        build_code: layout.build_code.moved(offset),
        heading: layout.heading.moved(offset),
        score: layout.score + offset,
        figures: layout.figures + offset,
        menu: layout.menu + offset,
        footer: layout.footer + offset,
    }
}

#[derive(Clone, Default)]
pub struct Results {
    menu: Menu,
}

fn buttons(state: &State, run: &Run) -> Vec<Item<Transition>> {
    let go = Transition::forward;
    let mut buttons = match run.purpose {
        Purpose::Play => vec![("PLAY AGAIN", Transition::RETRY), ("SCORES", go(Destination::Scores))],
        Purpose::Training => vec![("START A RUN", Transition::RETRY)],
        Purpose::Practice { .. } | Purpose::Custom => vec![("ONCE MORE", Transition::RETRY)],
    };
    buttons.push(state.venue.results_way_out);
    let mut options = Vec::new();
    if run.cartridge.label.has_sudden_death {
        options.push(("WATCH IT SLOWLY".to_owned(), Kind::Off, go(Destination::SlowMotion)));
    }
    if run.setup.mode.can_be_practised() && state.venue.has_title_options && run.purpose != Purpose::Custom {
        options.push(("PRACTISE IT".to_owned(), Kind::Off, go(Destination::Practise)));
    }
    let layout = layout(state.selection.poster_stage());
    let mut items = menu::buttons(&buttons, layout.menu, state.venue.reach);
    items.extend(menu::options(
        vec![options],
        -1,
        layout.last_moment.at(0.5, 0.0) + point(0.0, OPTIONS_DROP),
        state.venue.reach,
    ));
    items
}

/// Explains the star on the best of a marked run.
pub fn footnote(run: &Run) -> String {
    if run.entry.is_marked() { format!("* {}", run.entry.marks()) } else { String::new() }
}

impl Screen for Results {
    fn name(&self) -> ScreenName {
        ScreenName::Results
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if state.selection.label().is_for_two() && input.was_pressed(START_TWO) {
            return Some(Transition::forward(Destination::PlayAgain(Party::Two)));
        }
        if input.was_pressed(Button::Back) {
            return Some(Transition::backward(Destination::Title));
        }
        if input.was_pressed(Button::Retry) {
            return Some(Transition::RETRY);
        }
        self.menu.tick(&buttons(state, state.run.as_ref()?), input)
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let Some(run) = &state.run else { return };
        let layout = layout(scene.stage());
        let seconds = state.feedback.screen_seconds();
        dusk(scene);
        (run.cartridge.label.results_picture)(
            &run.cartridge.poster(layout.picture, layout.heading, seconds),
            scene,
        );
        let is_cut_short = run.game.phase() == Phase::Playing;
        if is_cut_short {
            draw_as_it_was_left(state, run, layout.last_moment, scene);
        } else {
            run.game.draw_last_moment(layout.last_moment, scene);
        }
        if has_first_place(state, run) {
            celebration::confetti(seconds, scene);
        }
        draw_verdict(if is_cut_short { Verdict::DEFEAT } else { run.game.verdict() }, &layout, scene);
        self.menu.view(&buttons(state, run), scene);
        draw_figures(state, run, &layout, seconds, scene);
        draw_rank(state, run, layout.rank, scene);
        draw_build_code(state, run, layout.build_code, scene);
        draw_footer(state, run, layout.footer, scene);
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.poster_stage()
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().results_theme))
    }
}

/// A game has no last moment to show for a run that its player ended.
fn draw_as_it_was_left(state: &State, run: &Run, room: Rect, scene: &mut Scene) {
    let stage = run.cartridge.label.stage(run.setup.orientation);
    let options = 2.0 * OPTIONS_DROP;
    let bounds = fitted(stage, Rect { top: room.top + options, height: room.height - options, ..room });
    scene.fill(Shape::rounded(bounds.grown(3.0), 4.0), PURPLE);
    scene.inset(bounds, stage, |scene| run.game.draw(&state.surroundings_of(run), scene));
}

fn draw_verdict(Verdict { words, mood }: Verdict, layout: &Layout, scene: &mut Scene) {
    scene.fixed_layer("results");
    let color = match mood {
        Mood::Good => GREEN,
        Mood::Bad => PINK,
    };
    scene.haze(
        layout.heading.centre(),
        0.7 * layout.heading.width,
        HEADING_SIZE,
        color.faded(0.14).additive(),
    );
    scene.text(words, neon(HEADING_SIZE, color).spaced(0.08), layout.heading.centre());
}

fn draw_figures(state: &State, run: &Run, layout: &Layout, seconds: f32, scene: &mut Scene) {
    scene.fixed_layer("figures");
    if run.purpose == Purpose::Training {
        return scene.text(
            "Now for the real thing.",
            Text::new(22.0, PALE),
            layout.score + point(0.0, 0.4 * SCORE_SIZE),
        );
    }

    let score = run.game.score();
    let best = state.surroundings_of(run).best;
    let is_new_best = score > best.score && score >= run.entry.score && !run.is_unscored();
    let (words_color, color) = if is_new_best { (GOLD, GOLD) } else { (MUTED, GREEN) };
    let reach = state.venue.reach;
    let (words, style) = (standing(run, best), caption(reach.legible(16.0), words_color));
    let above = layout.score - point(0.0, 0.64 * SCORE_SIZE);
    scene.text(&words, style, above);
    if has_first_place(state, run) {
        for side in [-1.0, 1.0] {
            let beside = point(side * (style.width(&words) / 2.0 + CROWN_WIDTH), -3.0);
            celebration::crown(above + beside, CROWN_WIDTH, seconds, scene);
        }
    }
    scene.text(next_goal(state, run), caption(18.0, PALE), layout.score + point(0.0, RIVAL_DROP));
    let pop = ease::between(0.6, 1.0, ease::elastic(ease::progress(seconds, SCORE_POP_SECONDS)));
    scene.text(
        score,
        neon(SCORE_SIZE, color),
        Placement::at(layout.score).scaled(pop * shrinking(&score.to_string(), SCORE_SIZE, FIGURES_WIDTH)),
    );

    let statistics = run.game.statistics();
    let count = statistics.len() + 1;
    let column = |index: usize| {
        layout.figures + point(FIGURES_WIDTH * ((index as f32 + 0.5) / count as f32 - 0.5), 0.0)
    };
    for side in [-1.0, 1.0] {
        scene.haze(layout.figures + point(0.0, side * 38.0), 0.62 * FIGURES_WIDTH, 1.4, PURPLE.additive());
    }
    if state.wins == [0; 2] || run.setup.players == Players::One {
        figure(
            best.caption(),
            if is_new_best { score } else { best.score.max(run.entry.score) },
            column(0),
            reach,
            scene,
        );
    } else {
        figure("WINS", format_args!("{}:{}", state.wins[0], state.wins[1]), column(0), reach, scene);
    }
    for (index, statistic) in statistics.iter().enumerate() {
        figure(statistic.label, &statistic.value, column(index + 1), reach, scene);
    }
}

fn has_first_place(state: &State, run: &Run) -> bool {
    !run.is_unscored()
        && run.game.score() == run.entry.score
        && state.saved.scores.place_of(&run.entry) == Some(0)
}

/// The next score to beat, and whose it is.
fn next_goal(state: &State, run: &Run) -> String {
    if run.is_unscored() {
        return String::new();
    }
    let own = Entry { score: run.entry.score.max(run.game.score()), ..run.entry.clone() };
    let bots = run.cartridge.label.bot_runs(&run.setup);
    match Rival::next_above(&own, state.saved.scores.table(&own.table), bots) {
        Some(rival) => format!("NEXT TO BEAT: {}, {}", rival.name(), rival.score()),
        None if own.score == 0 => String::new(),
        None => "ONLY YOURSELF LEFT TO BEAT".to_owned(),
    }
}

/// How the score compares with the best.
fn standing(run: &Run, best: Best) -> String {
    let score = run.game.score();
    let caption = best.caption();
    match score.cmp(&best.score) {
        _ if run.is_practice() => "PRACTICE, UNRANKED".to_owned(),
        _ if run.purpose == Purpose::Custom => "CUSTOM START, UNSCORED".to_owned(),
        _ if score < run.entry.score => format!("{} FROM BEFORE STILL COUNTS", run.entry.score),
        Ordering::Greater if best.score == 0 => format!("NEW {caption}"),
        Ordering::Greater => format!("NEW {caption}, BY {}", score - best.score),
        Ordering::Equal if score == 0 => "SCORE".to_owned(),
        Ordering::Equal => format!("LEVEL WITH THE {caption}"),
        Ordering::Less => format!("{} SHORT OF THE {caption}", best.score - score),
    }
}

/// The rank that the run earned; and what that unlocked, or else what the next one takes.
fn draw_rank(state: &State, run: &Run, centre: Point, scene: &mut Scene) {
    let mode = run.setup.mode;
    let score = run.game.score();
    if mode.ranks.is_empty() || run.is_unscored() {
        return;
    }
    let earned = mode.rank_at(score);
    let style = earned.map_or(caption(22.0, MUTED), |_| neon(22.0, CYAN).spaced(0.14));
    scene.text(earned.map_or("NO RANK YET", |rank| rank.name), style, centre);
    let can_dress = state.venue.has_title_options && state.audience != Audience::Nobody;
    let below = centre + point(0.0, 28.0);
    if let Some(rank) = earned.filter(|rank| rank.score > run.earlier_peak && can_dress) {
        let rack = &run.cartridge.label.racks[rank.reward.rack];
        let words = format_args!("UNLOCKED: {} {}", rack.styles[rank.reward.place], rack.name);
        scene.text(words, caption(14.0, GOLD).glowing(3.0), below);
    } else if let Some(next) = mode.rank_after(score) {
        scene.text(
            format_args!("{} MORE FOR {}", next.score - score, next.name),
            caption(state.venue.reach.legible(14.0), MUTED),
            below,
        );
    }
}

/// A kiosk takes no codes, so it gives none.
fn draw_build_code(state: &State, run: &Run, room: Rect, scene: &mut Scene) {
    let Some(code) = run.game.build_code().filter(|_| state.venue.has_title_options) else { return };
    let group_length = code.find('-').map_or(1, |hyphen| hyphen + 1);
    let lines_at = |size: f32| {
        let columns = (room.width / Text::new(size, PALE).width("0")) as usize;
        wrapped(&code, columns - columns % group_length)
    };
    let fits = |&size: &f32| lines_at(size).count() as f32 * CODE_LEADING * size <= room.height;
    let Some(size) = CODE_SIZES.into_iter().find(fits) else { return };
    scene.text("BUILD CODE", caption(12.0, MUTED), room.at(0.5, 0.0) - point(0.0, 10.0));
    for (row, line) in lines_at(size).enumerate() {
        let down = (row as f32 + 0.5) * CODE_LEADING * size;
        scene.text(line.trim_end_matches('-'), Text::new(size, CYAN), room.at(0.5, 0.0) + point(0.0, down));
    }
}

fn draw_footer(state: &State, run: &Run, centre: Point, scene: &mut Scene) {
    let mut parts = Vec::new();
    let has_keys = state.prompts().is_at_desk();
    if has_keys && state.saved.settings.bindings.button(Players::One, Key::R) == Some(Button::Retry) {
        parts.push(state.prompts().say("{R} retries at once"));
    }
    if run.entry.is_marked() && run.purpose != Purpose::Training {
        parts.push(footnote(run));
    }
    scene.text(parts.join("    "), Text::new(state.venue.reach.legible(13.0), MUTED), centre);
}

fn figure(label: &str, value: impl std::fmt::Display, centre: Point, reach: Reach, scene: &mut Scene) {
    scene.text(label, Text::new(reach.legible(15.0), MUTED), centre - point(0.0, 17.0));
    let value = value.to_string();
    let placement =
        Placement::at(centre + point(0.0, 11.0)).scaled(shrinking(&value, FIGURE_SIZE, FIGURE_WIDTH));
    scene.text(value, neon(FIGURE_SIZE, CYAN), placement);
}
