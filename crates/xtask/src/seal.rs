//! Makes a build one release: names it by its content, and lists its files for the service worker.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::shell::project_path;

const SERVICE_WORKER: &str = "sw.js";
/// Trunk leaves these names unhashed. In a folder named for the release, no other page meets them.
const LAZY_FILES: [&str; 7] = [
    "librarian.js",
    "librarian_bg.wasm",
    "net.bin",
    "puzzles.txt",
    "worker.js",
    "worker_bg.wasm",
    "worker_loader.js",
];

pub fn staged_build() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this step")?;
    let site = Path::new(&site);

    let translations = write_translations(site)?;
    let mut hasher = DefaultHasher::new();
    for file in files(site)? {
        (fs::read(site.join(&file))?, file).hash(&mut hasher);
    }
    let release = format!("{:016x}", hasher.finish());

    fs::create_dir(site.join(&release))?;
    for file in LAZY_FILES
        .into_iter()
        .chain(translations.iter().map(String::as_str))
    {
        fs::rename(site.join(file), site.join(&release).join(file))?;
    }
    let mut cached = files(site)?;
    cached.retain(|file| file != SERVICE_WORKER && file != "index.html");

    fill(&site.join("index.html"), "__RELEASE__", &release)?;
    fill(&site.join(SERVICE_WORKER), "__RELEASE__", &release)?;
    fill(&site.join(SERVICE_WORKER), "__FILES__", &cached.join(" "))
}

/// Compiles each catalogue but the English one, and returns the files' names.
fn write_translations(site: &Path) -> Result<Vec<String>> {
    let folder = project_path("assets/locales");
    let read = |tag: &str| fs::read_to_string(folder.join(format!("{tag}.ftl")));
    let (catalogues, mut names) = (files(&folder)?, Vec::new());
    let tags = catalogues
        .iter()
        .filter_map(|name| name.strip_suffix(".ftl"));
    for tag in tags.filter(|&tag| tag != "en") {
        let name = format!("{tag}.txt");
        fs::write(
            site.join(&name),
            gomoku_catalogue::translation(&read("en")?, tag, &read(tag)?)?,
        )?;
        names.push(name);
    }
    Ok(names)
}

/// Every file under `site`, as a relative URL, in a fixed order.
fn files(site: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let relative = entry.path().strip_prefix(site)?;
            files.push(relative.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

fn fill(file: &Path, placeholder: &str, value: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let name = file.display();
    ensure!(text.contains(placeholder), "{name} lacks {placeholder}");
    Ok(fs::write(file, text.replace(placeholder, value))?)
}
