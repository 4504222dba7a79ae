//! Each sentence and each button, held against the position that it is shown with.

use super::message::Kind;
use super::*;
use crate::advice::{Level, Reason, ReasonCode};
use crate::bot;
use crate::record::Record;
use crate::rules::{Colour, Due, Phase, Position, Runner, Step};
use crate::session::{Advice, Command, Controls};
use crate::ui::board::playback::{Desk, Moment};
use crate::ui::board::selection::Selection;
use crate::ui::board::{Timeline, thefts};
use crate::ui::words::{self, Players};
use rand::{SeedableRng, rngs::SmallRng};

/// The desk of whoever plays `mine` at the end of `record`, with the scene changed by `adjust`.
fn model_with(record: &Record, mine: &[Team], advised: Option<&Advised>, adjust: impl Fn(&mut Scene)) -> DeskModel {
    words::speak("en");
    let moment = Moment::end_of(&Timeline::local(record.clone(), 0));
    let controls = Controls { mine: mine.to_vec(), hints: true, ..Controls::default() };
    let desk = Desk::new(&moment, &controls, None, false);
    let mut scene = Scene {
        moment: &moment,
        desk: &desk,
        controls: &controls,
        seats: &[],
        players: &Players::default(),
        selection: Selection::Nothing,
        theft: desk.is_choosing_a_theft().then(|| thefts::pairs(&desk.position).first().copied()).flatten(),
        advised,
        reply: None,
        verdict: None,
        exercise: None,
        is_opening: false,
        milestone: None,
        unseen: None,
        known: Known::read("", Guidance::None),
        is_cautioned: false,
        asked: 0,
    };
    adjust(&mut scene);
    DeskModel::new(&scene)
}

fn model(record: &Record, mine: &[Team]) -> DeskModel {
    model_with(record, mine, None, |_| ())
}

fn game(seed: u64) -> Record {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let teams = ["pink brown", "pink brown black", "pink brown black white"][seed as usize % 3];
    let rules = ["", "rules: chosen-bonus\n", "rules: safe-start full-fioles-wait\n", "rules: no-theft\n", ""]
        [seed as usize % 5];
    let mut record: Record = format!("fairy-race 2\n{rules}teams: {teams}\n").parse().unwrap();
    while record.position().winner().is_none() {
        let position = *record.position();
        record.push(position.draw(rng).or_else(|| bot::choose(Level::Apprentice, &position, rng)).unwrap()).unwrap();
    }
    record
}

/// Every choice of some seeded games, as the record that ends there and the team that is to make it.
fn choices() -> impl Iterator<Item = (Record, Team)> {
    (0..12).map(game).flat_map(|whole| {
        let counts: Vec<_> =
            whole.positions().enumerate().filter(|(_, at)| at.to_act().is_some() && at.forced().is_none()).collect();
        counts.into_iter().map(move |(count, position)| {
            let mut record = whole.clone();
            record.truncate(count);
            (record, position.to_act().unwrap())
        })
    })
}

/// The runner that `text` names first, as "the brown gnome", or as "the gnome" of `own`.
fn runner_in(text: &str, own: Team) -> Runner {
    let words: Vec<_> = text.split([' ', ',', '.', '!', '?', '’']).collect();
    let at = words.iter().position(|word| crate::rules::Kind::from_name(word).is_some()).unwrap();
    Team::from_name(words[at - 1]).unwrap_or(own).runner(crate::rules::Kind::from_name(words[at]).unwrap())
}

fn colour_in(text: &str) -> Colour {
    text.split(' ').find_map(Colour::from_name).unwrap()
}

fn after<'a>(text: &'a str, words: &str) -> &'a str {
    text.split_once(words).unwrap().1
}

/// Checks what `text` claims, and gives the kind of claim.
fn check(text: &str, position: &Position, team: Team, gold: &str) -> &'static str {
    let lacks =
        |runner: Runner, colour| position.price(runner).unwrap().has(colour) && !position.fiole(runner).has(colour);
    let strides: u8 = position.racing(team).map(|runner| position.stride(runner)).sum();
    let (kind, is_true) = if text.contains("your team can run") {
        ("can run", after(text, "can run ").starts_with(&format!("{strides} corridor")) && gold == "Done and advance")
    } else if text.contains("no runner can pay") {
        ("stuck", strides == 0 && gold == "Done")
    } else if text.contains("Drag it from") {
        let needy = runner_in(text, team);
        let giver = runner_in(after(text, "from"), team);
        let colour = colour_in(text);
        ("gift", lacks(needy, colour) && position.fiole(giver).has(colour) && position.fee(giver, needy.kind).is_ok())
    } else if text.contains("Rob it?") {
        let victim = runner_in(text, team);
        let thief = runner_in(after(text, "that"), team);
        ("loot", lacks(thief, colour_in(text)) && position.fiole(victim).has(colour_in(text)) && gold == "Rob!")
    } else if text.contains("holds nothing") {
        let victim = runner_in(text, team);
        let thief = runner_in(after(text, "that"), team);
        ("no loot", !position.fiole(victim).colours().any(|colour| lacks(thief, colour)) && gold == "No theft")
    } else if text.contains("may lose") {
        let thief = runner_in(text, team);
        let colour = colour_in(text);
        (
            "risk",
            position.price(thief).unwrap().has(colour)
                && position.fiole(thief).count(colour) == 1
                && gold == "No theft",
        )
    } else if text.contains("is robbing you") {
        ("call", position.theft().unwrap().thief == runner_in(text, team) && gold.starts_with("Call"))
    } else if text.contains("throw it back") {
        ("overflow", position.fiole(runner_in(text, team)).len() > 3)
    } else if text.starts_with("Last round") {
        let home = position.home_count(position.leader().unwrap().team);
        ("last round", text.contains("To pass") || text.ends_with(&format!(" {home} runners home.")))
    } else {
        ("other", true)
    };
    assert!(is_true, "{text} / {gold}\n{position:?}");
    kind
}

#[test]
fn every_message_is_true_of_its_position_and_agrees_with_the_one_gold_button() {
    let mut kinds = std::collections::BTreeSet::new();
    for (record, team) in choices() {
        for known in [Known::read("", Guidance::None), Known::read("theft ghosts lutin", Guidance::Questions)] {
            let model = model_with(&record, &[team], None, |scene| scene.known = known);
            let gold: Vec<_> = model.buttons.gold().collect();
            let is_by_touch = matches!(record.position().due(), Due::Discard(_) | Due::Receive(_));
            assert_eq!(gold.len(), usize::from(!is_by_touch), "{}", model.message.text);
            for button in &gold {
                let (Press::Command(command) | Press::EndTurn(command)) = &button.press else {
                    panic!("{:?}", button.press)
                };
                match command {
                    Command::Play(steps) => assert_eq!(record.position().check(steps[0]), Ok(())),
                    Command::Advance(_) => assert!(record.position().can_run()),
                    setting => panic!("{setting:?} is gold"),
                }
            }
            kinds.insert(check(
                &model.message.text,
                record.position(),
                team,
                gold.first().map_or("", |button| &button.label),
            ));
        }
    }
    assert_eq!(kinds.len(), 10, "{kinds:?}");
}

#[test]
fn the_standings_give_each_team_a_lane_of_its_own_in_the_order_of_the_ranks() {
    for (record, team) in choices().step_by(7) {
        let position = record.position();
        let mut standings = model(&record, &[team]).standings;
        standings.sort_by_key(|standing| standing.row);
        assert!(standings.iter().map(|standing| standing.row).eq(0..position.teams().len()));
        assert!(standings.is_sorted_by_key(|standing| standing.rank));
        assert!(standings.is_sorted_by_key(|standing| std::cmp::Reverse(standing.percent)));
        for standing in standings {
            assert_eq!(standing.rank, position.rank(standing.team));
            assert_eq!(standing.home.iter().flatten().count(), usize::from(position.home_count(standing.team).min(2)));
            assert_eq!(standing.name == "You", standing.team == team);
        }
    }
}

/// Pink is to give, after `lines`. `header` holds any lines that come before the draws.
fn set_up(header: &str, lines: &str) -> Record {
    let draws = "pink gnome draws red\npink lutin draws red\npink ogre draws blue\n\
                 brown gnome draws blue\nbrown lutin draws red\nbrown ogre draws blue";
    format!("fairy-race 1\nteams: pink brown\n{header}\n{draws}\n{lines}").parse().unwrap()
}

fn first_round(lines: &str) -> Record {
    set_up("", lines)
}

#[test]
fn a_first_game_opens_with_who_i_am_and_what_wins_and_offers_hint_and_the_gold_button_alone() {
    let opening = |scene: &mut Scene| (scene.is_opening, scene.known) = (true, Known::read("", Guidance::Questions));
    let model = model_with(&first_round(""), &[Team::Pink], None, opening);
    assert_eq!(model.message.text, "You are Pink! Race two of your runners to the flag to win. Your turn!");
    let Buttons { hint, undo, second, main, in_menu, orders, .. } = model.buttons;
    assert!(hint.is_some() && undo.is_none() && second.is_none() && orders.iter().all(|order| !order.is_on));
    assert!(main.is_some_and(|button| button.is_gold && !button.is_final) && model.bag.counts.is_none());
    assert_eq!(in_menu.unwrap().label, "Pick who runs");
}

#[test]
fn holding_back_is_offered_to_a_beginner_once_running_would_strand_a_runner() {
    let offer = |place| {
        let record = set_up(&format!("start pink lutin: {place} blue yellow"), "");
        let model =
            model_with(&record, &[Team::Pink], None, |scene| scene.known = Known::read("", Guidance::Questions));
        model.buttons.second.is_some()
    };
    assert_eq!([0, 3].map(offer), [false, true]);
}

#[test]
fn a_hint_marks_the_step_that_its_reason_is_about_and_drops_the_reason_once_the_board_has_changed() {
    let steps: Vec<Step> =
        ["pink ogre gives lutin blue", "pink gnome gives ogre red"].map(|line| line.parse().unwrap()).into();
    let reason = Reason::about(ReasonCode::Frees, Team::Pink.runner(crate::rules::Kind::Ogre)).colour(Colour::Red);
    let advice = Advice::new(*first_round("").position(), steps.clone(), Some(Vec::new()), Some(reason))
        .explaining(Some(steps[1]));
    let shown = |advice: &Advice, lines| {
        let record = first_round(lines);
        model_with(&record, &[Team::Pink], Advised::new(advice, record.position()).as_ref(), |_| ())
    };
    let whole = shown(&advice, "");
    assert_eq!(whole.arrow.map(|arrow| arrow.gift), Some(Colour::Red.into()));
    assert!(whole.message.text.contains("red") && whole.cards[2].is_cited);
    assert_eq!(
        shown(&advice, "pink ogre gives lutin blue").message.text,
        "Hint: The pink gnome gives 1 red to the ogre."
    );
    assert_eq!(shown(&advice.explaining(None), "").arrow, None);
}

#[test]
fn a_recap_counts_exactly_the_steps_that_were_not_seen() {
    for seed in 0..24 {
        let whole = game(seed);
        let start = 20 + 3 * seed as usize;
        let unseen = start..start + [25, 90][seed as usize % 2];
        let lines: Vec<_> = whole.steps()[unseen.clone()].iter().map(Step::to_string).collect();
        let mut record = whole.clone();
        record.truncate(unseen.end);
        let message = model_with(&record, &[Team::Pink], None, |scene| scene.unseen = Some(unseen.clone())).message;
        assert_eq!(message.kind, Kind::Recap, "seed {seed}");
        for &team in &whole.setup().teams[1..] {
            let told = message.recap.iter().find(|(about, _)| *about == team).map_or("", |(_, line)| line);
            let number_before = |noun: &str| {
                told.split_once(noun).map_or(0, |(head, _)| head.rsplit(' ').next().unwrap().parse().unwrap())
            };
            let count =
                |verb: &str| lines.iter().filter(|line| line.starts_with(team.name()) && line.contains(verb)).count();
            assert_eq!(number_before(" gift"), count("gives"), "seed {seed}: {told}");
            assert_eq!(number_before(" corridor"), count("advances"), "seed {seed}: {told}");
            let loot = told.split_once("took ").map_or("", |(_, rest)| rest.split_once(" from you").unwrap().0);
            let taken: usize = loot.split(' ').filter_map(|word| word.parse::<usize>().ok()).sum();
            assert_eq!(taken + number_before(" duel"), count("takes"), "seed {seed}: {told}");
        }
    }
}

#[test]
fn three_runners_home_are_told_as_three() {
    let starts = crate::rules::Kind::ALL.map(|kind| format!("start pink {kind}: 2 red\n")).concat();
    let mut record = set_up(&format!("dungeon: red red red\n{starts}"), "");
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut last_round = String::new();
    while record.position().phase() != Phase::Over {
        let position = *record.position();
        let legal = position.legal();
        let advance = legal.iter().find(|step| matches!(step, Step::Advance { runner } if runner.team == Team::Pink));
        record.push(position.draw(rng).or(advance.or(legal.first()).copied()).unwrap()).unwrap();
        if record.position().phase() == Phase::Movement {
            last_round = model(&record, &[]).message.text;
        }
    }
    assert_eq!(last_round, "Last round! Pink has 3 runners home.");
    let victory = |reader| words::victory(record.position(), &Players::default(), reader).unwrap();
    assert_eq!(victory(None), "Only Pink brought all three runners home.");
    assert_eq!(victory(Some(Team::Pink)), "Only you brought all three runners home.");
}
