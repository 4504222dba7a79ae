//! Positions set up in a few words. In every text here, ` / ` stands for a line break.

use fairy_race::record::Record;
use fairy_race::rules::{Colour, Due, Manas, Phase, Position, Refusal, Runner, Step};
use std::path::{Path, PathBuf};

pub fn sample(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records").join(file)
}

pub fn sample_text(file: &str) -> String {
    std::fs::read_to_string(sample(file)).unwrap()
}

pub fn runner(name: &str) -> Runner {
    match format!("{name} advances").parse() {
        Ok(Step::Advance { runner }) => runner,
        _ => panic!("{name} is not a runner"),
    }
}

pub fn manas(colours: &str) -> Manas {
    colours.split_whitespace().map(|name| Colour::from_name(name).unwrap()).collect()
}

/// The position before the first draw. Pink and brown play unless the header says otherwise.
pub fn opening(header: &str) -> Position {
    let teams = if header.contains("teams:") { "" } else { "teams: pink brown" };
    *format!("fairy-race 1\n{teams}\n{}", header.replace(" / ", "\n")).parse::<Record>().unwrap().position()
}

/// The first team's turn in `phase`. A team whose supply turn has come holds just what the header gives it:
/// everyone draws yellow, and discards it.
pub fn scene(phase: Phase, header: &str) -> Position {
    let mut position = opening(header);
    position.draw_all(Colour::Yellow);
    loop {
        if position.phase() == Phase::Supply {
            let mut runners = position.turn().runners();
            runners.sort_by_key(|&runner| !position.overflows(runner));
            for runner in runners {
                position.play(Step::Discard { runner, colour: Colour::Yellow }).unwrap();
            }
        }
        if position.phase() == phase {
            return position;
        }
        position.play(Step::Pass { team: position.turn() }).unwrap();
    }
}

pub trait Script {
    fn run(&mut self, steps: &str);
    /// Makes every draw that is due, in one colour.
    fn draw_all(&mut self, colour: Colour);
    /// Passes for every team until `phase` begins.
    fn pass_to(&mut self, phase: Phase);
    fn refusal(&self, step: &str) -> Refusal;
    fn holds(&self, name: &str) -> String;
    /// The legal steps that hold `word`, in alphabetical order.
    fn offers(&self, word: &str) -> Vec<String>;
}

impl Script for Position {
    #[track_caller]
    fn run(&mut self, steps: &str) {
        for step in steps.split(" / ") {
            if let Err(refusal) = self.play(step.parse().unwrap()) {
                panic!("{step}: {refusal}");
            }
        }
    }

    fn draw_all(&mut self, colour: Colour) {
        while let Some(draw) = self.draw_of(colour) {
            self.play(draw).unwrap();
        }
    }

    fn pass_to(&mut self, phase: Phase) {
        while self.phase() != phase {
            let Due::Turn(team) = self.due() else { panic!("nobody can pass: {:?}", self.due()) };
            self.play(Step::Pass { team }).unwrap();
        }
    }

    #[track_caller]
    fn refusal(&self, step: &str) -> Refusal {
        self.check(step.parse().unwrap()).expect_err(step)
    }

    fn holds(&self, name: &str) -> String {
        self.fiole(runner(name)).to_string()
    }

    fn offers(&self, word: &str) -> Vec<String> {
        let mut steps: Vec<_> = self.legal().iter().map(Step::to_string).filter(|step| step.contains(word)).collect();
        steps.sort();
        steps
    }
}
