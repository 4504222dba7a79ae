//! The program, run as a user would, from the folder of sample records.

use crate::scene::sample;
use std::process::{Child, Command, Output, Stdio};

pub fn command(name: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairy-race"));
    command.arg(name).args(arguments).current_dir(sample(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn launch(name: &str, arguments: &[&str]) -> Child {
    command(name, arguments).spawn().unwrap()
}

/// The exit code, standard output and standard error.
pub fn finish(child: Child) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[track_caller]
pub fn printed(child: Child) -> String {
    let (code, out, errors) = finish(child);
    assert_eq!((code, errors.as_str()), (Some(0), ""));
    out
}
