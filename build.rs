//! Checks that run before the crate is compiled.

#[path = "build/site.rs"]
mod site;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    site::check();
}
