//! What is generated before the crate is compiled.

#[path = "build/texts.rs"]
mod texts;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    texts::generate();
}
