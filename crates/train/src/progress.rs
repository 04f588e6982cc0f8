//! The progress bar.

use indicatif::{ProgressBar, ProgressStyle};

/// A progress bar, which shows on a terminal only, and clears itself when dropped.
pub fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length as u64).with_style(style)
}
