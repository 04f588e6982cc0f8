//! Makes a build one release: names it by its content, and lists its files for the service worker.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::{
    shell::{files, project_path},
    split,
};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

pub fn staged_build() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("only trunk runs this step")?;
    let site = Path::new(&site);

    write_translations(site)?;
    split::write_later_parts(site)?;
    let mut hasher = DefaultHasher::new();
    for file in files(site)? {
        (fs::read(site.join(&file))?, file).hash(&mut hasher);
    }
    let release = format!("{:016x}", hasher.finish());

    // What the page does not name is loaded later, by a name that trunk leaves unhashed. In a
    // folder named for the release, no other release's page meets it.
    let page = fs::read_to_string(site.join(PAGE))?;
    fs::create_dir(site.join(&release))?;
    for file in files(site)? {
        if !is_entry(&file) && !file.contains('/') && !page.contains(&file) {
            fs::rename(site.join(&file), site.join(&release).join(file))?;
        }
    }
    let mut cached = files(site)?;
    cached.retain(|file| !is_entry(file));

    fill(&site.join(PAGE), "__RELEASE__", &release)?;
    fill(&site.join(SERVICE_WORKER), "__RELEASE__", &release)?;
    fill(&site.join(SERVICE_WORKER), "__FILES__", &cached.join(" "))
}

/// Whether the browser asks for this file by a name that no release may change.
fn is_entry(file: &str) -> bool {
    [PAGE, SERVICE_WORKER].contains(&file)
}

/// Compiles each catalogue but the English one: whole, and with only the messages of the first
/// download. Those are the ones whose English is in its wasm.
fn write_translations(site: &Path) -> Result<()> {
    let folder = project_path("assets/locales");
    let read = |tag: &str| fs::read_to_string(folder.join(format!("{tag}.ftl")));
    let compile = |tag: &str| gomoku_catalogue::translation(&read("en")?, tag, &read(tag)?);
    let is_page = |file: &String| file.starts_with("app") && file.ends_with(".wasm");
    let page = files(site)?
        .into_iter()
        .find(is_page)
        .context("the page has no wasm")?;
    let (english, page) = (compile("en")?, fs::read(site.join(page))?);
    let page = String::from_utf8_lossy(&page);
    for name in files(&folder)? {
        if let Some(tag) = name.strip_suffix(".ftl").filter(|&tag| tag != "en") {
            let (whole, mut first) = (compile(tag)?, format!("{tag}\n"));
            for (original, template) in english.lines().zip(whole.lines()).skip(1) {
                first.extend([
                    if page.contains(original) {
                        template
                    } else {
                        ""
                    },
                    "\n",
                ]);
            }
            fs::write(site.join(format!("{tag}.txt")), first)?;
            fs::write(site.join(format!("{tag}.whole.txt")), whole)?;
        }
    }
    Ok(())
}

fn fill(file: &Path, placeholder: &str, value: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let name = file.display();
    ensure!(text.contains(placeholder), "{name} lacks {placeholder}");
    Ok(fs::write(file, text.replace(placeholder, value))?)
}
