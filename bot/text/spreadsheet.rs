//! Rows of text as a file for a spreadsheet.

use crate::error::Result;

pub fn csv_of<const N: usize>(columns: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Result<Vec<u8>> {
    // The byte-order mark makes Excel read the file as UTF-8.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    sheet.write_record(columns).map_err(anyhow::Error::from)?;
    for row in rows {
        sheet.write_record(row.map(escape_formula)).map_err(anyhow::Error::from)?;
    }
    Ok(sheet.into_inner().map_err(anyhow::Error::from)?)
}

/// Escapes a cell, so that no spreadsheet takes any part of it for a formula. One that parts its columns by `;` or by
/// tabs starts a new cell there, and a new row at a line's end.
fn escape_formula(cell: String) -> String {
    let escape = |part: &str| {
        let is_formula =
            part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\n', '\r']).map(escape).collect()
}

#[test]
fn no_separator_makes_a_formula_of_users_text() {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let cells = ["=1", "Bob;=1+1", "a\t@SUM(1)", "one\n-2", "x;\"=3\"", "x; +4", "plain; text"];
    sheet.write_record(cells.map(str::to_owned).map(escape_formula)).unwrap();
    let bytes = sheet.into_inner().unwrap();
    for separator in *b",;\t" {
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(&bytes[..]);
        let rows: Vec<_> = reader.records().map(|row| row.unwrap()).collect();
        assert!(rows.iter().flatten().all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])), "{rows:?}");
    }
    assert_eq!(escape_formula("plain; text".to_owned()), "plain; text");
}
