//! Plurals, lists and capitals, by Unicode's rules for the page's language: the browser's `Intl`, or ICU4X on the server.

pub use engine::{list, plural_form, upper_case};

#[cfg(not(feature = "ssr"))]
mod engine {
    use crate::ui::words::language;
    use js_sys::Intl::{ListFormat, PluralRules};
    use js_sys::{Array, JsString, Object};

    fn locales() -> Array {
        Array::of1(&language::locale().into())
    }

    /// "one", "few", "other" and so on.
    pub fn plural_form(count: u32) -> String {
        PluralRules::new(&locales(), &Object::new()).select(count.into()).into()
    }

    /// "a", "a and b", "a, b and c".
    pub fn list(items: &[String]) -> String {
        let items: Array = items.iter().map(|item| JsString::from(item.as_str())).collect();
        ListFormat::new(&locales(), &Object::new()).format(&items).into()
    }

    /// Rust's own would bring Unicode's tables into the first download.
    pub fn upper_case(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }
}

#[cfg(feature = "ssr")]
mod engine {
    use crate::ui::words::language;
    use icu_list::ListFormatter;
    use icu_locale_core::Locale;
    use icu_plurals::PluralRules;

    /// The build has checked it.
    fn locale() -> Locale {
        language::locale().parse().unwrap_or(Locale::UNKNOWN)
    }

    pub fn plural_form(count: u32) -> String {
        let rules = PluralRules::try_new_cardinal(locale().into());
        rules.map(|rules| format!("{:?}", rules.category_for(count)).to_lowercase()).unwrap_or_default()
    }

    pub fn list(items: &[String]) -> String {
        let formatter = ListFormatter::try_new_and(locale().into(), Default::default());
        formatter.map(|formatter| formatter.format(items.iter()).to_string()).unwrap_or_default()
    }

    pub fn upper_case(text: &str) -> String {
        text.to_uppercase()
    }
}
