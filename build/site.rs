//! A release of the server carries the site inside it, so the site is built first.

use std::{env, path::Path};

/// Stops a release that would serve no pages, and has it compiled again whenever the site changes.
pub fn check() {
    let is_set = |name: &str| env::var_os(name).is_some();
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    // Clippy makes no program.
    if !is_release || !is_set("CARGO_FEATURE_SSR") || is_set("CLIPPY_ARGS") {
        return;
    }
    println!("cargo::rerun-if-changed=target/site");
    if !Path::new("target/site/pkg/fairy-race.wasm").exists() {
        println!(
            "cargo::error=cargo alone cannot build the game's pages (target/site/pkg/fairy-race.wasm is missing). \
             In a clone, run scripts/install, or scripts/build for dist/fairy-race."
        );
    }
}
