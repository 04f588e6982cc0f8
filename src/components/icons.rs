//! Strokes on a 24-unit square.

pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
pub const REDO: &str = "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const SETUP: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z";
pub const SOUND: &str = "M4 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12";
pub const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zm12 0 5 4.5m0-4.5-5 4.5";
pub const SETTINGS: &str = "M12 9a3 3 0 1 0 .01 0M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 \
        1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 \
        2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9z";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const HINT: &str = "M10 20h4m-4.5-4a6 6 0 1 1 5 0v1h-5z";
pub const REVIEW: &str = "M4 4v16h16M7 15l4-5 3 3 5-7";
pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
pub const BACK: &str = "m15 6-6 6 6 6";
pub const FORWARD: &str = "m9 6 6 6-6 6";
pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
