//! What is checked and generated before the crate is compiled.

#[path = "build/site.rs"]
mod site;
#[path = "build/texts.rs"]
mod texts;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    site::check();
    texts::generate();
}
