//! The accuracy of one's latest games, as a climb past the bots.

use crate::advice::Level;
use crate::ui::parts::Art;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// The most games in the chart.
const SHOWN: usize = 12;
/// One game says little, so the sentence is about this many.
const LATELY: usize = 3;
/// A smaller rise may be chance.
const CLEAR_RISE: usize = 8;

fn mean(accuracies: &[u8]) -> usize {
    accuracies.iter().map(|&accuracy| usize::from(accuracy)).sum::<usize>() / accuracies.len().max(1)
}

fn level_at(accuracy: usize) -> Option<Level> {
    Level::ALL.into_iter().rfind(|level| accuracy >= usize::from(level.accuracy()))
}

fn sentence(accuracies: &[u8]) -> String {
    let mut spells = accuracies.rchunks(LATELY);
    let Some(lately) = spells.next() else { return tr!(me.no_trend).into() };
    let level = match level_at(mean(lately)) {
        Some(level) => tr!(me.like, level = words::the_level(level)),
        None => tr!(me.learning).into(),
    };
    let before = spells.next().filter(|before| before.len() == LATELY);
    let has_risen = before.is_some_and(|before| mean(lately) >= mean(before) + CLEAR_RISE);
    if has_risen { format!("{level} {}", tr!(me.better)) } else { level }
}

/// A point's height in the chart, from 0 to 100. The lowest band is for learners. Above it each level has one, and all
/// are of the same height, however close their accuracies are.
fn height(accuracy: u8) -> usize {
    let band = level_at(accuracy.into()).map_or(0, |level| level as usize + 1);
    let floor = band.checked_sub(1).map_or(0, |below| Level::ALL[below].accuracy());
    let ceiling = Level::ALL.get(band).map_or(100, |above| above.accuracy());
    let within = 100 * usize::from(accuracy - floor) / usize::from(ceiling - floor).max(1);
    // A point keeps clear of its band's edges, where it would seem to be in two.
    (100 * band + 20 + within * 3 / 5) / (Level::ALL.len() + 1)
}

#[component]
pub fn Trend(
    /// The oldest first.
    accuracies: Memo<Vec<u8>>,
) -> impl IntoView {
    let band = |level| view! { <div><Art name=format!("bot-{level}") /> {words::level(level)}</div> };
    let climb = move || {
        let all = accuracies.get();
        let shown = all.rchunks(SHOWN).next()?;
        let place = |index: usize| (100 * index + 50) / shown.len();
        let corner = |(index, &accuracy): (usize, &u8)| format!("{},{}", place(index), 100 - height(accuracy));
        let line = shown.iter().enumerate().map(corner).collect::<Vec<_>>().join(" ");
        let point = |(index, &accuracy): (usize, &u8)| {
            let style = format!("left:{}%;bottom:{}%", place(index), height(accuracy));
            let class = if index + 1 == shown.len() { "" } else { "sr-only" };
            view! { <li style=style><span class=class>{accuracy.to_string()}</span></li> }
        };
        Some(view! {
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polyline points=line /></svg>
            <ol aria-label=tr!(me.accuracies)>{shown.iter().enumerate().map(point).collect_view()}</ol>
        })
    };
    view! {
        <section class="panel stack trend">
            <h2>{tr!(me.skill)}</h2>
            <p data-trend>{move || sentence(&accuracies.read())}</p>
            <div class="bands">
                {Level::ALL.into_iter().rev().map(band).collect_view()}
                <div><Art name="prop-mushrooms" /> {tr!(me.learner)}</div>
                <figure>{climb}</figure>
            </div>
            <p class="aside">{tr!(me.method)}</p>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_in_the_band_of_its_level_and_higher_with_more_accuracy() {
        let band_height = 100 / (Level::ALL.len() + 1);
        for accuracy in 0..=100 {
            let band = Level::ALL.iter().filter(|level| accuracy >= level.accuracy()).count();
            assert_eq!(height(accuracy) / band_height, band, "{accuracy}");
            assert!(height(accuracy) >= height(accuracy.saturating_sub(1)));
        }
    }

    #[test]
    fn the_sentence_goes_by_the_last_three_games_and_praises_only_a_clear_rise() {
        words::speak("en");
        let adept = Level::Adept.accuracy();
        assert_eq!(sentence(&[0, adept, adept, adept]), "Lately, you have played like the adept.");
        assert_eq!(
            sentence(&[0, 0, 0, adept, adept, adept]),
            "Lately, you have played like the adept. You are getting better!"
        );
        assert!(!sentence(&[adept - 1, adept - 1, adept - 1, adept, adept, adept]).contains("better"));
    }
}
