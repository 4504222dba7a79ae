//! The bot in `examples`, as a guest who was sent a link.

use crate::support::*;
use serde_json::json;
use std::process::{Command, Stdio};

fn bot(server: &Server, id: &str) -> Command {
    let mut command = Command::new("node");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.mjs")).arg(format!("{}/g/{id}", server.url));
    command.stdin(Stdio::null());
    command
}

#[test]
fn the_example_bot_joins_by_link_and_plays_to_the_end() {
    let server = Server::start(&[]);
    let host = server.browser();
    let game = host.call("create", json!({"seats": seats(&["adept", "invite"]), "dungeon": "red blue yellow"})).ok();
    let output = bot(&server, id(&game)).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let end = host.game(id(&game));
    assert_eq!(end["seats"][1]["name"], "Example bot");
    let winner = end["position"]["winner"].as_str().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{winner} wins\n"));
}

#[test]
fn the_example_bot_says_when_no_seat_is_open() {
    let server = Server::start(&[]);
    let game = server.browser().create_from(OPENING, &["here", "here"]);
    let output = bot(&server, id(&game)).output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("Error: no seat is open"));
}
