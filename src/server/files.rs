//! The site's files, which a release build carries inside it.

use crate::table::Token;
use rust_embed::{Embed, EmbeddedFile};

pub struct Files {
    names: Vec<String>,
    read: fn(&str) -> Option<EmbeddedFile>,
}

impl Files {
    pub fn of<Folder: Embed>() -> Self {
        Self { names: Folder::iter().map(String::from).collect(), read: Folder::get }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub(super) fn get(&self, name: &str) -> Option<EmbeddedFile> {
        (self.read)(name)
    }

    pub(super) fn text_of(&self, name: &str) -> Option<String> {
        String::from_utf8(self.get(name)?.data.into()).ok()
    }

    /// The hash of all the files. It is in their addresses, so that a browser can keep them for ever.
    pub(super) fn release(&self) -> String {
        let describe = |name| {
            let hash = self.get(name)?.metadata.sha256_hash();
            Some(format!("{name}{hash:?}"))
        };
        let mut files: Vec<String> = self.names().filter_map(describe).collect();
        files.sort();
        let release = Token::<10>::derive("release", &[&files.concat()]);
        release.to_string()
    }

    /// Whether the pages' code is there. Without it they are shown, but take no input.
    pub(super) fn are_built(&self) -> bool {
        self.names().any(|name| name.ends_with(".wasm"))
    }
}
