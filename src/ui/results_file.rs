//! A tournament's results, for a spreadsheet.

use super::Visit;
use super::tournament::results_table;
use super::words::tr;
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

/// A name, with an apostrophe wherever a spreadsheet could begin to read a formula or a number. That is at its start,
/// or after a separator, should the spreadsheet split the line on the other one.
fn as_text(name: &str) -> String {
    let mut text = String::new();
    let mut may_begin_a_cell = true;
    for letter in name.chars() {
        let is_formula = "=+-@＝＋－＠".contains(letter);
        let is_number = text.is_empty() && letter.is_ascii() && !letter.is_ascii_alphabetic();
        if (is_formula && may_begin_a_cell) || is_number {
            text.push('\'');
        }
        text.push(letter);
        may_begin_a_cell = ",;".contains(letter) || (may_begin_a_cell && (letter == '"' || letter.is_whitespace()));
    }
    text
}
