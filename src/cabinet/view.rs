//! Draws whichever screen is up, and what lies over it.

use super::screens::{Screen, attract, carousel, pause, results, title};
use super::{Cabinet, Seeding};
use crate::engine::TICK_SECONDS;
use crate::engine::program::{Label, Opening, Surroundings};
use crate::raster::Scene;

impl Cabinet {
    pub fn view(&self, scene: &mut Scene) {
        let stage = self.stage();
        scene.reset(stage.width, stage.height);
        if self.shielded(|| self.view_screen(scene)).is_none() {
            scene.reset(stage.width, stage.height);
        }
        self.view_signs(scene);
        self.curtain.view(scene);
        self.notice.view(scene);
        if self.settings.scanlines {
            scene.fixed_layer("scanlines");
            scene.scanlines();
        }
    }

    fn view_screen(&self, scene: &mut Scene) {
        let (seconds, comfort) = (self.screen_ticks as f32 * TICK_SECONDS, self.settings.comfort());
        let best = |label: &Label| self.scores.best(&self.table_of(label));
        match (&self.screen, &self.run) {
            (Screen::Attract(_) | Screen::Carousel(_), _) => self.view_showcase(seconds, scene),
            (Screen::Operator(operator), _) => {
                self.kiosk.iter().for_each(|kiosk| operator.view(&self.operator_facts(kiosk), scene))
            }
            (Screen::Home(home), _) => {
                home.view(&self.catalogue, best, &self.memory, comfort, self.options.today, scene)
            }
            (Screen::Title(menu), run) => {
                let daily = (self.options.seeding == Seeding::Daily).then_some(self.options.today);
                let facts = title::Facts {
                    best: best(self.cartridge().label()),
                    daily,
                    offer: self.offer(),
                    warns: (run.is_none() || self.is_kiosk()) && comfort.flash > 0.0,
                };
                title::view(&**self.cartridge(), &facts, &self.settings.bindings, menu, seconds, scene);
            }
            (Screen::Playing, Some(run)) => {
                run.program.view(&Surroundings { comfort, ..run.surroundings }, scene);
                if self.is_sketch() && self.memory.is_grey() {
                    scene.grey();
                }
            }
            (Screen::Paused(menu), Some(run)) => {
                run.program.view(&Surroundings { comfort, ..run.surroundings }, scene);
                pause::view(menu, &*run.program, self.is_kiosk(), scene);
            }
            (Screen::Initials(initials), Some(run)) => {
                initials.view(run.entry.score, self.settings.bindings.preset_in_force(), scene)
            }
            (Screen::Results(menu), Some(run)) => results::view(run, menu, self.is_kiosk(), seconds, scene),
            (Screen::Scores(tables), _) => tables.view(&self.scores, scene),
            (Screen::Settings(editor), _) => editor.view(&self.settings, scene),
            (Screen::Source(source), _) => source.view(scene),
            (Screen::Watching(watching), _) => watching.view(comfort, scene),
            (Screen::Playing | Screen::Paused(_) | Screen::Initials(_) | Screen::Results(_), None) => {}
        }
    }

    /// Attract or the carousel.
    fn view_showcase(&self, seconds: f32, scene: &mut Scene) {
        let (Some(till), cartridge) = (self.till(), &**self.cartridge()) else { return };
        let table = self.scores.table(&self.table_of(cartridge.label()));
        let surroundings = Surroundings {
            best: table.first().map_or(0, |entry| entry.score),
            opening: Opening::Calm,
            comfort: self.settings.comfort(),
            today: self.options.today,
            is_kiosk: true,
        };
        let game = |steps| (self.neighbour(steps), &*self.catalogue[self.neighbour(steps)]);
        match &self.screen {
            Screen::Attract(attract) => attract.view(
                &attract::Facts { cartridge, table, pair_table: self.pair_scores(), till, surroundings },
                scene,
            ),
            Screen::Carousel(carousel) => {
                let facts = carousel::Facts {
                    game: &game,
                    count: self.lineup().len(),
                    best: table.first(),
                    till,
                    surroundings,
                };
                carousel.view(&facts, seconds, scene);
            }
            _ => {}
        }
    }
}
