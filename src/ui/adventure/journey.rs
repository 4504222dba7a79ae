//! How far the player has come in the adventure, and the way into each stage.

use crate::adventure::{HELPING_HEAD_START, LOSSES_BEFORE_HELP, Lesson, MOST_STARS, PLAYER, STAGES, Stage};
use crate::progress::Progress;
use crate::table::{Player, ProblemCode, SeatRequest, Summary};
use crate::ui::new_game::{NewGame, start_game};
use crate::ui::request::refusal_of;
use crate::ui::words::tr;
use crate::ui::{browser, progress};
use leptos::prelude::*;

pub const MAP: &str = "/adventure";

pub fn lesson_address(lesson: Lesson) -> String {
    format!("/learn?lesson={}", lesson.number())
}

#[derive(Clone, Copy)]
pub struct Journey {
    pub progress: RwSignal<Progress>,
    /// This browser's games, among which a stage may be under way.
    games: Signal<Vec<Summary>>,
    start: Action<NewGame, Result<(), ProblemCode>>,
    /// Why a stage's game could not be started.
    pub refusal: Signal<Option<String>>,
}

impl Journey {
    /// Starts from the server's copy of the progress, with which the browser's is then merged.
    pub fn new(from_server: Progress, games: Signal<Vec<Summary>>) -> Self {
        let start = start_game();
        Self { progress: progress::follow(from_server), games, start, refusal: refusal_of(start) }
    }

    /// Gives their stars to the won games whose page was closed before they were counted.
    pub fn collect_wins(self) {
        browser::watch(move || {
            let has_no_star = |number| self.progress.read_untracked().stars(number) == 0;
            let is_owed = |game: &&Summary| game.winner == Some(PLAYER) && game.stage.is_some_and(has_no_star);
            for game in self.games.read().iter().filter(is_owed) {
                let id = game.id.clone();
                browser::spawn(async { _ = progress::sync(Some(id)).await });
            }
        });
    }

    pub fn stars(self, stage: &Stage) -> u8 {
        self.progress.read().stars(stage.number)
    }

    /// "Stars: 7 of 63"
    pub fn star_count(self) -> String {
        tr!(adventure.stars_of, n = self.progress.read().all_stars(), all = MOST_STARS)
    }

    /// The first stage that is not won yet.
    pub fn next(self) -> Option<&'static Stage> {
        STAGES.iter().find(|stage| self.stars(stage) == 0)
    }

    pub fn is_open(self, stage: &Stage) -> bool {
        let earlier = Stage::numbered(stage.number - 1);
        self.stars(stage) > 0 || earlier.is_none_or(|earlier| self.stars(earlier) > 0)
    }

    pub fn offers_help(self, stage: &Stage) -> bool {
        self.stars(stage) == 0 && self.progress.read().losses(stage.number) >= LOSSES_BEFORE_HELP
    }

    /// The address of the stage's latest game that is not over.
    pub fn under_way(self, stage: &Stage) -> Option<String> {
        let is_under_way =
            |game: &&Summary| game.stage == Some(stage.number) && game.winner.is_none() && game.mine == [PLAYER];
        self.games.read().iter().find(is_under_way).map(|game| format!("/g/{}", game.id))
    }

    pub fn is_leaving(self) -> Memo<bool> {
        self.start.pending()
    }

    /// Goes on with the stage's game, or else starts one. The first time, its lesson comes before that.
    pub fn enter(self, stage: &Stage) {
        let has_raced = self.stars(stage) > 0 || self.progress.read().losses(stage.number) > 0;
        let is_new = |lesson: &Lesson| !has_raced && !self.progress.read().has_lesson(lesson.number());
        match stage.lesson.filter(is_new) {
            Some(lesson) if self.under_way(stage).is_none() => browser::go_to(&lesson_address(lesson)),
            _ => self.race(stage),
        }
    }

    /// Goes on with the stage's game, or else starts one, with no lesson first.
    pub fn race(self, stage: &Stage) {
        match self.under_way(stage) {
            Some(address) => browser::go_to(&address),
            None => self.start(stage, 0),
        }
    }

    pub fn race_with_help(self, stage: &Stage) {
        self.start(stage, HELPING_HEAD_START);
    }

    fn start(self, stage: &Stage, head_start: u8) {
        if !self.is_leaving().get_untracked() {
            let seat = SeatRequest { team: PLAYER, player: Player::Here, name: progress::own_name(), head_start };
            self.start.dispatch_local(NewGame { seats: vec![seat], stage: Some(stage.number), ..NewGame::default() });
        }
    }
}
