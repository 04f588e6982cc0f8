//! With no opening, this also covers decoding, the choice of format, links, and the formats that
//! are known only by their shape.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gomoku_records_fuzz::check("", data);
    gomoku_records_fuzz::check_fragment(data);
});
