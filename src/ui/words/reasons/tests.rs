//! The sentences of hints, read back and held against the board. No test here looks at a reason's code.

use super::super::{self as words, Word, speak};
use crate::advice::{Hint, Level};
use crate::rules::{Colour, Due, Kind, Manas, Position, Runner, Setup, Step, Team};
use crate::{bot, coach, record::Record};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const LUTIN_COULD_GO_TWICE: &str = include_str!("../../../../tests/records/hints/hint-says-wait-and-runs.fairy");
const BLUE_COMES_LATER: &str = include_str!("../../../../tests/records/hints/hint-names-a-later-colour.fairy");

/// A hint as a player meets it: the board, the plan, and what its sentence names.
struct Reading<'a> {
    position: &'a Position,
    plan: Vec<Step>,
    /// In the order in which the sentence names them.
    runners: Vec<Runner>,
    colour: Option<Colour>,
    number: Option<u8>,
}

impl<'a> Reading<'a> {
    fn of(sentence: &str, position: &'a Position, hint: &Hint) -> Self {
        let mut rest = sentence.to_owned();
        let mut named = Vec::new();
        // In French "le lutin rose" begins like "le lutin", so the longer names go first.
        let own = Kind::ALL.map(|kind| (words::the(kind).plain(), position.to_act().unwrap().runner(kind)));
        for (name, runner) in position.runners().map(|runner| (words::runner(runner).plain(), runner)).chain(own) {
            if let Some(at) = rest.to_ascii_lowercase().find(&name) {
                rest.replace_range(at..at + name.len(), &" ".repeat(name.len()));
                named.push((at, runner));
            }
        }
        named.sort();
        let words: Vec<&str> = rest.split(|letter: char| !letter.is_alphanumeric()).collect();
        Self {
            position,
            plan: [hint.steps.clone(), hint.then.clone().unwrap_or_default()].concat(),
            runners: named.into_iter().map(|(_, runner)| runner).collect(),
            colour: Colour::ALL.into_iter().find(|&colour| words.contains(&words::colour(colour).plain().as_str())),
            number: words.iter().find_map(|word| word.parse().ok()),
        }
    }

    fn first(&self) -> Runner {
        self.runners[0]
    }

    fn advances(&self, runner: Runner) -> u8 {
        self.plan.iter().filter(|&&step| step == Step::Advance { runner }).count() as u8
    }

    fn stop(&self, runner: Runner) -> u8 {
        self.position.place(runner) + self.advances(runner)
    }

    fn has_colour(&self, manas: Manas) -> bool {
        manas.has(self.colour.unwrap())
    }

    fn holds(&self, runner: Runner) -> u8 {
        self.position.fiole(runner).count(self.colour.unwrap())
    }

    /// Whether the corridor that leads to `place` asks for the colour.
    fn is_asked_for(&self, place: u8) -> bool {
        self.position.dungeon().after(place - 1).is_some_and(|corridor| self.has_colour(corridor.price()))
    }

    /// The same, of the corridor of `runner` that is number `corridor`, counted from 1.
    fn is_asked_of(&self, runner: Runner, corridor: u8) -> bool {
        self.is_asked_for(self.position.place(runner) + corridor)
    }

    fn is_brought_to(&self, runner: Runner) -> bool {
        self.plan.iter().any(|step| match *step {
            Step::Give { to, gift, .. } => to == runner.kind && self.has_colour(gift),
            Step::Receive { runner: to, colour } => to == runner && Some(colour) == self.colour,
            _ => false,
        })
    }

    fn goes_home(&self, runner: Runner) -> bool {
        self.advances(runner) > 0 && self.stop(runner) == self.position.dungeon().length()
    }

    fn corridors(&self) -> u8 {
        self.position.runners().map(|runner| self.advances(runner)).sum()
    }
}

/// Words in English and in French, and what must be so of a hint that has them.
type Claim = ([&'static str; 2], fn(&Reading<'_>) -> bool);

const CLAIMS: &[Claim] = &[
    ([" home, and wins", "la course est gagnée"], |hint| hint.goes_home(hint.first())),
    (["this brings", "franchit la ligne"], |hint| hint.goes_home(hint.first())),
    (["it gets one, and advances", "il en obtient un et avance"], |hint| {
        let runner = hint.first();
        hint.holds(runner) == 0
            && hint.is_asked_of(runner, 1)
            && hint.is_brought_to(runner)
            && hint.advances(runner) > 0
    }),
    (["to advance twice", "pour avancer deux fois"], |hint| {
        hint.is_brought_to(hint.first()) && hint.advances(hint.first()) == 2
    }),
    (["run!", "en avant"], |hint| hint.number == Some(hint.corridors())),
    (["nothing to give", "rien à donner"], |hint| {
        hint.number == Some(hint.corridors()) && !hint.plan.iter().any(|step| matches!(step, Step::Give { .. }))
    }),
    (["is waiting for", " attend un "], |hint| {
        hint.corridors() == 0 && hint.holds(hint.first()) == 0 && hint.is_asked_of(hint.first(), 1)
    }),
    (["rather than", "fais avancer"], |hint| hint.advances(hint.first()) > 0 && hint.advances(hint.runners[1]) == 0),
    ([" back:", "retiens "], |hint| hint.advances(hint.first()) == 0),
    (["stop the", "arrête "], |hint| hint.advances(hint.first()) == 1 && hint.number == Some(hint.stop(hint.first()))),
    ([" wait:", " attendre\u{a0}:"], |hint| hint.advances(hint.first()) == 0),
    (["one corridor is enough", "un corridor suffit"], |hint| hint.advances(hint.first()) == 1),
    ([" gets a ", " reçoit un "], |hint| hint.is_brought_to(hint.first())),
    ([" keeps a ", " garde un "], |hint| hint.holds(hint.first()) > 0),
    (["to reach room", "pour la case"], |hint| {
        hint.number.is_some_and(|place| place > hint.stop(hint.first()) && hint.is_asked_for(place))
    }),
    (["for the last corridor", "pour le dernier corridor"], |hint| hint.is_asked_for(hint.position.dungeon().length())),
    (["will soon need one", "en aura bientôt besoin"], |hint| {
        (1..=2).any(|corridor| hint.is_asked_for(hint.stop(hint.runners[1]) + corridor))
    }),
    (["can spare", "peut se passer"], |hint| {
        hint.plan.contains(&Step::Discard { runner: hint.first(), colour: hint.colour.unwrap() })
    }),
    (["for its next corridor", "pour son prochain corridor"], |hint| hint.is_asked_of(hint.first(), 1)),
    (["the corridor after next", "d’après le prochain"], |hint| hint.is_asked_of(hint.first(), 2)),
    ([" lacks a ", " n’a pas de "], |hint| hint.holds(hint.first()) == 0),
    (["has one.", "en a un."], |hint| hint.holds(hint.runners[1]) > 0),
    (["a second red", "un deuxième rouge"], |hint| {
        hint.holds(hint.first()) == 1 && hint.is_asked_of(hint.first(), 1) && hint.is_asked_of(hint.first(), 2)
    }),
    (["go for the", "vise le"], |hint| {
        hint.holds(hint.first()) > 0 && Some(hint.first().team) != hint.position.to_act()
    }),
    (["will soon need its", "aura bientôt besoin de son"], |hint| {
        hint.holds(hint.first()) > 0 && (1..=2).any(|corridor| hint.is_asked_of(hint.first(), corridor))
    }),
    (["no theft", "pas de vol"], |hint| matches!(hint.plan[..], [Step::Pass { .. }])),
    (["the bag has more", "davantage dans le sac"], |hint| {
        let called = matches!(hint.plan[..], [Step::Call { colour, .. }] if Some(colour) == hint.colour);
        called && hint.number == hint.colour.map(|colour| hint.position.bag().count(colour))
    }),
];

/// The first choice of each turn, in games between adepts.
fn choices(games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let record = Record::new(Setup::new(&Team::ALL[..2 + seed as usize % 3])).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game =
            bot::play_out(*record.position(), &mut rng, |_, position, rng| bot::plan(Level::Adept, position, rng));
        positions.extend(game.map(|(_, position)| position).filter(|position| position.to_act().is_some()));
    }
    positions.dedup_by_key(|position| (position.phase(), position.to_act(), matches!(position.due(), Due::Receive(_))));
    positions
}

fn last_position(record: &str) -> Position {
    *record.parse::<Record>().unwrap().position()
}

fn sentence(hint: &Hint, position: &Position, language: &str) -> String {
    speak(language);
    words::reason(hint.reason, position.dungeon())
}

#[test]
fn each_sentence_is_true_of_the_board_and_the_plan_in_both_languages() {
    let mut met = vec![[0; 2]; CLAIMS.len()];
    for position in choices(24).into_iter().chain([last_position(LUTIN_COULD_GO_TWICE)]) {
        let hint = coach::hint(&position).unwrap();
        for (index, language) in ["en", "fr"].into_iter().enumerate() {
            let sentence = sentence(&hint, &position, language);
            let reading = Reading::of(&sentence, &position, &hint);
            for ((phrases, is_true), met) in CLAIMS.iter().zip(&mut met) {
                if sentence.contains(phrases[index]) {
                    assert!(is_true(&reading), "{sentence} {hint:?} in {}", serde_json::json!(position));
                    met[index] += 1;
                }
            }
        }
    }
    // A phrase that was reworded would otherwise go unchecked.
    for ((phrases, _), [english, french]) in CLAIMS.iter().zip(met) {
        assert!(english > 0 && english == french, "{phrases:?}: {english} and {french}");
    }
}

#[test]
fn a_sentence_tells_a_second_corridor_from_the_next() {
    for (record, expected) in [
        (LUTIN_COULD_GO_TWICE, "one corridor is enough for the lutin: gifts for a second would waste 1 mana."),
        (BLUE_COMES_LATER, "go for the blue: the brown ogre needs it for the corridor after next."),
    ] {
        let position = last_position(record);
        assert_eq!(sentence(&coach::hint(&position).unwrap(), &position, "en"), expected);
    }
}
