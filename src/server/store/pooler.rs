//! Noticing a pooler that lends a connection for one transaction at a time.

use super::connect::Connection;
use super::either::Either;
use super::failure::{DEADLINE, within};
use super::location::{Location, OpenError};
use super::subscription::Subscription;
use sqlx::{AssertSqlSafe, Executor};
use std::time::Duration;
use tokio::time::timeout;

/// How long a notification may take to come back. It is under the 5 s after which a quiet `Subscription` listens
/// again, as that could hide the pooler.
const ECHO: Duration = Duration::from_secs(4);

/// No pooler says what it is, so this listens on one connection and notifies on the other. Between two transactions
/// such a pooler has taken the listener's connection back, and nothing is heard.
pub async fn refuse_pooling_by_transaction(connection: &mut Connection, location: &Location) -> Result<(), OpenError> {
    let (Either::Postgres(speaker), Location::Postgres(options)) = (connection, location) else { return Ok(()) };
    let channel = format!("fairy_race_echo_{:x}", rand::random::<u64>());
    let is_heard = async {
        let mut subscription = Subscription::open(options, std::slice::from_ref(&channel)).await?;
        let notify = sqlx::raw_sql(AssertSqlSafe(format!("NOTIFY {channel}")));
        within(DEADLINE, speaker.execute(notify)).await?;
        match timeout(ECHO, subscription.next()).await {
            Ok(heard) => heard.map(|payload| payload.is_some()),
            Err(_) => Ok(false),
        }
    };
    match is_heard.await {
        Ok(true) => Ok(()),
        Ok(false) => Err(OpenError::TransactionPooler(location.to_string())),
        Err(error) => Err(location.cannot_open(error)),
    }
}
