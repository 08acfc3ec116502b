//! A quarter's ledger: what a side earned, lost and scored, and why.

use crate::games::empires::event::{Account, Ledger, Score};
use crate::games::empires::game::Empires;

/// "4 for raids, 10 for hits", leaving out what came to nothing.
fn itemise(items: &[(u16, &str)]) -> String {
    let items: Vec<_> =
        items.iter().filter(|item| item.0 > 0).map(|(amount, what)| format!("{amount}{what}")).collect();
    if items.is_empty() { String::new() } else { format!(" ({})", items.join(", ")) }
}

impl Empires {
    pub(crate) fn ledger_words(&self, ledger: &Ledger) -> String {
        let mut lines: Vec<_> = ledger.accounts.iter().map(|account| self.account_words(account)).collect();
        let name = self.side_name(ledger.side);
        lines.push(match ledger.score {
            Score::Glory { raiding, fighting, escorting } => format!(
                "{name} won {} glory{} and has {}.",
                raiding + fighting + escorting,
                itemise(&[
                    (raiding, " for trade destroyed"),
                    (fighting, " for ships hit"),
                    (escorting, " for escorts")
                ]),
                ledger.points
            ),
            Score::Victory { scored_on, minors, conquests, policy, ends_on } => {
                let (base, standing) = (scored_on.victory_points(), format!(" for standing on {scored_on}"));
                let policy = match policy {
                    Some((policy, true)) => format!("{} ({}) and ", policy.name(), policy.bargain()),
                    Some((policy, false)) => format!("{}, which it could not pay for, and ", policy.name()),
                    None => String::new(),
                };
                format!(
                    "{name} scored {} VP{} and has {}. After {policy}a drift of {:+} it is on {ends_on}.",
                    base + minors + conquests,
                    itemise(&[(base, &standing), (minors, " for minor states"), (conquests, " for conquests")]),
                    ledger.points,
                    scored_on.drift()
                )
            }
        });
        lines.join("\n")
    }

    fn account_words(&self, account: &Account) -> String {
        let &Account { nation, trade, trade_lost, lands, upkeep, balance, .. } = account;
        format!(
            "{} earned {}${}, {}paid {upkeep}$ upkeep and has {balance}$.",
            self.nations[nation].name,
            trade + lands,
            if lands > 0 && trade > 0 { itemise(&[(trade, "$ trade"), (lands, "$ lands")]) } else { String::new() },
            if trade_lost > 0 { format!("lost {trade_lost}$ of trade, ") } else { String::new() },
        )
    }
}
