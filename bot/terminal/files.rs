//! Reading and writing the user's files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use privateer_rules::text::{decode, either};
use privateer_rules::{Scenario, Title};

const MAX_BYTES: u64 = 64_000_000;

/// Reads a text file in UTF-8, or in UTF-16 with a byte-order mark. The path `-` is standard input.
pub fn read_text(path: &Path) -> Result<String> {
    let cannot = || format!("Cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(cannot)?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{} is over {} MB. Is it the right file?",
        path.display(),
        MAX_BYTES / 1_000_000
    );
    Ok(decode(&bytes)?)
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("Cannot write {}", path.display()))
}

/// The scenario that `--scenario` means: a file, a built-in one, or the default.
pub fn scenario(title: &'static Title, chosen: Option<&Path>) -> Result<Scenario> {
    match chosen {
        None => Ok(title.default_scenario()),
        Some(path) if path.exists() => title.load(&read_text(path)?).with_context(|| path.display().to_string()),
        Some(path) => title.built_in(&path.to_string_lossy()).map_err(|_| {
            let ids: Vec<_> = title.scenarios.iter().map(|scenario| scenario.id).collect();
            anyhow!("There is no file {}. Name a scenario file, or the built-in {}.", path.display(), either(&ids))
        }),
    }
}
