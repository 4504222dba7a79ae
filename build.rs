//! What is generated before the crate is compiled.

#[cfg(feature = "ssr")]
#[path = "build/faults.rs"]
mod faults;
#[path = "build/locale.rs"]
mod locale;
#[path = "build/texts.rs"]
mod texts;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    texts::generate();
}
