//! The lesson of Baltimore Clipper: each pupil's way through it, and what its teacher does.

use privateer_rules::{Side, Title};

use super::handle::{Club, Which, organiser};
use super::progress::Board;
use crate::caller::Caller;
use crate::changes::Change;
use crate::error::{ClubRefusal, LessonRefusal, Result, refuse};
use crate::lessons::{MAX_ARTICLE_CHARS, MAX_REASON_CHARS, MAX_SUMMARY_CHARS, trimmed};
use crate::record::{ChannelId, DAY, Event, EventStage, EventState, Format, LatePolicy, MINUTE, Pace, Terms, Writing};

const TITLE: &str = "baltimore-clipper";
const NUDGE_EVERY: i64 = 5 * MINUTE;
const PAUSE_ALLOWANCE: i64 = 7 * DAY;

/// What a pupil has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStep {
    Predict,
    WaitForPartner,
    Play(ChannelId),
    Summarise,
    WriteArticle,
    Compare,
}

/// Something that a pupil writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    /// The reason for predicting that this side wins.
    Prediction(Side),
    Summary,
    Article,
}

pub struct Pupil<'a> {
    pub writing: &'a Writing,
    pub step: LessonStep,
}

impl Board {
    /// In the order that they joined.
    pub fn pupils(&self) -> impl Iterator<Item = Pupil<'_>> {
        let state = &self.event.state;
        self.writings.iter().filter(|writing| state.entrants.contains(&writing.participant)).map(|writing| {
            let fixture = state.fixtures_of(writing.participant).next();
            let is_played = fixture.is_some_and(|fixture| fixture.result.is_some());
            let step = match fixture.filter(|fixture| fixture.game.is_some()).and_then(|fixture| fixture.thread) {
                _ if writing.prediction.is_none() && !is_played => LessonStep::Predict,
                Some(thread) if !is_played => LessonStep::Play(thread),
                None if !is_played => LessonStep::WaitForPartner,
                _ if writing.summary.is_none() => LessonStep::Summarise,
                _ if writing.article.is_none() => LessonStep::WriteArticle,
                _ => LessonStep::Compare,
            };
            Pupil { writing, step }
        })
    }

    pub fn pupil(&self, caller: &Caller) -> Result<Pupil<'_>> {
        let entrant = self.event.entrant_of(caller.user.id);
        Ok(self.pupils().find(|pupil| Some(pupil.writing.participant) == entrant).ok_or(ClubRefusal::NotEntered)?)
    }
}

impl Club {
    pub async fn open_lesson(&self, caller: &Caller) -> Result<Event> {
        let terms = Terms { pace: Pace::None, late: LatePolicy::ComputerPlays, hints: false };
        let state = EventState { allowance: PAUSE_ALLOWANCE, ..EventState::new(Format::Lesson, terms) };
        self.open(caller, &Title::find(TITLE)?.default_scenario(), state).await
    }

    /// Saves one part of a pupil's worksheet. A prediction lets them begin their game.
    pub async fn write(&self, caller: &Caller, which: Which, part: LessonPart, text: Option<&str>) -> Result<()> {
        let (mut db, event) = self.begin(caller, which).await?;
        let board = Board { writings: db.lesson_writings(event.id).await?, overdue: Vec::new(), event };
        let (Pupil { writing, step }, event) = (board.pupil(caller)?, &board.event);
        let (mut writing, is_played) =
            (writing.clone(), matches!(step, LessonStep::Summarise | LessonStep::WriteArticle | LessonStep::Compare));
        let required = |text: Option<&str>| text.map(str::to_owned).map(Some).ok_or(ClubRefusal::NothingWritten);
        match part {
            LessonPart::Prediction(side) if matches!(step, LessonStep::Predict | LessonStep::WaitForPartner) => {
                writing.prediction = event.scenario.lineup().sides.get(usize::from(side.0)).map(|side| side.id.clone());
                writing.reason =
                    required(trimmed(text, MAX_REASON_CHARS, |max| LessonRefusal::ReasonTooLong { max })?)?;
            }
            LessonPart::Prediction(_) => return refuse(ClubRefusal::PredictionMade),
            _ if !is_played => return refuse(ClubRefusal::GameNotPlayed),
            LessonPart::Summary => {
                writing.summary =
                    required(trimmed(text, MAX_SUMMARY_CHARS, |max| LessonRefusal::SummaryTooLong { max })?)?
            }
            LessonPart::Article => {
                writing.article =
                    required(trimmed(text, MAX_ARTICLE_CHARS, |max| LessonRefusal::ArticleTooLong { max })?)?
            }
        }
        db.save_lesson_writing(event.id, &writing).await?;
        let game = event.state.fixtures_of(writing.participant).find_map(|fixture| fixture.game);
        let Some(game) = game.filter(|_| step == LessonStep::Predict && writing.prediction.is_some()) else {
            return self.services.commit(db, Change::Event).await;
        };
        let mut tx = self.table.begin_within(db, game).await?;
        let player = tx.game.participant_of(caller.user.id);
        tx.game
            .table_state
            .arrangement
            .iter_mut()
            .for_each(|it| it.must_predict.retain(|&other| Some(other) != player));
        tx.commit().await.map(drop)
    }

    /// Notes that the teacher nudges the class, and gives the class as it stands.
    pub async fn nudge(&self, caller: &Caller, which: Which) -> Result<Board> {
        let ((mut db, mut event), now) = (self.begin(caller, which).await?, self.services.clock.now());
        organiser(&mut db, caller, &mut event).await?;
        if now < event.state.nudged_at + NUDGE_EVERY {
            return refuse(ClubRefusal::NudgedLately { seconds_left: event.state.nudged_at + NUDGE_EVERY - now });
        }
        event.state.nudged_at = now;
        self.board(self.commit(db, event).await?).await
    }

    /// Ends the lesson, and lets every pupil read the others' write-ups.
    pub async fn release(&self, caller: &Caller, which: Which) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, which).await?;
        organiser(&mut db, caller, &mut event).await?;
        if event.state.stage != EventStage::Playing || !event.state.is_lesson() {
            return refuse(ClubRefusal::EventOver);
        }
        event.state.stage = EventStage::Over;
        self.commit(db, event).await
    }
}
