//! What a lesson comes to: a chart of the class, and a PDF of every pupil's worksheet.

use privateer_render::{Bar, Block, Chart, Panel};
use privateer_rules::text::{all, capitalise, count};

use super::handle::{Club, Which, organises};
use super::progress::{Board, readable_game};
use crate::caller::Caller;
use crate::error::{ClubRefusal, Result, refuse};
use crate::record::{EventStage, Fixture, Verdict, Writing, result_name};
use crate::text::EventText;

/// What the class predicted, against what happened in this lesson's games.
pub fn class_chart(board: &Board) -> Chart {
    let (lineup, state) = (board.event.scenario.lineup(), &board.event.state);
    let bar = |label: &str, value: usize| Bar { label: label.to_owned(), value: value as u32 };
    let predicting = |id: &str| board.pupils().filter(|pupil| pupil.writing.prediction.as_deref() == Some(id)).count();
    let won_by = |id: &str| state.fixtures.iter().filter(|fixture| winner_id(board, fixture) == Some(id)).count();
    let verdicts: Vec<_> = board.pupils().filter_map(|pupil| was_right(board, pupil.writing)).collect();
    let right = verdicts.iter().filter(|&&is_right| is_right).count();
    let panel = |title: &str, bars| Panel { title: title.to_owned(), bars };
    Chart {
        title: format!("The class: {}", count(board.pupils().count() as i64, "pupil")),
        panels: vec![
            panel(
                "Who we said would win",
                lineup.sides.iter().map(|side| bar(&side.name, predicting(&side.id))).collect(),
            ),
            panel("Who won our games", lineup.sides.iter().map(|side| bar(&side.name, won_by(&side.id))).collect()),
            panel("Our predictions", vec![bar("Right", right), bar("Wrong", verdicts.len() - right)]),
        ],
    }
}

fn winner_id<'a>(board: &'a Board, fixture: &Fixture) -> Option<&'a str> {
    let Verdict::Win(side) = fixture.result.as_ref()?.verdict else { return None };
    Some(&board.event.scenario.lineup().side(side).id)
}

fn was_right(board: &Board, writing: &Writing) -> Option<bool> {
    let winner = winner_id(board, board.event.state.fixtures_of(writing.participant).next()?)?;
    Some(writing.prediction.as_deref()? == winner)
}

impl Club {
    /// The teacher's PDF has every pupil. So does a pupil's once the lesson is released, and until then only their own.
    pub async fn class_pdf(&self, caller: &Caller, which: Which) -> Result<Vec<u8>> {
        let _share = self.services.bulk_shares.take(caller.user.id).await?;
        let board = self.board(self.event(caller, which).await?).await?;
        let (event, own) = (&board.event, board.event.entrant_of(caller.user.id));
        // An organiser who is in the class is a pupil like any other.
        let is_teacher = event.member_of(caller.user.id) == Some(event.state.host)
            || own.is_none() && organises(&mut self.services.store.read().await?, caller, event).await?;
        if !is_teacher && own.is_none() || !event.state.is_lesson() {
            return refuse(ClubRefusal::NotEntered);
        }
        let sees_all = is_teacher || event.state.stage == EventStage::Over;
        let chart = self.pictures.chart(class_chart(&board)).await?;
        let mut sheets = vec![vec![Block::Title("Baltimore and the War of 1812".to_owned()), Block::Picture(chart)]];
        let mut pupils: Vec<_> = board.pupils().map(|pupil| pupil.writing).collect();
        pupils.retain(|writing| sees_all || Some(writing.participant) == own);
        pupils.sort_by_key(|writing| writing.name.to_lowercase());
        for writing in pupils {
            sheets.push(self.worksheet(&board, writing).await?);
        }
        Ok(self.services.workers.run_bulk(move || privateer_render::pdf(&sheets)).await?.map_err(anyhow::Error::msg)?)
    }

    async fn worksheet(&self, board: &Board, writing: &Writing) -> Result<Vec<Block>> {
        let (event, lineup, text) = (&board.event, board.event.scenario.lineup(), EventText(&board.event));
        let fixture = event.state.fixtures_of(writing.participant).next();
        let game = match fixture.and_then(|fixture| fixture.game) {
            Some(id) => readable_game(&mut self.services.store.read().await?, id).await?,
            None => None,
        };
        let played = fixture.map_or("No game yet.".to_owned(), |fixture| {
            let seats = fixture
                .seats
                .iter()
                .zip(&lineup.seats)
                .map(|(&holder, seat)| format!("{} played the {}", text.holder(holder), seat.name));
            let result = fixture
                .result
                .as_ref()
                .map_or("The game is not over".to_owned(), |result| capitalise(&text.result(result)));
            format!("{}. {result}.", all(&seats.collect::<Vec<_>>()))
        });
        let verdict = was_right(board, writing).map_or("", |is_right| if is_right { " (right)" } else { " (wrong)" });
        let reason = writing.reason.as_deref().unwrap_or_default();
        let prediction =
            writing.prediction.as_deref().map(|id| format!("{} win{verdict}. {reason}", result_name(lineup, id)));
        let part = |heading: &str, text: Option<String>| {
            [Block::Heading(heading.to_owned()), Block::Text(text.unwrap_or_else(|| "Not written.".to_owned()))]
        };
        let mut blocks = vec![Block::Title(writing.name.clone())];
        blocks.extend(part("Prediction", prediction).into_iter().chain(part("The game", Some(played))));
        if let Some(game) = game {
            blocks.push(Block::Picture(self.pictures.map_in_bulk(self.archive.recent_frame(&game).await?).await?));
        }
        blocks.extend(
            part("Summary of the battle", writing.summary.clone())
                .into_iter()
                .chain(part("Newspaper article", writing.article.clone())),
        );
        Ok(blocks)
    }
}
