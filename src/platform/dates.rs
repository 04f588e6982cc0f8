//! Times, as milliseconds since 1970.

use js_sys::{Date, Object, Reflect};

pub fn now() -> u64 {
    Date::now() as u64
}

/// How many minutes the device's clock is ahead of UTC.
pub fn zone() -> i32 {
    -date(now()).get_timezone_offset() as i32
}

/// `2026-12-25`, in the device's time zone.
pub fn iso(time: u64) -> String {
    let date = date(time);
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

/// The day, as speakers of a language write it.
pub fn day(time: u64, tag: &str) -> String {
    local(time, tag, &[("dateStyle", "medium")])
}

pub fn minute(time: u64, tag: &str) -> String {
    local(
        time,
        tag,
        &[("dateStyle", "medium"), ("timeStyle", "short")],
    )
}

/// Noon on a day that is written from its year down, such as `2001-02-03` or `2001.2`.
pub fn parse(written: &str) -> Option<u64> {
    let mut numbers = written
        .split(|c: char| !c.is_ascii_digit())
        .map(|it| it.parse().ok());
    let year = numbers
        .next()?
        .filter(|year| (1900..10_000).contains(year))?;
    let [month, day] = [(); 2].map(|()| numbers.next().flatten().unwrap_or(1));
    let noon = Date::new_with_year_month_day_hr(year as u32, month - 1, day, 12);
    Some(noon.get_time() as u64)
}

/// English follows the browser.
fn local(time: u64, tag: &str, styles: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(option, style) in styles {
        let _ = Reflect::set(&options, &option.into(), &style.into());
    }
    date(time)
        .to_locale_string(if tag == "en" { "default" } else { tag }, &options)
        .into()
}

fn date(time: u64) -> Date {
    Date::new(&(time as f64).into())
}
