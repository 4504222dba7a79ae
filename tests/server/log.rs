//! A log that cannot be written.

use crate::support::*;

#[test]
fn saving_goes_on_when_the_log_is_closed() {
    let database = Database::sqlite();
    let (reader, writer) = std::io::pipe().unwrap();
    let mut server = Server::logging_to(&database, writer);
    drop(reader);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    // The writing task logs this failure.
    database.while_running("BEGIN IMMEDIATE", || pink.play(&id, 2, GIFT).refused(503, "database"));
    pink.play(&id, 2, GIFT).ok();
    assert!(server.stop().success());
}

#[test]
fn saving_goes_on_when_nobody_reads_the_log() {
    let database = Database::sqlite();
    let (_reader, writer) = std::io::pipe().unwrap();
    let server = Server::logging_to(&database, writer);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    // Their lines are twice what a pipe holds.
    for _ in 0..1500 {
        assert_eq!(pink.get("/api/fifteen-letters/fifteen-letters").status, 404);
    }
    pink.play(&id, 2, GIFT).ok();
}
