//! Times, as milliseconds since 1970.

use js_sys::{Date, Object, Reflect};

pub fn now() -> u64 {
    Date::now() as u64
}

/// `2026-12-25`, in the device's time zone.
pub fn iso(time: u64) -> String {
    let date = date(time);
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

/// The day and the minute, as speakers of a language write them. English follows the browser.
pub fn local(time: u64, tag: &str) -> String {
    let options = Object::new();
    for (option, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &option.into(), &style.into());
    }
    date(time)
        .to_locale_string(if tag == "en" { "default" } else { tag }, &options)
        .into()
}

fn date(time: u64) -> Date {
    Date::new(&(time as f64).into())
}
