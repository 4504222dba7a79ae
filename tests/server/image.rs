//! The container image's own start-up steps, with no container: the Dockerfile's last stage, laid out in a folder.
#![cfg(target_os = "linux")]

use crate::support::*;
use serde_json::json;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

const DOCKERFILE: &str = include_str!("../../Dockerfile");

/// What follows each `instruction` of the last stage.
fn instructions(instruction: &str) -> impl Iterator<Item = &'static str> {
    let stage = DOCKERFILE.rsplit_once("\nFROM ").unwrap().1;
    stage.lines().filter_map(move |line| line.strip_prefix(instruction)?.strip_prefix(' '))
}

fn words_of(instruction: &str) -> Vec<String> {
    serde_json::from_str(instructions(instruction).next().unwrap()).unwrap()
}

struct Image(TempDir);

impl Image {
    /// Its `/data` is empty, and belongs to whoever runs the tests: in CI that is root, as on a platform.
    fn new() -> Self {
        let image = Self(TempDir::new_in("/tmp").unwrap());
        fs::set_permissions(&image.0, PermissionsExt::from_mode(0o755)).unwrap();
        fs::create_dir(image.path("/data")).unwrap();
        for (source, target) in instructions("COPY").map(|copy| copy.rsplit_once(' ').unwrap()) {
            let source = if source.starts_with("--from=build") { PROGRAM } else { source };
            fs::create_dir_all(image.path(target).parent().unwrap()).unwrap();
            // Not by this process, where another test's child could inherit the file open, and keep it from running.
            assert!(Command::new("cp").arg(source).arg(image.path(target)).status().unwrap().success());
        }
        image
    }

    fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside.trim_start_matches('/'))
    }

    fn entrypoint(&self, variables: &[(&str, &str)]) -> Command {
        let mut command = Command::new(&words_of("ENTRYPOINT")[0]);
        let path = format!("{}:/usr/bin:/bin", self.path("/usr/local/bin").display());
        command.env_clear().env("PATH", path).env("PORT", "0").current_dir(&self.0);
        for (name, value) in instructions("ENV").flat_map(str::split_whitespace).filter_map(|it| it.split_once('=')) {
            command.env(name, if value.starts_with('/') { self.path(value) } else { value.into() });
        }
        command.envs(variables.iter().copied());
        command
    }

    fn run(&self, variables: &[(&str, &str)]) -> Server {
        Server::at_its_own_address(self.entrypoint(variables).args(words_of("CMD")))
    }
}

#[test]
fn the_image_listens_on_port_and_writes_to_a_volume_that_it_did_not_own() {
    assert_eq!(instructions("VOLUME").count(), 0, "Railway refuses it");
    let (image, port) = (Image::new(), Port::reserve());
    let mut server = image.run(&[("PORT", &port.number.to_string())]);
    assert_eq!(server.host(), format!("0.0.0.0:{}", port.number));
    let browser = server.browser();
    let game = browser.create(&["here"; 2]);
    assert_ne!(image.path("/data/games.db").metadata().unwrap().uid(), 0, "it does not run as root");
    assert!(server.log().contains("Mount a volume"), "this folder is no mount");

    let backup = image.entrypoint(&[]).args(["backup", "data/backup.db"]).output().unwrap();
    assert!(String::from_utf8(backup.stdout).unwrap().contains("1 game"));
    assert!(server.stop().success(), "a signal reaches the program itself");
    browser.at(&image.run(&[])).game(id(&game));
}

#[test]
fn the_image_uses_the_attached_database_and_brings_its_games_there() {
    let (image, database) = (Image::new(), Database::postgres());
    let attached = [("DATABASE_URL", database.url.as_str())];
    let mut server = image.run(&[]);
    let browser = server.browser();
    browser.create(&["here"; 2]);
    let beside_it = image.entrypoint(&attached).arg("serve").output().unwrap();
    assert!(String::from_utf8(beside_it.stderr).unwrap().contains("another server is using"));
    server.kill();

    for games in [2, 3] {
        let server = image.run(&attached);
        browser.at(&server).create(&["here"; 2]);
        assert_eq!(browser.at(&server).call("games", json!({})).ok().as_array().unwrap().len(), games);
        assert_eq!(database.texts("SELECT id FROM games").len(), games);
        assert!(!image.path("/data/games.db").exists());
    }
}

#[test]
fn games_that_were_copied_already_stop_the_start_which_names_the_way_out() {
    let (image, database) = (Image::new(), Database::postgres());
    let mut server = image.run(&[]);
    let browser = server.browser();
    let game = browser.create(&["here"; 2]);
    server.stop();
    let (attached, named) = (("DATABASE_URL", database.url.as_str()), ("FAIRY_RACE_DATABASE", database.url.as_str()));
    assert!(image.entrypoint(&[attached]).args(["copy", "sqlite:data/games.db"]).output().unwrap().status.success());

    let refused = image.entrypoint(&[attached]).arg("serve").output().unwrap();
    assert!(String::from_utf8(refused.stderr).unwrap().contains("put its URL in FAIRY_RACE_DATABASE"));
    assert!(!refused.status.success() && image.path("/data/games.db").exists());
    browser.at(&image.run(&[attached, named])).game(id(&game));
}

#[test]
fn the_programs_own_variables_come_before_a_platforms() {
    let image = Image::new();
    let file = image.path("/data/other.db");
    let own = format!("sqlite:{}", file.display());
    let platforms = [("PORT", "1"), ("DATABASE_URL", "postgres://127.0.0.1:1/none")];
    let server = image.run(&[platforms, [("FAIRY_RACE_ADDR", "127.0.0.1:0"), ("FAIRY_RACE_DATABASE", &own)]].concat());
    assert!(server.host().starts_with("127.0.0.1:") && file.exists());
}
