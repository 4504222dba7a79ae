//! Sessions against a real table, while requests, answers and news are lost, doubled and reordered, and pages reload.

use crate::support::{Friends, reloaded, serve, settle};
use fairy_race::rules::{Phase, Position, Step, Team};
use fairy_race::session::{Answer, Command, Loss, Request, Session};
use fairy_race::table::{News, ProblemCode, at_turn};
use fairy_race::{advice::Level, bot};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

const SEEDS: u64 = 200;

#[derive(Clone)]
enum Packet {
    /// The number is that of the try, which takes one answer at most.
    Request(usize, Request),
    Answer(usize, Result<Answer, ProblemCode>),
    News(News),
}

struct Page {
    team: Team,
    session: Session,
    /// Its tries that have had no answer.
    awaited: Vec<(usize, Request)>,
}

/// Every gift, discard, advance and theft that the page shows as chosen by `team`: played, unsent, ordered or drafted.
/// Passes and calls are left out, as orders make them unasked.
fn chosen(session: &Session, team: Team) -> Vec<Step> {
    let (record, latest) = (session.record(), *session.record().position());
    let mut steps: Vec<_> = record.positions().zip(record.steps().iter().copied()).collect();
    let plan = session.controls().orders.into_iter().find(|orders| orders.team == team).and_then(|it| it.plan);
    let plan = plan.and_then(|plan| plan.remaining(&latest, team)).unwrap_or_default();
    let mut ahead = latest;
    for (phase, list) in [(Phase::Supply, plan.supply), (Phase::Movement, plan.movement)] {
        let Some(list) = list else { continue };
        ahead = at_turn(&ahead, team, phase);
        for step in list {
            steps.push((ahead, step));
            ahead = ahead.after(step).unwrap_or(ahead);
        }
    }
    let is_choice = |(before, step): &(Position, Step)| {
        step.chooser() == Some(team)
            && before.forced().is_none()
            && !matches!(step, Step::Pass { .. } | Step::Call { .. })
    };
    let drafted = session.drafted().iter().copied().filter(|step| step.chooser() == Some(team));
    steps.into_iter().filter(is_choice).map(|(_, step)| step).chain(drafted).collect()
}

fn any_command(page: &Page, rng: &mut SmallRng) -> Option<Command> {
    let choosing = page.session.controls().choosing(page.session.record().position());
    Some(match rng.random_range(0..20) {
        0..3 => Command::Undo,
        3 => Command::Defend { team: page.team, on: rng.random() },
        4 => Command::Hint,
        5 => Command::ForgoTheft { team: page.team, on: rng.random() },
        6..9 => Command::Advance(choosing?.to_act()?),
        9..14 => Command::Play(vec![*choosing?.legal().choose(rng)?]),
        _ => Command::Play(vec![bot::choose(Level::Adept, &choosing?, rng)?]),
    })
}

#[derive(Default, Debug)]
struct Tally {
    steps: usize,
    losses: usize,
}

fn play_through_a_bad_network(seed: u64, tally: &mut Tally) {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let teams = &Team::ALL[..2 + seed as usize % 3];
    let names: Vec<_> = teams.iter().map(|team| team.name()).collect();
    // Too long for anyone to finish: a bonus rightly cuts a plan short.
    let dungeon = "red blue yellow green orange purple ".repeat(3);
    let mut game = Friends::at(&format!("fairy-race 1\ndungeon: {dungeon}\nteams: {}\n", names.join(" ")), seed);
    let open = |&team: &Team| Page { team, session: Session::new(game.view(team, None)), awaited: Vec::new() };
    let mut pages: Vec<_> = teams.iter().map(open).collect();
    let mut network: Vec<(usize, Packet)> = Vec::new();

    for tick in 0..900 {
        let delivery = (!network.is_empty() && rng.random_bool(0.7)).then(|| {
            let index = rng.random_range(0..network.len());
            if rng.random_bool(0.1) { network[index].clone() } else { network.remove(index) }
        });
        let index = delivery.as_ref().map_or_else(|| rng.random_range(0..pages.len()), |&(index, _)| index);
        let page = &mut pages[index];
        let (before, told) = (chosen(&page.session, page.team), page.session.loss());
        let mut is_command = false;
        match (delivery.map(|(_, packet)| packet), rng.random_range(0..20)) {
            (Some(_), 0..2) => {}
            (Some(Packet::Request(id, request)), _) => {
                let (answer, news) = serve(&mut game, page.team, &request);
                network.push((index, Packet::Answer(id, answer)));
                network.extend((0..teams.len()).filter_map(|to| Some((to, Packet::News(news.clone()?)))));
            }
            (Some(Packet::Answer(id, answer)), _) => {
                if let Some((_, request)) = page.awaited.extract_if(.., |(awaited, _)| *awaited == id).next() {
                    page.session.answer(&request, answer);
                }
            }
            (Some(Packet::News(news)), _) => page.session.hear(&news),
            (None, 0) => (page.session, page.awaited) = (reloaded(&mut game, page.team, &page.session), Vec::new()),
            (None, 1..4) => {
                for (_, request) in page.awaited.drain(..) {
                    page.session.answer(&request, Err(ProblemCode::Network));
                }
            }
            (None, 4..6) => page.session.retry(),
            (None, _) => {
                is_command = true;
                any_command(page, rng).into_iter().for_each(|command| page.session.command(command));
            }
        }
        if !is_command {
            check(page, &before, told, tally, &format!("seed {seed}, tick {tick}"));
        }
        while let Some(request) = page.session.next_request() {
            let id = rng.random::<u32>() as usize;
            page.awaited.push((id, request.clone()));
            network.push((index, Packet::Request(id, request)));
        }
    }

    // The network heals. Each round can bring a turn, and with it a draft to send.
    for round in 0..=teams.len() {
        for page in &mut pages {
            let (before, told) = (chosen(&page.session, page.team), page.session.loss());
            page.awaited.drain(..).for_each(|(_, request)| page.session.answer(&request, Err(ProblemCode::Network)));
            settle(&mut game, page.team, &mut page.session);
            check(page, &before, told, tally, &format!("seed {seed}, round {round} of healing"));
        }
    }
    for Page { session, .. } in &pages {
        assert_eq!((session.record().steps(), session.unsent()), (game.table.record().steps(), 0), "seed {seed}");
    }
    tally.steps += game.table.record().steps().len();
}

/// Nothing but a command changes what a player sees as their own choices, unless the player is told.
fn check(page: &Page, before: &[Step], told: Option<Loss>, tally: &mut Tally, moment: &str) {
    assert!(!page.session.has_diverged(), "{moment}");
    if chosen(&page.session, page.team) != before {
        let is_told = page.session.loss().is_some() && page.session.loss() != told;
        assert!(is_told, "{moment}: {before:?} became {:?}", chosen(&page.session, page.team));
        tally.losses += 1;
    }
}

#[test]
fn every_step_is_played_once_or_its_loss_is_told() {
    let mut tally = Tally::default();
    (0..SEEDS).for_each(|seed| play_through_a_bad_network(seed, &mut tally));
    println!("{tally:?}");
    assert!(tally.steps > 40 * SEEDS as usize && tally.losses > 0, "too little was tried: {tally:?}");
    assert!(10 * tally.losses < tally.steps, "telling is no excuse for losing: {tally:?}");
}
