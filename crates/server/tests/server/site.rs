//! The site's files.

use std::fs;

use tempfile::TempDir;

use crate::support::{Server, program};

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

fn add(server: &Server, path: &str, contents: &str) {
    let file = server.folder.path().join(format!("dist{path}"));
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, contents).unwrap();
}

#[test]
fn files_have_their_type_and_are_cached_for_good_only_under_a_hash() {
    let server = Server::start(&[]);
    let files = [
        ("/index.html", "text/html", "no-cache"),
        ("/sw.js", "text/javascript", "no-cache"),
        ("/icons/icon-64.png", "image/png", "no-cache"),
        (
            "/manifest.webmanifest",
            "application/manifest+json",
            "no-cache",
        ),
        (
            "/app-3f2a9c0d1e4b5a67_bg.wasm",
            "application/wasm",
            FOR_GOOD,
        ),
        ("/base-f2a9c0d1e4b5a67.css", "text/css", FOR_GOOD),
        (
            "/00c0ffee00c0ffee/net.bin",
            "application/octet-stream",
            FOR_GOOD,
        ),
    ];
    for (path, kind, caching) in files {
        add(&server, path, path);
        let response = server.get(path, &[]);
        assert_eq!(response.body, path.as_bytes());
        assert_eq!(response.header("content-type"), Some(kind));
        assert_eq!(response.header("cache-control"), Some(caching));
    }
    assert_eq!(server.get("/", &[]).body, b"/index.html");
    let missing = server.get("/00c0ffee00c0ffee/gone.bin", &[]);
    assert_eq!(missing.status(), 404);
    assert_eq!(missing.header("cache-control"), Some("no-cache"));
}

#[test]
fn files_are_gzipped_for_those_who_ask() {
    let server = Server::start(&[]);
    add(&server, "/app.wasm", &"wasm".repeat(1000));
    let response = server.get("/app.wasm", &["Accept-Encoding: gzip, br"]);
    assert_eq!(response.header("content-encoding"), Some("gzip"));
    assert!(response.body.starts_with(&[0x1f, 0x8b]) && response.body.len() < 200);
}

#[test]
fn the_list_of_relays_is_its_own_whatever_the_folder_has() {
    let server = Server::start(&[]);
    add(&server, "/relays.json", "[]");
    let response = server.get("/relays.json", &[]);
    assert_eq!(response.body, br#"["relay"]"#);
    assert_eq!(response.header("content-type"), Some("application/json"));
    assert_eq!(response.header("cache-control"), Some("no-cache"));
}

#[test]
fn no_path_leaves_the_folder() {
    let server = Server::start(&[]);
    let data = server.folder.path().join("gomoku.sqlite");
    assert!(data.exists());
    let absolute = format!("/{}", data.display());
    for path in ["/../gomoku.sqlite", "/%2e%2e%2fgomoku.sqlite", &absolute] {
        assert_eq!(server.get(path, &[]).status(), 404, "{path}");
    }
}

#[test]
fn it_says_why_it_cannot_start() {
    let folder = TempDir::new().unwrap();
    let cases: [(&[&str], _); 2] = [
        (&[], "there is no folder dist"),
        (
            &["--site", ".", "--data", "no/file"],
            "cannot keep games in no/file",
        ),
    ];
    for (flags, reason) in cases {
        let output = program(folder.path()).args(flags).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason));
    }
}
