//! Loading settings from a `.env` file.

use std::io::ErrorKind;

use anyhow::{Result, bail};

/// Adds the settings of the nearest `.env`, in the working folder or above it, to the environment.
pub fn load() -> Result<()> {
    let here = std::env::current_dir().unwrap_or_default();
    let Some(path) = here.ancestors().map(|folder| folder.join(".env")).find(|path| path.is_file()) else {
        return Ok(());
    };
    let name = path.display();
    let text = match std::fs::read_to_string(&path) {
        Ok(text) if !text.contains('\0') => text,
        Err(error) if error.kind() != ErrorKind::InvalidData => bail!("Cannot read {name} ({error})."),
        _ => bail!("Cannot read {name}. Save it as UTF-8."),
    };
    let text = text.trim_start_matches('\u{feff}');
    // The library's own message would repeat the line at fault, which may hold the token.
    let is_loaded = dotenvy::from_read(text.as_bytes()).is_ok();
    let is_at_fault = |line: &str| gains_line_break(line) || !is_loaded && parse(line).is_none();
    match (1..).zip(text.lines()).find(|&(_, line)| is_at_fault(line)) {
        Some((number, line)) => bail!("Cannot read line {number} of {name}. {}", advice(line)),
        None if is_loaded => Ok(()),
        None => bail!("Cannot read {name}. Write one NAME=value to a line."),
    }
}

fn parse(line: &str) -> Option<Vec<(String, String)>> {
    dotenvy::from_read_iter(line.as_bytes()).collect::<Result<_, _>>().ok()
}

/// Whether the library would take part of a path, as in `C:\new`, for a line break without complaint.
fn gains_line_break(line: &str) -> bool {
    !line.contains('"') && parse(line).into_iter().flatten().any(|(_, value)| value.contains('\n'))
}

fn advice(line: &str) -> &'static str {
    match line.split_once('=').filter(|(name, _)| parse(&format!("{name}=")).is_some()) {
        None => "Write one NAME=value to a line, and begin a comment with #.",
        Some((_, value)) if value.trim().starts_with(['\'', '"']) && !value.contains('\\') => {
            "Close the value's quotes, and put nothing after them."
        }
        Some(_) => {
            r"Put a value that has a space, a backslash or a quote in single quotes, as NAME='C:\my games\a.db'."
        }
    }
}
