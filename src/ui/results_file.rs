//! A tournament's results, for a spreadsheet.

use super::Visit;
use super::tournament::results_table;
use super::words::{in_every_language, texts, tr};
use crate::tournament::TournamentView;

/// Without it, Excel does not take the file for UTF-8.
const BOM: &str = "\u{feff}";

/// In the visitor's language, with the separator that a spreadsheet in that language expects.
pub fn results_file(tournament: &TournamentView, visit: &Visit<'_>) -> Vec<u8> {
    visit.speak();
    let mut format = csv::WriterBuilder::new();
    format.delimiter(tr!(results_file.separator).as_bytes()[0]).terminator(csv::Terminator::CRLF);
    let mut file = format.from_writer(Vec::from(BOM));
    for row in results_table(tournament, as_text) {
        // Writing to memory cannot fail, and the rows are of one length.
        _ = file.write_record(row);
    }
    file.into_inner().unwrap_or_default()
}

/// A name, with an apostrophe wherever a spreadsheet could read it as something else. A formula can also begin after
/// a separator, should the spreadsheet split the line on the other one.
fn as_text(name: &str) -> String {
    let mut text = String::new();
    let mut may_begin_a_cell = true;
    for letter in name.chars() {
        let is_formula = may_begin_a_cell && "=+-@＝＋－＠".contains(letter);
        if is_formula || (text.is_empty() && looks_like_a_value(name)) {
            text.push('\'');
        }
        text.push(letter);
        may_begin_a_cell = ",;".contains(letter) || (may_begin_a_cell && (letter == '"' || letter.is_whitespace()));
    }
    text
}

/// Whether a spreadsheet could take it for a number, a date or a truth value.
fn looks_like_a_value(name: &str) -> bool {
    let name = name.to_lowercase();
    let begins_as_a_number = name.starts_with(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    // The spreadsheet's language need not be the page's.
    let words_of = |text| in_every_language(text).flat_map(|words| words.split(' ')).map(str::to_lowercase);
    let is_truth_value = words_of(texts::results_file::truth_values).any(|value| value == name);

    let first_word = name.split(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty());
    let is_month = |word: &str| word.len() >= 3 && words_of(texts::count::months).any(|month| month.starts_with(word));
    let is_amount_or_date = name.contains(char::is_numeric) && first_word.is_none_or(is_month);

    begins_as_a_number || is_truth_value || is_amount_or_date
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_that_reads_as_a_date_an_amount_or_a_truth_value_is_marked_as_text_and_no_other() {
        for name in ["May 2", "SEPT-5", "déc. 24", "Mai2", "TRUE", "Vrai", "€5", "１２", "3/4", "#N/A"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["May", "Marie 2", "Tom 2", "Zoé (2)", "J2", "Trueman", "🦊"] {
            assert_eq!(as_text(name), name);
        }
    }
}
