//! What is stored of a game's time on a device.

use super::{Orders, Version};
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// How a game stands after it has gone on elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    /// The version that it makes, which may skip some.
    pub version: Version,
    /// Only so many steps still stand, and `steps` follow them. Their draws are a device's.
    pub kept: u32,
    pub steps: Vec<Step>,
    /// As in a [`View`](super::View). Whatever does not fit the steps is ignored.
    pub undo_points: Vec<u32>,
    pub orders: Vec<Orders>,
    pub spell: Option<Spell>,
}

/// A spell with no network. The fields are those of a [`Branch`](super::Branch).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub key: String,
    pub base: Version,
    pub version: Version,
    pub hints: Vec<(u32, Team)>,
}

/// Something that a person did, without the draws that followed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Step(Step),
    Undo,
    Plan(Option<String>),
    Rematch,
    Upload(String),
}
