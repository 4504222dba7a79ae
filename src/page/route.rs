//! The addresses of the pages, and of the files that go with them. The server and the device both go by this list.

use crate::named::named;

named! {
    /// Its name is the pattern of its path. The part in braces is its subject: an id, a code or a puzzle's name.
    Route {
        Home = "/",
        Rules = "/rules",
        Adventure = "/adventure",
        Learn = "/learn",
        Open = "/open",
        Editor = "/dungeon",
        Privacy = "/privacy",
        Me = "/me",
        TypedCode = "/j",
        Code = "/j/{code}",
        TodaysPuzzle = "/puzzle",
        Puzzle = "/puzzle/{name}",
        Game = "/g/{id}",
        Replay = "/g/{id}/replay",
        Record = "/g/{id}/record",
        GameQr = "/g/{id}/qr",
        Tournament = "/t/{id}",
        Projector = "/t/{id}/screen",
        TournamentPuzzle = "/t/{id}/puzzle",
        TournamentQr = "/t/{id}/qr",
        Results = "/t/{id}/results.csv",
    }
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|part| !part.is_empty())
}

fn is_subject(part: &str) -> bool {
    part.starts_with('{')
}

impl Route {
    /// The route that `path` takes, and its subject, which is empty if it has none.
    pub fn of(path: &str) -> Option<(Self, &str)> {
        let route = Self::ALL.into_iter().find(|route| route.fits(path))?;
        Some((route, parts(path).nth(1).unwrap_or_default()))
    }

    fn fits(self, path: &str) -> bool {
        let mut pairs = parts(self.name()).zip(parts(path));
        let is_as_long = parts(self.name()).count() == parts(path).count();
        is_as_long && pairs.all(|(wanted, given)| is_subject(wanted) || wanted == given)
    }

    /// Its path for `subject`.
    pub fn path(self, subject: &str) -> String {
        let filled = parts(self.name()).map(|part| if is_subject(part) { subject } else { part });
        format!("/{}", filled.collect::<Vec<_>>().join("/"))
    }

    /// Whether the path of any route begins with this part.
    pub fn is_first_part(part: &str) -> bool {
        Self::ALL.into_iter().any(|route| parts(route.name()).next().unwrap_or_default() == part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_routes_path_leads_to_it_and_no_other_path_leads_anywhere() {
        for route in Route::ALL {
            let subject = if route.name().contains('{') { "abc" } else { "" };
            assert_eq!(Route::of(&route.path(subject)), Some((route, subject)));
        }
        assert_eq!(Route::of("/g/abc/replay/"), Some((Route::Replay, "abc")));
        assert_eq!(["/g", "/g/abc/other", "/rules/abc", "/nowhere"].map(Route::of), [None; 4]);
    }
}
