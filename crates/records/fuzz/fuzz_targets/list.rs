//! With no opening, this also covers decoding, the choice of format, and links.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gomoku_records_fuzz::check("", data);
    gomoku_records_fuzz::check_fragment(data);
});
