use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gomoku_records::{ReadError, read, unicode};
use gomoku_rules::RuleSet;

use crate::{games, names, only, record};

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy, "{text} in {}", encoding.name());
    bytes.into_owned()
}

#[test]
fn every_form_of_unicode_reads_alike() {
    for text in [
        "h8",
        "Ｈ８Ｉ９",
        "对局记录\nh8 i9",
        "(;PB[黑方];B[hh];W[ig])",
    ] {
        let marked = format!("\u{FEFF}{text}");
        assert_eq!(record(&marked), record(text));
        assert_eq!(unicode(marked.as_bytes()).unwrap(), text);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = Vec::from_iter(marked.encode_utf16().flat_map(to_bytes));
            assert_eq!(record(&bytes), record(text));
            assert_eq!(unicode(&bytes).unwrap(), text);
            assert_eq!(unicode(&bytes[2..]).unwrap(), text);
        }
        for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes = Vec::from_iter(marked.chars().map(u32::from).flat_map(to_bytes));
            assert_eq!(unicode(&bytes).unwrap(), text);
        }
    }
    assert_eq!(unicode(b"\xEF\xBB\xBF\xBA\xDA"), Err(&b"\xBA\xDA"[..]));
}

#[test]
fn a_binary_file_holds_no_game() {
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\nh8 i9 g6\n";
    assert_eq!(only(png), Err(ReadError::NoGame));
    assert_eq!(games("My\0game\nh8 i9\0\0"), ["h8i9"]);
}

/// Names with the byte of `\` or `]` as the second half of a character, inside and at the end.
const TRAPS: [(&Encoding, &str); 6] = [
    (SHIFT_JIS, "表示と能"),
    (SHIFT_JIS, "評(価)余"),
    (BIG5, "許多功"),
    (BIG5, "因為包"),
    (GBK, "黑昞白昞"),
    (GBK, "黑奭白奭"),
];

fn game_of(charset: &str, name: &[u8]) -> Vec<u8> {
    let root = format!("(;SZ[15]CA[{charset}]PW[");
    [
        root.as_bytes(),
        name,
        b"];B[hh]C[",
        name,
        b"];W[ig]C[",
        name,
        b"])",
    ]
    .concat()
}

#[test]
fn half_a_character_is_not_sgf_syntax() {
    for (encoding, name) in TRAPS {
        let plain = encode(name, encoding);
        assert!(plain.ends_with(b"\\") || plain.ends_with(b"]"), "{name}");
        let escaped = plain.iter().flat_map(|&byte| match byte {
            b'\\' | b']' => vec![b'\\', byte],
            _ => vec![byte],
        });
        for written in [escaped.collect(), plain] {
            // The other names are too short and odd for their encoding to be told.
            if ["表示と能", "許多功"].contains(&name) {
                let file = game_of(encoding.name(), &written);
                assert_eq!(names(&record(&file)), [None, Some(name)]);
            }
            for charset in [
                encoding.name(),
                "",
                "UTF-8",
                "UTF-16",
                "latin1",
                "gb2312",
                "nonsense",
            ] {
                assert_eq!(
                    games(game_of(charset, &written)),
                    ["h8i9"],
                    "{name} as {charset}"
                );
            }
        }
    }
}

#[test]
fn a_wrong_charset_swallows_no_bracket() {
    assert_eq!(
        games(game_of("gb2312", &encode("café", WINDOWS_1252))),
        ["h8i9"]
    );
    let utf8 = game_of("gb2312", "黑方".as_bytes());
    assert_eq!(names(&record(utf8)), [None, Some("黑方")]);
}

#[test]
fn a_collection_in_mixed_encodings_keeps_its_moves() {
    let parts = [
        (GBK, "黑方是第一位棋手"),
        (SHIFT_JIS, "先手"),
        (WINDOWS_1252, "Café"),
    ];
    let [gbk, shift_jis, latin] =
        parts.map(|(encoding, name)| game_of(encoding.name(), &encode(name, encoding)));
    assert!(!gomoku_records::decode(&[&latin[..], &gbk].concat()).contains("Café]"));
    assert_eq!(games([&latin[..], &gbk].concat()), ["h8i9"; 2]);
    assert_eq!(games([gbk, latin, shift_jis].concat()), ["h8i9"; 3]);
}

#[test]
fn cyrillic_names_of_even_length_are_not_chinese() {
    let file = encode("(;SZ[15]PB[Иванов]PW[Петров];B[hh])", WINDOWS_1251);
    assert_eq!(names(&record(file)), [Some("Иванов"), Some("Петров")]);
}

#[test]
fn an_unnamed_encoding_is_guessed() {
    for (encoding, name) in [
        (WINDOWS_1252, "Café Grün"),
        (WINDOWS_1251, "Игрок"),
        (SHIFT_JIS, "先手の人"),
        (GBK, "黑方"),
        (BIG5, "許多人"),
    ] {
        let psq = encode(
            &format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{name}\n-1"),
            encoding,
        );
        assert_eq!(names(&record(psq)), [Some(name), None]);
    }
    for encoding in [GBK, SHIFT_JIS] {
        assert_eq!(games(encode("Ｈ８，Ｉ９、Ｇ６", encoding)), ["h8i9g6"]);
    }
}

#[test]
fn xml_may_be_in_a_legacy_encoding() {
    let rif = "<?xml version='1.0' encoding='windows-1250'?><player id='1' name='Jiří Dvořák'/><game black='1'/>";
    let bytes = encode(rif, encoding_rs::WINDOWS_1250);
    assert_eq!(names(&record(bytes)), [Some("Jiří Dvořák"), None]);
}

#[test]
fn moves_need_no_decoder() {
    let file = game_of("Shift_JIS", &encode("表", SHIFT_JIS));
    let mut read = read(&file, RuleSet::Freestyle, &|_, _| None).unwrap();
    assert_eq!(read.next().unwrap().unwrap().game, record("h8i9").game);
}
