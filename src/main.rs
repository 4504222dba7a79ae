//! The program. It is built with no feature too, so that a plain `cargo install` can be told what to run instead.

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    fairy_race::cli::run()
}

#[cfg(not(feature = "cli"))]
fn main() -> std::process::ExitCode {
    #[cfg(not(any(debug_assertions, target_family = "wasm")))]
    compile_error!("cargo alone cannot build the game's pages. In a clone, run scripts/install.");

    eprintln!("error: this build has no command. Use `--features cli`, or scripts/install for the whole game.");
    std::process::ExitCode::FAILURE
}
