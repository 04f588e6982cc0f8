//! The losses, epoch by epoch, as an SVG picture.

use std::fmt::Write;

use crate::loss::Loss;

/// Each epoch has its training loss and its held-out loss.
pub fn losses(epochs: &[[Loss; 2]]) -> String {
    let mut svg = String::from(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 260" font-family="sans-serif" font-size="12"><rect width="720" height="260" fill="white"/>"#,
    );
    for (part, name) in ["value", "moves"].into_iter().enumerate() {
        let series =
            [0, 1].map(|set| Vec::from_iter(epochs.iter().map(|it| it[set].means()[part])));
        let all = || series.iter().flatten().copied();
        let (low, high) = (all().fold(f64::MAX, f64::min), all().fold(0.0, f64::max));
        let (left, last) = (360 * part + 60, epochs.len());
        let _ = write!(
            svg,
            r#"<g transform="translate({left} 30)"><text y="-12">{name}: training (grey), held out (blue)</text><path d="M0 0V200H280" fill="none" stroke="black"/><text x="-50" y="8">{high:.4}</text><text x="-50" y="200">{low:.4}</text><text y="218">epoch 1</text><text x="272" y="218">{last}</text>"#
        );
        for (losses, color) in series.iter().zip(["grey", "blue"]) {
            let point = |(epoch, loss): (usize, &f64)| {
                let x = 280 * epoch / last.saturating_sub(1).max(1);
                format!("{x},{:.1} ", 200.0 * (high - loss) / (high - low).max(1e-9))
            };
            let points: String = losses.iter().enumerate().map(point).collect();
            let _ = write!(
                svg,
                r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>"#
            );
        }
        svg += "</g>";
    }
    svg + "</svg>\n"
}
