//! Code that a game's page can take input without. In a release it is a WASM file of its own.

/// Defines `async fn $name() -> Result<$type, _>`, which fetches that file. `leptos::lazy` would panic where the
/// network fails.
macro_rules! in_extras {
    ($name:ident: $type:ty = $value:expr) => {
        #[cfg(all(feature = "hydrate", not(debug_assertions)))]
        #[leptos::wasm_split::wasm_split(extras, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(all(feature = "hydrate", not(debug_assertions))))]
        async fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }
    };
}
pub(crate) use in_extras;
