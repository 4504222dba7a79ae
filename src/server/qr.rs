//! QR codes, as SVG.

use crate::table::{Problem, ProblemCode};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that a reader needs, in modules.
const MARGIN: i32 = 4;

pub fn svg(link: &str) -> Result<String, Problem> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium)
        .map_err(|_| Problem::new(ProblemCode::TooLarge, "this address is too long for a QR code"))?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{},{}h1v1h-1z", x + MARGIN, y + MARGIN))
        .collect();
    let side = code.size() + 2 * MARGIN;
    Ok(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
         <rect width='{side}' height='{side}' fill='white'/><path d='{dark}'/></svg>"
    ))
}

pub fn data_url(link: &str) -> Result<String, Problem> {
    let escaped = svg(link)?.replace('<', "%3C").replace('>', "%3E").replace(' ', "%20");
    Ok(format!("data:image/svg+xml,{escaped}"))
}
