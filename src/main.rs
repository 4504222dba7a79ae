//! The program. It is built with no feature too, so that a plain `cargo install` can be told what to run instead.

/// What `cargo leptos build` made. A debug build reads the folder as it runs. It is here, and not in the library, so
/// that the two are built at the same time, and a change to a style or a script does not compile the server again.
#[cfg(feature = "ssr")]
#[derive(rust_embed::Embed)]
#[folder = "target/site"]
#[allow_missing = true]
struct Site;

#[cfg(all(feature = "ssr", not(debug_assertions), not(clippy)))]
const _: &[u8] = include_bytes!("../target/site/pkg/fairy-race.wasm"); // Missing? Run scripts/install or scripts/build.

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    fairy_race::cli::run(
        #[cfg(feature = "ssr")]
        fairy_race::cli::Files::of::<Site>(),
    )
}

#[cfg(not(feature = "cli"))]
fn main() -> std::process::ExitCode {
    #[cfg(not(any(debug_assertions, target_family = "wasm")))]
    compile_error!("cargo alone cannot build the game's pages. In a clone, run scripts/install.");

    eprintln!("error: this build has no command. Use `--features cli`, or scripts/install for the whole game.");
    std::process::ExitCode::FAILURE
}
