//! A PostgreSQL behind PgBouncer.

use crate::support::*;

#[test]
fn two_servers_hear_each_other_through_a_pooler_in_session_mode() {
    let database = Database::postgres();
    let Some(pooler) = PgBouncer::before(&database, "pool_mode = session\ndefault_pool_size = 30") else { return };
    let [one, other] = [(); 2].map(|()| Server::on(&database, &["--database", &pooler.url]));
    let TableOfTwo { id, pink, brown } = TableOfTwo::at(&one);
    let (mut pinks, mut browns) = (pink.socket(&id), brown.at(&other).socket(&id));
    browns.next("hello");
    pink.play(&id, 2, GIFT).ok();
    assert_eq!(browns.next("moved")["version"], 3);
    // A reaction is never polled for, so it came by LISTEN.
    pinks.send(r#"{"react": "wow"}"#);
    assert_eq!(browns.next("reacted")["team"], "pink");
}

#[test]
fn a_pooler_that_works_by_transaction_is_named_before_anything_is_migrated() {
    at_once(
        ["pool_mode = transaction", "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3"],
        |mode| {
            let (database, source) = (Database::postgres(), Database::sqlite());
            let Some(pooler) = PgBouncer::before(&database, mode) else { return };
            Server::on(&source, &[]).stop();
            let commands = [
                &["serve", "--addr", "127.0.0.1:0", "--database", &pooler.url][..],
                &["copy", &source.url, &pooler.url],
            ];
            for said in at_once(commands, fails) {
                assert!(said.contains("works by transaction") && said.contains("session mode"), "{said}");
            }
            assert!(database.texts("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'").is_empty());
        },
    );
}
