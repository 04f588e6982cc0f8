//! The one set of icons: strokes on a 24-unit square.

use yew::prelude::*;

pub const ANALYSIS: &str =
    "M3.5 10.5a7 7 0 1 0 14 0a7 7 0 1 0 -14 0M16 16l5 5M7 12l2.5-2.5 2 2L14 9";
pub const AGAIN: &str = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13";
pub const BACK: &str = "M15 5l-7 7 7 7";
pub const CHECK: &str = "M5 13l4.5 4.5L19 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
pub const DOWN: &str = "M5 9l7 7 7-7";
pub const FIRST: &str = "M18 6l-6 6 6 6M7 6v12";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const GAMES: &str = "M3 4h18v5H3zM5 9v11h14V9M10 13h4";
pub const GUIDE: &str =
    "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6v14";
pub const HINT: &str = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.8 0 0 1 12 0c0 3.5-3 4.5-3 6.5z";
pub const IMPORT: &str = "M12 3v12M8 11l4 4 4-4M5 15v5h14v-5";
pub const LAST: &str = "M6 6l6 6-6 6M17 6v12";
pub const MUTED: &str = "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const PLAY: &str = "M10.3 6.2A6 6 0 1 1 17.8 13.7M3 15a6 6 0 1 0 12 0a6 6 0 1 0 -12 0M4.7 15a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0 -8.6 0M6.4 15a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0M8.1 15a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0";
pub const PUZZLES: &str =
    "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4a2.7 2.7 0 1 1 0 4v4H4v-4.5a2.2 2.2 0 1 0 0-3.5z";
pub const REDO: &str = "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3";
pub const SETTINGS: &str = "M9 12a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M10 2.5h4l.6 2.8 1.9 1.1 2.7-.9 2 3.5-2.1 1.9v2.2l2.1 1.9-2 3.5-2.7-.9-1.9 1.1-.6 2.8h-4l-.6-2.8-1.9-1.1-2.7.9-2-3.5 2.1-1.9v-2.2L2.8 9l2-3.5 2.7.9 1.9-1.1z";
pub const SETUP: &str = "M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0M7 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const SOUND: &str = "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
pub const STATS: &str = "M5 20v-7M12 20V5M19 20v-10";
pub const UNDO: &str = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";

pub fn icon(d: &'static str) -> Html {
    html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>)
}
