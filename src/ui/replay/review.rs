//! The review of a finished game, as the story of the race.

use super::story::{self, Cause, Gravity, TurningPoint};
use super::{Cursor, graph::Graph};
use crate::advice::{PerMille, Reason, Review, Skill, TeamReview};
use crate::api;
use crate::rules::Team;
use crate::table::ProblemCode;
use crate::ui::board::Shown;
use crate::ui::browser;
use crate::ui::parts::{Art, Emblem};
use crate::ui::request::{call, review_file};
use crate::ui::retry::retry_while;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// What is reviewed.
#[derive(Clone)]
pub enum Subject {
    /// The game with this id.
    Game(String),
    /// This record, which must not leave the browser.
    File(String),
}

/// The review, or why it has not come.
pub type Answer = Memo<Option<Result<Review, String>>>;

/// Asks once the page is up, and again for as long as the cause of a failure may pass.
pub fn ask_for_review(subject: Subject) -> Answer {
    let is_file = matches!(subject, Subject::File(_));
    let action = Action::new_local(move |(): &()| {
        let subject = subject.clone();
        async move {
            match subject {
                Subject::Game(id) => call(api::AskReview { id }).send().await,
                Subject::File(record) => review_file(&record).await,
            }
        }
    });
    let answer = action.value();
    browser::on_mount(move || _ = action.dispatch_local(()));
    let is_pending = action.pending();
    let ask_again = move |()| {
        if !is_pending.get() {
            action.dispatch_local(());
        }
    };
    let is_failing = Memo::new(move |_| matches!(*answer.read(), Some(Err(cause)) if cause.is_transient()));
    retry_while(is_failing, Callback::new(ask_again));
    let worded = move |cause| match cause {
        ProblemCode::NeedsNetwork if is_file && browser::allows_service_worker() => tr!(review.not_ready).into(),
        ProblemCode::NeedsNetwork if is_file => tr!(review.no_device).into(),
        _ => words::problem(cause),
    };
    Memo::new(move |_| answer.get().map(|answer| answer.map_err(worded)))
}

/// It lists the best and costliest turns of `mine`, or everyone's if that is empty. A tap on one gives `on_pick` the
/// count of steps before it.
#[component]
pub fn ReviewPanel(
    answer: Answer,
    cursor: RwSignal<Cursor>,
    mine: Vec<Team>,
    handed_over: Vec<Team>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    move || match answer.get() {
        None => view! { <p role="status">{tr!(review.waiting)}</p> }.into_any(),
        Some(Err(cause)) => view! { <p class="alert" role="alert">{cause}</p> }.into_any(),
        Some(Ok(review)) => {
            let own = review.teams.iter().filter(|team| mine.is_empty() || mine.contains(&team.team));
            let turns = own.map(|team| view! { <Turns team=team.clone() cursor on_pick /> }).collect_view();
            let story = view! { <Story review=review.clone() cursor on_pick /> };
            let skill = |team: &TeamReview| {
                let who = if handed_over.contains(&team.team) {
                    // It changed hands, so no one player is to be praised or blamed for it.
                    Some(words::team(team.team).to_owned())
                } else if mine == [team.team] {
                    None
                } else {
                    Some(expect_context::<Shown>().player(team.team))
                };
                view! { <PlayedLike team=team.team skill=team.skill() who /> }
            };
            let skills = review.teams.iter().map(skill).collect_view();
            view! { <div class="stack review" data-review>{skills} {story} {turns} <Graph review cursor /></div> }
                .into_any()
        }
    }
}

/// Which bot a team played like, and its accuracy if that rests on enough choices. With no `who` it is the reader.
#[component]
fn PlayedLike(team: Team, skill: Skill, who: Option<String>) -> impl IntoView {
    let accuracy = skill.is_telling().then(|| view! { <small>{tr!(review.accuracy, n = skill.accuracy)}</small> });
    view! {
        <p class="played-like" data-played-like=team.name()>
            <Emblem team />
            <span>{words::played_like(skill, who.as_deref())} " " {accuracy}</span>
        </p>
    }
}

#[component]
fn Moment(
    picture: &'static str,
    title: String,
    text: String,
    /// What it cost, if it is a mistake.
    #[prop(optional_no_strip)]
    cost: Option<PerMille>,
    at: usize,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let size = cost.map(|cost| view! { <em class="size" data-size>{size(cost)}</em> " " });
    view! {
        <button type="button" class="row" on:click=move |_| on_pick.run(at)>
            <Art name=picture />
            <span>{title} " " {size} <small>{text}</small></span>
        </button>
    }
}

/// How large a mistake was, in a word and in races.
fn size(cost: PerMille) -> String {
    let size = match Gravity::of(cost) {
        Gravity::Slip => tr!(review.slip),
        Gravity::Error => tr!(review.error),
        Gravity::Blunder => tr!(review.blunder),
    };
    tr!(review.size, size = size, n = story::in_a_hundred(cost))
}

#[component]
fn Story(review: Review, cursor: RwSignal<Cursor>, on_pick: Callback<usize>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let game = &cursor.read_untracked().game;
    let luck = match story::luckiest(&review) {
        Some(team) => tr!(review.lucky, who = shown.player(team)),
        None => tr!(review.no_luck).into(),
    };
    let turning_point = story::turning_point(&review, game).map(|TurningPoint { winner, at, chances, cause }| {
        let n = game.position_at(at).round();
        let [from, to] = chances.map(|chance| words::percent(chance, 1000));
        let title = match cause {
            Cause::Draw => tr!(review.by_draw, n = n),
            Cause::Bonus => tr!(review.by_bonus, n = n),
            Cause::Theft => tr!(review.by_theft, n = n),
            Cause::Choice => tr!(review.by_choice, n = n),
        };
        let text = tr!(review.swing, who = shown.player(winner), from = from, to = to);
        view! { <h3>{tr!(review.turning_point)}</h3> <Moment picture="i-chart" title text at on_pick /> }
    });
    view! { <p data-luck>{luck}</p> {turning_point} }
}

/// A team's best turn, and its costliest.
#[component]
fn Turns(team: TeamReview, cursor: RwSignal<Cursor>, on_pick: Callback<usize>) -> impl IntoView {
    let TeamReview { team, mistakes, best, .. } = team;
    let who = expect_context::<Shown>().player(team);
    let row = move |picture: &'static str, at: u32, reason: Reason, cost: Option<PerMille>| {
        let position = cursor.read_untracked().game.position_at(at as usize);
        let title = tr!(review.mistake, n = position.round(), phase = words::phase(position.phase()));
        let text = tr!(review.why, reason = words::reason(reason, position.dungeon()));
        view! { <Moment picture title text cost at=at as usize on_pick /> }
    };
    let mistake_rows = mistakes.iter().map(|mistake| row("i-again", mistake.at, mistake.reason, Some(mistake.cost)));
    let best_title = tr!(review.best, who = who);
    view! {
        {best.map(|best| view! { <h3><Emblem team /> {best_title}</h3> {row("i-check", best.at, best.reason, None)} })}
        <h3><Emblem team /> {tr!(review.costliest, who = who)}</h3>
        {mistakes.is_empty().then(|| view! { <p class="aside">{tr!(review.flawless)}</p> })}
        <div class="rows" data-mistakes>{mistake_rows.collect_view()}</div>
    }
}
