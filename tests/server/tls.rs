//! Checking who a PostgreSQL is.

use crate::support::*;
use std::os::unix::fs::{MetadataExt, PermissionsExt};

const AUTHORITY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/support/authority.pem");

/// `0.0.0.0` leads to this machine, but the server takes it for another. `support/signed.pem` is made out to it.
fn from_afar(database: &Database) -> String {
    database.url.replace("127.0.0.1", "0.0.0.0")
}

/// `pem` holds a key and its certificate.
fn with_certificate(pem: &str) -> Database {
    let database = Database::postgres();
    let owner = database.folder.path().metadata().unwrap().uid();
    for name in ["data/server.key", "data/server.crt"] {
        let file = database.folder.path().join(name);
        std::fs::write(&file, pem).unwrap();
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
        std::os::unix::fs::chown(&file, Some(owner), None).unwrap();
    }
    database.run("ALTER SYSTEM SET ssl = on");
    database.stop_postgres();
    database.start_postgres();
    database
}

#[track_caller]
fn refusal(url: &str) -> String {
    let said = fails(&["serve", "--addr", "127.0.0.1:0", "--database", url]);
    assert!(!said.contains("open-sesame"), "{said}");
    said
}

#[track_caller]
fn assert_serves(database: &Database, url: &str) {
    Server::on(database, &["--database", url]).browser().create(&["here"; 2]);
}

#[test]
fn another_host_without_tls_is_refused_with_the_way_out() {
    let database = Database::postgres();
    let url = from_afar(&database);
    let backup = Database::sqlite();
    for said in
        [refusal(&url), fails(&["backup", backup.file(), "--database", &url]), fails(&["copy", &url, &backup.url])]
    {
        assert!(said.contains("offers no TLS") && said.contains("?sslmode=disable"), "{said}");
    }
    for mode in ["disable", "prefer"] {
        assert_serves(&database, &format!("{url}?sslmode={mode}"));
    }
}

#[test]
fn another_host_must_have_a_certificate_in_its_name_from_a_known_authority() {
    let database = with_certificate(include_str!("support/signed.pem"));
    let url = from_afar(&database);
    let said = refusal(&url);
    assert!(said.contains("UnknownIssuer") && said.contains("?sslrootcert=FILE"), "{said}");
    let under_another_name = format!("{}?hostaddr=0.0.0.0&sslrootcert={AUTHORITY}", database.url);
    assert!(refusal(&under_another_name).contains("not valid for name"));

    assert_serves(&database, &format!("{url}?sslrootcert={AUTHORITY}"));
    assert_serves(&database, &format!("{url}?sslmode=require"));
    assert_serves(&database, &database.url);
}

#[test]
fn a_certificate_that_cannot_be_used_is_named_with_the_remedy() {
    let database = with_certificate(include_str!("support/version-1.pem"));
    let said = refusal(&database.url);
    assert!(said.contains("version 3") && said.contains("sslmode=disable"), "{said}");
    assert_serves(&database, &format!("{}?sslmode=disable", database.url));
}
