//! The rulebook's worked example, on the board.

use super::provenance::{Mark, Provenance};
use crate::adventure::Lesson;
use crate::rules::{Position, Runner, Step, Team};
use crate::ui::board::{Floor, Layout, Numbers, Screen, StillFiole, StillRunners};
use crate::ui::parts::{Art, Emblem, Figure};
use crate::ui::practice::script;
use crate::ui::words::{self, Players, tr};
use leptos::prelude::*;

const TURNS: [&[&str]; 2] = [
    &["pink gnome gives ogre blue yellow", "pink ogre gives gnome red paying blue", "pink passes"],
    &[
        "brown ogre gives gnome blue paying red",
        "brown gnome discards red",
        "brown gnome gives ogre red",
        "brown passes",
    ],
];

#[component]
pub fn WorkedExample() -> impl IntoView {
    let start = *script(Lesson::Example).exercise.record.position();
    let dungeon = *start.dungeon();
    let layout = Layout::new(start.dungeon().length(), Screen::new(560, 400));
    let mut position = start;
    let turn = |lines: &[&str]| {
        let team = position.turn();
        let before = position;
        let mut sentences = Vec::new();
        for step in lines.iter().filter_map(|line| line.parse::<Step>().ok()) {
            let sentence = words::sentence(&[step], &position, &Players::of(&[]));
            sentences.extend(sentence.map(|sentence| view! { <li>{sentence.text}</li> }));
            position = position.after(step).unwrap_or(position);
        }
        view! {
            <h3><Emblem team /> {words::team(team)}</h3>
            <Fioles title=tr!(rules.before) position=before team />
            <ol>{sentences}</ol>
            <Fioles title=tr!(rules.after) position team />
        }
    };
    view! {
        <section class="panel chapter example">
            <h2><Art name="prop-crystals" /> {tr!(rules.worked)}</h2>
            <p>{tr!(rules.worked_text)}</p>
            <div class="dungeon"><Floor dungeon layout /> <StillRunners position=start layout /> <Numbers dungeon layout /></div>
            <p class="aside">{tr!(rules.worked_places)} <Mark provenance=Provenance::Chosen /></p>
            {TURNS.map(turn)}
        </section>
    }
}

#[component]
fn Fioles(title: &'static str, position: Position, team: Team) -> impl IntoView {
    let fiole = |runner: Runner| {
        let manas = position.fiole(runner);
        let said = tr!(prompt.to, who = words::kind(runner.kind), task = words::manas(manas));
        view! { <li><Figure runner /> <StillFiole manas /> <span class="sr-only">{said}</span></li> }
    };
    view! { <h4 class="aside">{title}</h4> <ul class="gallery">{team.runners().map(fiole)}</ul> }
}
