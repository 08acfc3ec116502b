//! The classroom steps round any game: predict, write up, worksheet, compare.

use privateer_render::{Bar, Chart, Panel};
use privateer_rules::text::count;
use privateer_rules::{Lineup, Title, names};

use super::history::bullets;
use super::sitting::ONLOOKER;
use super::{Answer, Caller, History, Markdown, Style, Table, load, refuse};
use crate::record::{Game, Key, Notice, Post, Writing};
use crate::store::GameResult;

pub const LONGEST_REASON: u16 = 300;
pub const LONGEST_SUMMARY: u16 = 1500;
pub const LONGEST_ARTICLE: u16 = 3500;
const DRAW: &str = "draw";
const MOST_LENGTH_BARS: u16 = 6;

/// Each result that a game can have, as its id and its name.
fn results_of(lineup: &Lineup) -> Vec<(&str, &str)> {
    lineup.sides.iter().map(|side| (side.id.as_str(), side.name.as_str())).chain([(DRAW, "Draw")]).collect()
}

fn result_name<'a>(lineup: &'a Lineup, id: &'a str) -> &'a str {
    results_of(lineup).into_iter().find(|&(known, _)| known == id).map_or(id, |(_, name)| name)
}

/// Trimmed text within a limit; `None` if nothing is left.
fn tidy<'a>(what: &str, text: Option<&'a str>, most: u16) -> Answer<Option<&'a str>> {
    match text.map(str::trim).filter(|text| !text.is_empty()) {
        Some(text) if text.chars().count() > most.into() => refuse(format!("Cut the {what} to {most} characters.")),
        text => Ok(text),
    }
}

impl Game {
    pub fn possible_results(&self) -> Vec<(&str, &str)> {
        results_of(self.scenario.lineup())
    }

    /// "Ann: Privateers, right. They are faster."
    pub fn prediction_line(&self, writing: &Writing, style: &dyn Style) -> Option<String> {
        let predicted = writing.prediction.as_deref()?;
        let verdict = self.result().map_or("", |result| if result == predicted { ", right" } else { ", wrong" });
        let reason = writing.reason.as_deref().unwrap_or_default().replace('\n', " ");
        let line = format!("{}: {}{verdict}. {reason}", writing.name, result_name(self.scenario.lineup(), predicted));
        Some(style.text(line.trim_end()))
    }
}

impl Table {
    /// Keeps a player's or onlooker's forecast, which stays hidden until the game is over. Gives the result's name.
    pub async fn predict(&self, caller: &Caller, result: &str, reason: Option<&str>) -> Answer<String> {
        let mut sitting = self.sit(caller).await?;
        if sitting.game.standing.dice_rolled || sitting.game.ending().is_some() {
            return refuse("Predictions close when the first die is rolled. Make one at the start of the next game.");
        }
        let reason = tidy("reason", reason, LONGEST_REASON)?;
        let key = sitting.enrol(&caller.user).await?;
        let (id, name) = names::find("result", result, sitting.game.possible_results().into_iter().map(|r| (r.0, r)))?;
        let name = name.to_owned();
        sitting.db.save_prediction(sitting.game.id, key, id, reason).await?;
        sitting.rise().await?;
        Ok(name)
    }

    /// The finished game that the caller may write up, with what they have written so far.
    pub async fn game_to_report(&self, caller: &Caller) -> Answer<(Game, Option<Writing>)> {
        let mut db = self.store.read().await?;
        let game = match (caller.game, db.last_finished_game(caller.venue.channel).await?) {
            (Some(id), _) | (None, Some(id)) => load(&mut db, id).await?,
            (None, None) => return refuse("No game has finished here yet. Write it up when it has."),
        };
        let key = reporter(&game, caller)?;
        let writing = db.writings(game.id).await?.into_iter().find(|writing| writing.participant == key);
        Ok((game, writing))
    }

    pub async fn report(&self, caller: &Caller, summary: Option<&str>, article: Option<&str>) -> Answer<()> {
        let mut sitting = self.sit(caller).await?;
        let key = reporter(&sitting.game, caller)?;
        let (summary, article) =
            (tidy("summary", summary, LONGEST_SUMMARY)?, tidy("article", article, LONGEST_ARTICLE)?);
        if summary.or(article).is_none() {
            return refuse("Both parts are empty. Write a summary, an article or both.");
        }
        sitting.db.save_report(sitting.game.id, key, summary, article).await?;
        sitting.post(Post::Notice(Notice::Report(key)));
        sitting.rise().await.map(drop)
    }

    /// What was written about a game; nothing while it lasts, so that predictions stay hidden.
    pub async fn writings(&self, game: &Game) -> Answer<Vec<Writing>> {
        if game.ending().is_none() {
            return Ok(Vec::new());
        }
        Ok(self.store.read().await?.writings(game.id).await?)
    }

    pub async fn worksheet(&self, history: &History) -> Answer<String> {
        let (game, writings) = (&history.game, self.writings(&history.game).await?);
        let Some(state) = game.state.as_ref().filter(|_| game.ending().is_some()) else {
            return refuse("The worksheet is ready when the game is over. Pick an earlier one with game:.");
        };
        let or_none = |text: String| if text.is_empty() { "None.\n".to_owned() } else { text };
        let predictions: Vec<_> =
            writings.iter().filter_map(|writing| game.prediction_line(writing, &Markdown)).collect();
        let written = |part: fn(&Writing) -> &Option<String>| {
            let piece = |writing: &Writing| {
                Some(format!("### {}\n\n{}\n", Markdown.text(&writing.name), Markdown.text(part(writing).as_ref()?)))
            };
            or_none(writings.iter().filter_map(piece).collect::<Vec<_>>().join("\n"))
        };
        let sections = [
            ("Predictions", or_none(bullets(&predictions))),
            ("The final map", format!("{}\n", Markdown.text(&state.alt_text()))),
            ("Log", history.markdown_log("###")?),
            ("Battle summaries", written(|writing| &writing.summary)),
            ("Newspaper articles", written(|writing| &writing.article)),
        ];
        Ok(history.markdown_heading() + &sections.map(|(title, body)| format!("\n## {title}\n\n{body}")).concat())
    }

    /// The server's results for one game; with `here`, only those of the caller's channel and its threads.
    pub async fn compare(
        &self,
        caller: &Caller,
        title: &'static Title,
        here: bool,
        with_csv: bool,
    ) -> Answer<Comparison> {
        let Some(guild) = caller.venue.guild else {
            return refuse("Results are compared within a server. Ask in one.");
        };
        let under = here.then_some(caller.venue.parent.unwrap_or(caller.venue.channel));
        let mut db = self.store.read().await?;
        let results = db.results(guild, title.id, under).await?;
        if results.is_empty() {
            return refuse(format!("No game of {} has finished here yet. Start one with /game new.", title.name));
        }
        let chart = chart(title, &results);
        // Others' games may be in channels that the caller cannot see.
        if with_csv && !caller.is_organiser(&db.config(Some(guild)).await?) {
            return refuse(
                "The CSV holds everyone's write-ups, so it is for organisers. Leave out csv: for the chart.",
            );
        }
        let csv = if with_csv {
            let mut sheet = csv::Writer::from_writer(Vec::new());
            sheet.write_record(COLUMNS).map_err(anyhow::Error::from)?;
            for result in &results {
                let Ok(game) = load(&mut db, result.id).await else { continue };
                for row in rows(&game, result, &db.writings(game.id).await?) {
                    sheet.write_record(row.map(inert)).map_err(anyhow::Error::from)?;
                }
            }
            // The byte-order mark makes Excel read it as UTF-8.
            Some(["\u{feff}".as_bytes(), &sheet.into_inner().map_err(anyhow::Error::from)?].concat())
        } else {
            None
        };
        drop(db);
        let (renderer, words) = (self.renderer.clone(), chart_words(&chart));
        Ok(Comparison { png: self.workers.promptly(move || renderer.chart(&chart)).await?, words, csv })
    }
}

fn reporter(game: &Game, caller: &Caller) -> Answer<Key> {
    match game.key_of(caller.user.id).filter(|&key| !game.seats_of(key).is_empty()) {
        None => refuse(ONLOOKER),
        Some(_) if game.result().is_none() => refuse("A game is written up once it has a result."),
        Some(key) => Ok(key),
    }
}

pub struct Comparison {
    pub png: Vec<u8>,
    /// What the chart shows, a line for each part.
    pub words: Vec<String>,
    pub csv: Option<Vec<u8>>,
}

fn chart(title: &'static Title, results: &[GameResult]) -> Chart {
    let scenario = title.default_scenario();
    let lineup = scenario.lineup();
    let bar = |label: String, test: &dyn Fn(&GameResult) -> bool| Bar {
        label,
        value: results.iter().filter(|result| test(result)).count() as u32,
    };
    let wins = results_of(lineup).into_iter().map(|(id, name)| bar(name.to_owned(), &|game| game.result == id));
    let mut ways: Vec<_> = results.iter().map(|game| (&game.result, &game.how)).collect();
    ways.sort();
    ways.dedup();
    let way = |(result, how): (&String, &String)| {
        bar(format!("{}: {how}", result_name(lineup, result)), &|game| (&game.result, &game.how) == (result, how))
    };
    let mut ways: Vec<_> = ways.into_iter().map(way).collect();
    ways.sort_by_key(|bar| std::cmp::Reverse(bar.value));
    let longest = results.iter().map(|game| game.rounds).max().unwrap_or(1).max(1);
    let width = longest.div_ceil(MOST_LENGTH_BARS);
    let lengths = (1..=longest).step_by(width.into()).map(|from| {
        let label = if width == 1 { from.to_string() } else { format!("{from} to {}", from + width - 1) };
        bar(label, &|game| (from..from + width).contains(&game.rounds))
    });
    let made: u32 = results.iter().map(|game| game.predictions).sum();
    let right: u32 = results.iter().map(|game| game.right_predictions).sum();
    let share =
        (100 * right + made / 2).checked_div(made).map_or("none made".to_owned(), |share| format!("{share}% right"));
    let predictions =
        [("Right", right), ("Wrong", made - right)].map(|(label, value)| Bar { label: label.into(), value });
    let panel = |title: &str, bars| Panel { title: title.to_owned(), bars };
    Chart {
        title: format!("{}: {}", title.name, count(results.len() as i64, "game")),
        panels: vec![
            panel("Wins", wins.collect()),
            panel("How games ended", ways),
            panel("Length in rounds", lengths.collect()),
            panel(&format!("Predictions, {share}"), predictions.into()),
        ],
    }
}

fn chart_words(chart: &Chart) -> Vec<String> {
    let line = |panel: &Panel| {
        let bars = panel.bars.iter().filter(|bar| bar.value > 0).map(|bar| format!(" {} ({})", bar.label, bar.value));
        format!("{}.{}", panel.title, bars.collect::<Vec<_>>().join(";"))
    };
    [chart.title.clone()].into_iter().chain(chart.panels.iter().map(line)).collect()
}

const COLUMNS: [&str; 12] = [
    "game",
    "scenario",
    "result",
    "how",
    "rounds",
    "name",
    "played",
    "prediction",
    "right",
    "reason",
    "summary",
    "article",
];

/// A row for each player, and for each onlooker who predicted.
fn rows(game: &Game, result: &GameResult, writings: &[Writing]) -> Vec<[String; 12]> {
    let row = |name: &str, played: Vec<&str>, writing: Option<&Writing>| {
        let wrote = |part: fn(&Writing) -> &Option<String>| writing.and_then(|w| part(w).clone()).unwrap_or_default();
        let prediction = wrote(|writing| &writing.prediction);
        let right = if prediction.is_empty() {
            ""
        } else if prediction == result.result {
            "yes"
        } else {
            "no"
        };
        [
            game.id.to_string(),
            game.scenario.name().to_owned(),
            result.result.clone(),
            result.how.clone(),
            result.rounds.to_string(),
            name.to_owned(),
            played.join(" and "),
            prediction,
            right.to_owned(),
            wrote(|writing| &writing.reason),
            wrote(|writing| &writing.summary),
            wrote(|writing| &writing.article),
        ]
    };
    let people = game.people.iter().filter_map(|person| {
        let played: Vec<_> = game.seats_of(person.key).iter().map(|seat| game.seat_name(seat)).collect();
        let writing = writings.iter().find(|writing| writing.participant == person.key);
        (!played.is_empty() || writing.is_some()).then(|| row(&person.name, played, writing))
    });
    let rows: Vec<_> = people.collect();
    if rows.is_empty() { vec![row("", Vec::new(), None)] } else { rows }
}

/// A cell that no spreadsheet takes for a formula.
fn inert(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
