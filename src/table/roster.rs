//! The players of one game, past and present: their names, their wins, and which browser answers for each.

use super::{Digest, PlayerId, Version};
use crate::record::Name;

/// What some players are now called. `None` erases a name.
pub type Names = Vec<(PlayerId, Option<Name>)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roster {
    members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Member {
    pub player: PlayerId,
    pub name: Option<Name>,
    /// The browser that can erase the name: the player's latest, or else the one that made the table.
    pub owner: Option<Digest>,
    /// How many of the table's earlier games they have won.
    pub wins: u32,
    /// The versions at which they sat down.
    pub joined: Vec<Version>,
}

impl Roster {
    pub fn get(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// The member, who is added if need be.
    pub fn entry(&mut self, player: PlayerId) -> &mut Member {
        let index = self.members.iter().position(|member| member.player == player).unwrap_or(self.members.len());
        if index == self.members.len() {
            self.members.push(Member { player, name: None, owner: None, wins: 0, joined: Vec::new() });
        }
        &mut self.members[index]
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn name(&self, player: PlayerId) -> Option<Name> {
        self.get(player)?.name.clone()
    }

    pub fn wins(&self, player: PlayerId) -> u32 {
        self.get(player).map_or(0, |member| member.wins)
    }

    /// Takes in `names`, but for those of players who are not in this game.
    pub fn rename(&mut self, names: Names) {
        for (player, name) in names {
            if let Some(member) = self.members.iter_mut().find(|member| member.player == player) {
                member.name = name;
            }
        }
    }

    pub fn keep_only(&mut self, players: &[PlayerId]) {
        self.members.retain(|member| players.contains(&member.player));
    }

    pub fn owners(&mut self) -> impl Iterator<Item = &mut Digest> {
        self.members.iter_mut().filter_map(|member| member.owner.as_mut())
    }

    pub fn disown(&mut self, browser: Digest) {
        for member in &mut self.members {
            member.owner.take_if(|owner| *owner == browser);
        }
    }
}
