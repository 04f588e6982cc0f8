use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gomoku_records::read;
use gomoku_rules::RuleSet;

use crate::{games, names, record};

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
        for marked in [text.to_owned(), format!("\u{FEFF}{text}")] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes = Vec::from_iter(marked.encode_utf16().flat_map(to_bytes));
                assert_eq!(record(bytes), record(text));
            }
        }
        let marked = format!("\u{FEFF}{text}");
        assert_eq!(record(&marked), record(text));
        for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes = Vec::from_iter(marked.chars().map(u32::from).flat_map(to_bytes));
            assert_eq!(record(bytes), record(text));
        }
    }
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
            let file = game_of(encoding.name(), &written);
            assert_eq!(names(&record(&file)), [None, Some(name)]);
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
fn each_game_of_a_collection_has_its_own_charset() {
    let parts = [
        (GBK, "黑方"),
        (SHIFT_JIS, "先手"),
        (encoding_rs::UTF_8, "Café"),
    ];
    let file = parts
        .map(|(encoding, name)| game_of(encoding.name(), &encode(name, encoding)))
        .concat();
    let read = crate::read_as(file, RuleSet::Freestyle).into_iter();
    let whites = Vec::from_iter(read.map(|record| record.unwrap().white.unwrap()));
    assert_eq!(whites, parts.map(|(_, name)| name));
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
fn xml_declares_its_encoding() {
    let rif = "<?xml version='1.0' encoding='windows-1250'?><player id='1' name='Hráč'/><game black='1'/>";
    let bytes = encode(rif, encoding_rs::WINDOWS_1250);
    assert_eq!(names(&record(bytes)), [Some("Hráč"), None]);
}

#[test]
fn moves_need_no_decoder() {
    let file = game_of("Shift_JIS", &encode("表", SHIFT_JIS));
    let mut read = read(&file, RuleSet::Freestyle, &|_, _| None).unwrap();
    assert_eq!(read.next().unwrap().unwrap().game, record("h8i9").game);
}
