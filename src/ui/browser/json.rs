//! JSON through the browser's own reader and writer, which spares the WASM a second pair.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

pub fn parse(text: &str) -> JsValue {
    js_sys::JSON::parse(text).unwrap_or(JsValue::UNDEFINED)
}

pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

pub fn write(value: &impl Serialize) -> String {
    stringify(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok())
}

fn stringify(value: Option<JsValue>) -> String {
    value.and_then(|value| js_sys::JSON::stringify(&value).ok()?.as_string()).unwrap_or_default()
}
