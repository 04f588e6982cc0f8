#![no_main]

const OPENING: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(OPENING, data));
