//! JSON through the browser's own reader and writer, which spares the WASM a second pair.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

pub fn parse(text: &str) -> JsValue {
    js_sys::JSON::parse(text).unwrap_or(JsValue::UNDEFINED)
}

pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn write(value: &impl Serialize) -> String {
    stringify(&value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default())
}

pub fn stringify(value: &JsValue) -> String {
    js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
