fn main() -> std::process::ExitCode {
    fairy_race::cli::run()
}
