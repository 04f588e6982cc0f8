#![no_main]

const OPENING: &[u8] = b"{[C5]";

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(OPENING, data));
