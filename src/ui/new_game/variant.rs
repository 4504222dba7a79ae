//! Choosing a dungeon and house rules. A browser remembers its own.

use crate::page::Variant;
use crate::rules::{Corridor, Dungeon, HouseRule, HouseRules};
use crate::ui::browser::{self, json, memory};
use crate::ui::parts::{Select, Switch};
use crate::ui::words::{self, Word, tr};
use leptos::{ev, prelude::*};

/// How many dungeons of its own a browser keeps.
const OWN_DUNGEONS: usize = 6;

const SHORT: Dungeon = {
    use Corridor::*;
    Dungeon::of(&[Red, Blue, Yellow, Green, Red])
};

pub(super) const FOR_A_CHILD: Variant =
    Variant { dungeon: SHORT, rules: HouseRules::NONE.with(HouseRule::NoTheft, true) };

/// The ready-made dungeons, with their names.
pub fn presets() -> [(&'static str, Dungeon); 3] {
    use Corridor::*;
    const LONG: Dungeon =
        Dungeon::of(&[Red, Blue, Yellow, Green, Red, Orange, Yellow, Blue, Purple, Yellow, Red, Green, Blue, Orange]);
    [(tr!(editor.short), SHORT), (tr!(editor.standard), Dungeon::STANDARD), (tr!(editor.long), LONG)]
}

fn preset_name(dungeon: Dungeon) -> Option<&'static str> {
    presets().into_iter().find(|&(_, preset)| preset == dungeon).map(|(name, _)| name)
}

/// The dungeons that the player has made, the latest first, beginning with `latest` unless that is ready-made.
fn own_dungeons(latest: Dungeon) -> Vec<Dungeon> {
    let stored = memory::recall("dungeons").unwrap_or_default();
    let earlier = stored.split(',').filter_map(|text| text.parse().ok()).filter(|&dungeon| dungeon != latest);
    let own = preset_name(latest).is_none().then_some(latest);
    own.into_iter().chain(earlier).take(OWN_DUNGEONS).collect()
}

pub fn has_own_dungeons() -> bool {
    !own_dungeons(Dungeon::STANDARD).is_empty()
}

/// The variant with which a page starts games: the `linked` one, or else the one that this browser last chose.
///
/// The browser remembers it whenever it is changed or played, so whoever chooses only has to set it. While it
/// `is_draft`, that waits until the draft is done or the page is left: half-made dungeons would push finished ones out.
pub fn page_variant(linked: Option<Variant>, is_draft: Signal<bool>) -> RwSignal<Variant> {
    let variant = RwSignal::new(linked.unwrap_or_default());
    // As the page opened with it, or as it was last remembered.
    let known = StoredValue::new(variant.get_untracked());
    browser::on_mount(move || {
        known.set_value(linked.unwrap_or_else(recall_variant));
        variant.set(known.get_value());
    });
    let has_changed = move || variant.get() != known.get_value();
    let remember = move || {
        known.set_value(variant.get());
        remember_variant(variant.get());
    };

    let mut was_draft = false;
    browser::watch(move || {
        let is_due = has_changed() || was_draft;
        was_draft = is_draft.get();
        if is_due && !is_draft.get() {
            remember();
        }
    });
    browser::listen("pagehide", move |_: ev::Event| {
        if has_changed() {
            remember();
        }
    });
    browser::listen("submit", move |event: ev::Event| {
        // Every form starts a game with it, except the one that joins someone else's.
        if event_target::<web_sys::Element>(&event).matches(".join") == Ok(false) {
            remember();
        }
    });
    variant
}

/// The variant that this browser last chose.
pub fn recall_variant() -> Variant {
    memory::recall("variant").and_then(|text| json::read(json::parse(&text))).unwrap_or_default()
}

fn remember_variant(variant: Variant) {
    let own: Vec<_> = own_dungeons(variant.dungeon).iter().map(Dungeon::to_string).collect();
    memory::remember("dungeons", &own.join(","));
    memory::remember("variant", &json::write(&variant));
}

/// Those by which a dungeon of the player's own is called.
fn first_corridors(dungeon: &Dungeon) -> &[Corridor] {
    &dungeon.corridors()[..Dungeon::SHORTEST]
}

/// "Red, blue, green… (9 corridors)". Where another of `listed` would have that name, it goes on "no. 7 blue".
fn dungeon_name(dungeon: Dungeon, listed: &[Dungeon]) -> String {
    let length = words::corridors(dungeon.length());
    if let Some(name) = preset_name(dungeon) {
        return tr!(form.preset, name = name, length = length);
    }
    let first: Vec<_> = first_corridors(&dungeon).iter().map(|&corridor| words::corridor(corridor).plain()).collect();
    let numbered =
        |index: usize| tr!(form.numbered, n = index + 1, colour = words::corridor(dungeon.corridors()[index]));
    let others: Vec<_> = telling_corridors(dungeon, listed).into_iter().map(numbered).collect();
    if others.is_empty() {
        tr!(form.own, first = first.join(", "), length = length)
    } else {
        tr!(form.own_apart, first = first.join(", "), others = others.join(", "), length = length)
    }
}

/// The indices, in order, at which `dungeon` first differs from each of its namesakes in `listed`.
fn telling_corridors(dungeon: Dungeon, listed: &[Dungeon]) -> Vec<usize> {
    let is_namesake = |other: &&Dungeon| {
        preset_name(**other).is_none()
            && other.length() == dungeon.length()
            && first_corridors(other) == first_corridors(&dungeon)
    };
    let first_difference =
        |other: &Dungeon| dungeon.corridors().iter().zip(other.corridors()).position(|(own, theirs)| own != theirs);
    let differences: Vec<_> = listed.iter().filter(is_namesake).filter_map(first_difference).collect();
    (0..dungeon.corridors().len()).filter(|index| differences.contains(index)).collect()
}

/// "Short (5 corridors) · 2 house rules". One alone is named.
pub fn variant_name(variant: Variant) -> String {
    let dungeon = dungeon_name(variant.dungeon, &[]);
    match variant.rules.iter().collect::<Vec<_>>()[..] {
        [] => dungeon,
        [rule] => format!("{dungeon} · {}", rule_name(rule)),
        ref rules => tr!(form.rules, dungeon = dungeon, n = rules.len()),
    }
}

fn rule_name(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::SafeStart => tr!(form.safe_start),
        HouseRule::FullFiolesWait => tr!(form.full_fioles_wait),
        HouseRule::ChosenBonus => tr!(form.chosen_bonus),
        HouseRule::NoTheft => tr!(form.no_theft),
    }
}

/// It must be inside a sheet, which is drawn in the browser only: the server cannot read what a browser remembers.
#[component]
pub fn DungeonChoice(variant: RwSignal<Variant>) -> impl IntoView {
    let current = variant.get_untracked().dungeon;
    let dungeons: Vec<_> = presets().into_iter().map(|(_, dungeon)| dungeon).chain(own_dungeons(current)).collect();
    let options = dungeons.iter().map(|&dungeon| dungeon_name(dungeon, &dungeons)).collect();
    let chosen = dungeons.iter().position(|&dungeon| dungeon == current).unwrap_or_default();
    let on_choose = Callback::new(move |index: usize| {
        variant.write().dungeon = dungeons.get(index).copied().unwrap_or(current);
    });
    view! { <Select label=tr!(form.dungeon) options chosen on_choose /> }
}

#[component]
pub fn HouseRuleSwitches(variant: RwSignal<Variant>) -> impl IntoView {
    let switch = move |rule: HouseRule| {
        let picture = match rule {
            HouseRule::SafeStart => "i-shield",
            HouseRule::FullFiolesWait => "i-pause",
            HouseRule::ChosenBonus => "i-plus",
            HouseRule::NoTheft => "i-no-theft",
        };
        let on_turn = Callback::new(move |on| variant.update(|variant| variant.rules = variant.rules.with(rule, on)));
        view! { <Switch picture label=rule_name(rule) is_on=Signal::derive(move || variant.read().rules.has(rule)) on_turn /> }
    };
    view! { <div class="rows">{HouseRule::ALL.into_iter().map(switch).collect_view()}</div> }
}
