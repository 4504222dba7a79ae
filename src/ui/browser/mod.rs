//! The browser's services. These may be called from effects and event handlers only: the server has no window.
//!
//! Closures are boxed on the way in, so that the WASM holds one copy of the machinery behind each.

mod address;
mod dom;
mod effects;
pub mod json;
pub mod memory;
pub mod push;
pub mod share;
pub mod sound;
mod time;

pub use address::{
    fragment, go_to, keep_in_history, kept_in_history, move_on_to, origin, port, private_key, reload, show_address,
};
pub use dom::{
    allows_cookies, allows_service_worker, find, focus, is_online, prefers_reduced_motion, random, root_attribute,
    secret, set_attribute,
};
pub use effects::{every, listen, next_frame, on_mount, on_return, on_show, spawn, watch};
pub use time::{Timer, after, after_frame, sleep};
