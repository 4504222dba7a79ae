//! Writing our own types as JSON. None of them can fail to serialise, so there is no error to handle.

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
