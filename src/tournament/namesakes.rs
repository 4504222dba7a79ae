//! Telling apart two players who give the same name.

use crate::record::Name;
use crate::table::looks;

/// `wanted`, or "Zoé (2)" if it looks like one that is `taken`. A spreadsheet would read "June 2" as a date.
pub(super) fn told_apart(wanted: &Name, taken: &[&Name]) -> Name {
    let look = |name: &Name| looks(&name.as_str().to_lowercase()).collect::<Vec<_>>();
    let taken: Vec<_> = taken.iter().map(|name| look(name)).collect();
    let numbered = |number: usize| {
        let suffix = format!(" ({number})");
        let stem: String = wanted.as_str().chars().take(Name::MAX_CHARS - suffix.len()).collect();
        format!("{}{suffix}", stem.trim_end()).parse::<Name>().ok()
    };
    let mut candidates = [wanted.clone()].into_iter().chain((2..=taken.len() + 2).filter_map(numbered));
    candidates.find(|name| !taken.contains(&look(name))).unwrap_or_else(|| wanted.clone())
}
