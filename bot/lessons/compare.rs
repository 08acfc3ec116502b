//! Comparing the results of many games.

use privateer_rules::Title;

use super::chart::{chart_words, results_chart};
use super::spreadsheet::results_csv;
use super::writings::Lessons;
use crate::caller::Caller;
use crate::error::{LessonRefusal, Result, refuse};

pub struct Comparison {
    pub png: Vec<u8>,
    /// The chart in words: its title, and then a line for each panel.
    pub words: Vec<String>,
    pub csv: Option<Vec<u8>>,
}

impl Lessons {
    /// Compares the server's results for one title. With `here`, only the caller's channel and its threads count.
    pub async fn compare(
        &self,
        caller: &Caller,
        title: &'static Title,
        here: bool,
        with_csv: bool,
    ) -> Result<Comparison> {
        let Some(guild) = caller.venue.guild else {
            return refuse(LessonRefusal::OutsideServer);
        };
        let under = here.then_some(caller.venue.parent.unwrap_or(caller.venue.channel));
        let mut db = self.services.store.read().await?;
        let results = db.results(guild, title.id, under).await?;
        if results.is_empty() {
            return refuse(LessonRefusal::NoResults { title: title.name });
        }
        let chart = results_chart(title, &results);
        // Others' games may be in channels that the caller cannot see.
        if with_csv && !caller.is_organiser(&db.config(Some(guild)).await?) {
            return refuse(LessonRefusal::CsvIsForOrganisers);
        }
        let csv = if with_csv { Some(results_csv(&mut db, &results).await?) } else { None };
        drop(db);
        Ok(Comparison { words: chart_words(&chart), png: self.pictures.chart(chart).await?, csv })
    }
}
