//! Names, as large as their room allows.

use leptos::prelude::*;

/// The width of a name's chip, in `em`, erring on the wide side.
pub fn width(name: &str) -> f32 {
    let letter = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '@' => 0.9,
        'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '(' | ')' | '-' | '\'' | '’' | ' ' | '.' => 0.36,
        'A'..='Z' => 0.7,
        ..='\u{7ff}' => 0.56,
        _ => 1.2,
    };
    name.chars().map(letter).sum::<f32>() + 1.3
}

/// The room that these names take, in square `em`, with what is lost at the ends of lines.
pub fn area(names: &[String]) -> f32 {
    const LINE: f32 = 1.65;
    let all: f32 = names.iter().map(|name| width(name)).sum();
    LINE * (all + 5.0 * all.sqrt())
}

/// On a projector, the style sheet works a font size out from `--widest`, in `em`, and from `--square`: the side
/// of a square that would hold them all, in tenths of an `em`.
#[component]
pub fn Cloud(#[prop(into)] names: Signal<Vec<String>>) -> impl IntoView {
    let style = move || {
        let names = names.read();
        let widest = names.iter().map(|name| width(name)).fold(1.0, f32::max);
        let side_in_tenths = 10.0 * area(&names).sqrt();
        format!("--square:{};--widest:{}", side_in_tenths as u32 + 1, widest as u32 + 1)
    };
    view! {
        <div class="cloud" style=style>
            <ul><For each=move || names.get() key=String::clone let:name><li dir="auto">{name}</li></For></ul>
        </div>
    }
}
