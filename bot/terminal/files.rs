//! Reading and writing the user's files.

use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use privateer_rules::text::{decode, either};
use privateer_rules::{Scenario, Title};

use crate::export::COMPRESSED_EXTENSION;

const MAX_BYTES: u64 = 64_000_000;
/// The longest game that the limits allow has a record of a few hundred MB.
const MAX_EXPORT_BYTES: u64 = 2_000_000_000;

fn source(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("Cannot read {}", path.display()))?))
}

/// Reads a text file in UTF-8, or in UTF-16 with a byte-order mark. The path `-` is standard input.
pub fn read_text(path: &Path) -> Result<String> {
    let cannot = || format!("Cannot read {}", path.display());
    let mut bytes = Vec::new();
    source(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(cannot)?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{} is over {} MB. Is it the right file?",
        path.display(),
        MAX_BYTES / 1_000_000
    );
    Ok(decode(&bytes)?)
}

/// An export, which is too large to hold in memory and must be read more than once.
pub struct ExportFile {
    file: File,
    is_compressed: bool,
}

impl ExportFile {
    /// The path `-` is standard input. That, like any pipe, can be read only once, so it is copied first.
    pub fn open(path: &Path) -> Result<Self> {
        let cannot = || format!("Cannot read {}", path.display());
        let file = if path.is_file() {
            File::open(path).with_context(cannot)?
        } else {
            let mut copy = tempfile::tempfile()?;
            std::io::copy(&mut source(path)?.take(MAX_EXPORT_BYTES + 1), &mut copy).with_context(cannot)?;
            copy
        };
        let metadata = file.metadata().with_context(cannot)?;
        ensure!(
            metadata.len() <= MAX_EXPORT_BYTES,
            "{} is over {} GB. Is it the right file?",
            path.display(),
            MAX_EXPORT_BYTES / 1_000_000_000
        );
        Ok(Self { file, is_compressed: path.extension().is_some_and(|extension| extension == COMPRESSED_EXTENSION) })
    }

    pub fn text_from_start(&self) -> Result<impl Read> {
        let mut file = &self.file;
        file.rewind()?;
        let bytes: Box<dyn Read> =
            if self.is_compressed { Box::new(zstd::Decoder::new(file)?) } else { Box::new(file) };
        Ok(BufReader::new(DecodeReaderBytesBuilder::new().build(bytes.take(MAX_EXPORT_BYTES))))
    }
}

/// Refuses to write the picture that a flag names over a file that the command reads.
pub fn check_not_among<'a>(flag: &str, picture: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let is_input = inputs.into_iter().any(|input| same_file::is_same_file(picture, input).unwrap_or(false));
    ensure!(
        !is_input,
        "{flag} would overwrite {}. Give the picture a name of its own, such as out.png.",
        picture.display()
    );
    Ok(())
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
