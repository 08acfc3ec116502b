//! The games' pages tie each rule of a source to its tests by name, and those names must stay true.

use std::fs;
use std::path::Path;

use privateer_rules::TITLES;

const HEADING: &str = "## The source's rules and their tests";

fn sources_under(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources_under(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_test_that_a_games_page_names_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tests = sources_under(&root.join("tests"));
    for title in TITLES {
        let page = fs::read_to_string(root.join(format!("../docs/games/{}.md", title.id))).unwrap();
        let (_, rest) = page.split_once(HEADING).unwrap_or_else(|| panic!("{} has no {HEADING}", title.id));
        let rows = rest.split("\n## ").next().unwrap().lines().filter(|line| line.starts_with('|'));
        let quoted =
            rows.flat_map(|row| row.trim_end_matches('|').rsplit('|').next().unwrap().split('`').skip(1).step_by(2));
        let names: Vec<_> = quoted.collect();
        assert!(names.len() >= 5, "{} names too few tests", title.id);
        let missing: Vec<_> = names.iter().filter(|name| !tests.contains(&format!("fn {name}("))).collect();
        assert!(missing.is_empty(), "{} names tests that do not exist: {missing:?}", title.id);
    }
}
