//! The server functions of tournaments. Each answers with the tournament, but for the one that makes a link.

use crate::rules::HouseRules;
use crate::table::{Problem, SeatLink};
use crate::tournament::TournamentView;
#[cfg(feature = "ssr")]
use crate::{
    server::Caller,
    table::read_key,
    tournament::{Request, SettingsRequest},
};
use leptos::server;
use server_fn::codec::{GetUrl, Json};

/// Makes a tournament, with the caller as its host. A request that repeats the caller's `key` gets the same one.
#[server(name = Create, endpoint = "tournament-create", input = Json)]
pub async fn tournament_create(
    name: Option<String>,
    dungeon: Option<String>,
    rules: Option<HouseRules>,
    size: Option<i32>,
    minutes: Option<i32>,
    hints: Option<bool>,
    key: Option<String>,
    needs_cookie: Option<bool>,
) -> Result<TournamentView, Problem> {
    let settings = SettingsRequest { dungeon, rules, size, minutes, hints };
    Caller::current().with_cookie(needs_cookie)?.create_tournament(name.as_deref(), settings, read_key(key)?).await
}

#[server(name = Read, endpoint = "tournament", input = GetUrl)]
pub async fn tournament(id: String) -> Result<TournamentView, Problem> {
    Caller::current().tournament(&id).await
}

/// Enters the caller, from the next heat on.
#[server(name = Join, endpoint = "tournament-join", input = Json)]
pub async fn tournament_join(id: String, name: String, needs_cookie: Option<bool>) -> Result<TournamentView, Problem> {
    Caller::current().with_cookie(needs_cookie)?.join_tournament(&id, &name).await
}

/// Seats everyone, and starts that heat.
#[server(name = Start, endpoint = "tournament-start", input = Json)]
pub async fn tournament_start(id: String, heat: u32) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Start(heat)).await
}

/// Ends that heat, with each table ranked as it stands.
#[server(name = Stop, endpoint = "tournament-stop", input = Json)]
pub async fn tournament_stop(id: String, heat: u32) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Stop(heat)).await
}

/// Holds every table and the clock still, or lets them go on.
#[server(name = Pause, endpoint = "tournament-pause", input = Json)]
pub async fn tournament_pause(id: String, on: bool) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Pause(on)).await
}

/// Shows the podium, until another heat starts.
#[server(name = Finish, endpoint = "tournament-finish", input = Json)]
pub async fn tournament_finish(id: String) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Finish).await
}

/// Lets new players join, or no longer.
#[server(name = Door, endpoint = "tournament-door", input = Json)]
pub async fn tournament_door(id: String, open: bool) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Door(open)).await
}

#[server(name = Rename, endpoint = "tournament-rename", input = Json)]
pub async fn tournament_rename(id: String, player: u32, name: String) -> Result<TournamentView, Problem> {
    Caller::current().rename_entrant(&id, player, &name).await
}

/// Takes a player out, with their name and their points.
#[server(name = Remove, endpoint = "tournament-remove", input = Json)]
pub async fn tournament_remove(id: String, player: u32) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Remove(player)).await
}

/// Offers a player's place to their new device, or no longer.
#[server(name = Offer, endpoint = "tournament-offer", input = Json)]
pub async fn tournament_offer(id: String, player: u32, on: bool) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Offer(player, on)).await
}

/// Asks for a place that is on offer.
#[server(name = Return, endpoint = "tournament-return", input = Json)]
pub async fn tournament_return(id: String, player: u32, needs_cookie: Option<bool>) -> Result<TournamentView, Problem> {
    Caller::current().with_cookie(needs_cookie)?.ask_tournament(&id, Request::Return(player)).await
}

/// Gives a player's place to one of the devices that ask for it.
#[server(name = Admit, endpoint = "tournament-admit", input = Json)]
pub async fn tournament_admit(id: String, player: u32, device: u32) -> Result<TournamentView, Problem> {
    Caller::current().ask_tournament(&id, Request::Admit { player, device }).await
}

/// The private link that moves the host's powers to another browser. It ends the one before.
#[server(name = AskLink, endpoint = "tournament-link", input = Json)]
pub async fn tournament_link(id: String) -> Result<SeatLink, Problem> {
    Caller::current().host_link(&id).await
}

/// Uses a link from `tournament-link`.
#[server(name = Claim, endpoint = "tournament-claim", input = Json)]
pub async fn tournament_claim(id: String, key: String, needs_cookie: Option<bool>) -> Result<TournamentView, Problem> {
    Caller::current().with_cookie(needs_cookie)?.claim_tournament(&id, &key).await
}
