//! Code that is written once for both kinds of database.

pub enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

impl<S, P> Either<S, P> {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }
}

/// Compiles `$body` once for each database, with `$name` bound to that database's own pool or connection.
macro_rules! either {
    ($any:expr, $name:ident => $body:expr) => {
        match $any {
            $crate::server::store::either::Either::Sqlite($name) => $body,
            $crate::server::store::either::Either::Postgres($name) => $body,
        }
    };
}
pub(super) use either;
