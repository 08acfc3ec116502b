//! Odds in words.

use privateer_rules::Odds;
use privateer_rules::text::percent;

/// Each line of some odds, as its label and its figure.
pub fn odds_figures(odds: &Odds) -> impl Iterator<Item = (&str, String)> {
    let chances = odds.chances.iter().map(|(label, chance)| (label.as_str(), percent(*chance)));
    chances.chain(odds.averages.iter().map(|(label, average)| (label.as_str(), format!("{average:.1}"))))
}

/// The first line of some odds, as "Win the area: 62%".
pub fn odds_headline(odds: &Odds) -> String {
    odds_figures(odds).next().map(|(label, figure)| format!("{label}: {figure}")).unwrap_or_default()
}
