//! What the player's own runners wear. Its picture is fetched only by a browser that has chosen one.

use crate::rules::{Runner, Team};
use crate::ui::browser::{self, memory};
use leptos::prelude::*;

/// The key under which a browser keeps the name of its player's look.
const KEY: &str = "look";

/// A look's name, or none, and the team that wears it. Figures find it in their context.
#[derive(Clone, Copy)]
pub struct Outfit {
    pub look: RwSignal<Option<String>>,
    team: Signal<Option<Team>>,
}

impl Outfit {
    pub fn new(look: Option<String>, team: Signal<Option<Team>>) -> Self {
        Self { look: RwSignal::new(look), team }
    }

    /// The one that this browser has chosen.
    pub fn remembered(team: Signal<Option<Team>>) -> Self {
        let outfit = Self::new(None, team);
        browser::on_mount(move || outfit.look.set(memory::recall(KEY)));
        outfit
    }

    pub fn choose(self, look: Option<&str>) {
        memory::remember(KEY, look.unwrap_or_default());
        self.look.set(look.map(str::to_owned));
    }
}

/// What `runner` wears, if anything. It goes over the runner's sprite, and fills the same box.
#[component]
pub fn Worn(
    runner: Runner,
    /// That box's corner, width and height, unless it is the whole picture.
    #[prop(optional)]
    area: Option<[i32; 4]>,
) -> impl IntoView {
    let outfit = use_context::<Outfit>();
    move || {
        let own = outfit.filter(|outfit| outfit.team.get() == Some(runner.team))?;
        let look = own.look.get()?;
        let href = format!("/site/{}/looks.svg#{look}-{}", browser::root_attribute("data-release"), runner.kind);
        let [x, y, width, height] = area.map_or([None; 4], |area| area.map(Some));
        Some(view! { <use href=href x=x y=y width=width height=height /> })
    }
}
