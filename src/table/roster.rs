//! The players of one game, past and present: their names, their wins, and which browser answers for each.

use super::{Digest, PlayerId, Version};
use crate::record::Name;

/// What some players are now called. `None` erases a name.
pub type Names = Vec<(PlayerId, Option<Name>)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roster(Vec<Member>);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Member {
    pub player: PlayerId,
    pub name: Option<Name>,
    /// The browser that can erase the name: the player's latest, or else the one that made the table.
    pub owner: Option<Digest>,
    /// In the table's earlier games.
    pub wins: u32,
    /// The versions at which they sat down.
    pub joined: Vec<Version>,
}

impl Roster {
    pub fn get(&self, player: PlayerId) -> Option<&Member> {
        self.0.iter().find(|member| member.player == player)
    }

    /// The member, who is added if need be.
    pub fn entry(&mut self, player: PlayerId) -> &mut Member {
        let index = self.0.iter().position(|member| member.player == player).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(Member { player, name: None, owner: None, wins: 0, joined: Vec::new() });
        }
        &mut self.0[index]
    }

    pub fn members(&self) -> &[Member] {
        &self.0
    }

    pub fn name(&self, player: PlayerId) -> Option<Name> {
        self.get(player)?.name.clone()
    }

    pub fn wins(&self, player: PlayerId) -> u32 {
        self.get(player).map_or(0, |member| member.wins)
    }

    /// Those who are not in this game are ignored.
    pub fn rename(&mut self, names: Names) {
        for (player, name) in names {
            if let Some(member) = self.0.iter_mut().find(|member| member.player == player) {
                member.name = name;
            }
        }
    }

    pub fn keep_only(&mut self, players: &[PlayerId]) {
        self.0.retain(|member| players.contains(&member.player));
    }

    pub fn owners(&mut self) -> impl Iterator<Item = &mut Digest> {
        self.0.iter_mut().filter_map(|member| member.owner.as_mut())
    }

    pub fn disown(&mut self, browser: Digest) {
        for member in &mut self.0 {
            member.owner.take_if(|owner| *owner == browser);
        }
    }
}
