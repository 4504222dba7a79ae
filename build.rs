//! Checks that run before the crate is compiled.

#[path = "build/site.rs"]
mod site;
#[path = "build/translations.rs"]
mod translations;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    site::check();
    translations::check();
}
