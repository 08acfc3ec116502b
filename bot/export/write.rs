//! Writing an export. A long game's steps do not fit in memory, so they pass through it a few at a time.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;

use super::format::{COMPRESSED_EXTENSION, EXPORT_FORMAT, Heading, Player};
use crate::caller::Caller;
use crate::error::{HistoryRefusal, Result, refuse};
use crate::history::{Archive, MarkdownLog};
use crate::record::{Game, ParticipantId, Revision, Step};
use crate::services::Services;

const STEPS_AT_ONCE: Revision = 64;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Export {
    /// The JSON that `verify` checks.
    pub record: File,
    /// The story as Markdown.
    pub log: File,
    pub is_over: bool,
    pub is_compressed: bool,
}

#[derive(Clone)]
pub struct Exports {
    services: Arc<Services>,
    archive: Archive,
}

impl Exports {
    pub fn new(services: Arc<Services>) -> Self {
        Self { archive: Archive::new(services.clone()), services }
    }

    /// Exports the game that the caller means. Its record is compressed if it would be over `max_bytes`.
    pub async fn export(&self, caller: &Caller, max_bytes: usize) -> Result<Export> {
        let _share = self.services.bulk_shares.take(caller.user.id).await?;
        let game = Arc::new(self.archive.game(caller).await?);
        let (Sink { encoder, plain_bytes }, markdown) = self.write(&game).await?;
        let (stem, is_over, is_compressed) = (game.file_stem(), game.ending().is_some(), plain_bytes > max_bytes);
        let finish = move || {
            let compressed = encoder.finish()?;
            if is_compressed { Ok(compressed) } else { zstd::bulk::decompress(&compressed, plain_bytes) }
        };
        let name = if is_compressed { format!("{stem}.json.{COMPRESSED_EXTENSION}") } else { format!("{stem}.json") };
        let record = File { name, bytes: self.services.workers.run_bulk(finish).await?.map_err(anyhow::Error::from)? };
        let log = File { name: format!("{stem}.md"), bytes: markdown.into_bytes() };
        if record.bytes.len().max(log.bytes.len()) > max_bytes {
            return refuse(HistoryRefusal::TooLargeToSend);
        }
        Ok(Export { record, log, is_over, is_compressed })
    }

    /// Writes the record, and gives the story with it.
    async fn write(&self, game: &Arc<Game>) -> Result<(Sink, String)> {
        let encoder = zstd::Encoder::new(Vec::new(), zstd::DEFAULT_COMPRESSION_LEVEL).map_err(anyhow::Error::from)?;
        let mut sink = Sink { encoder, plain_bytes: 0 };
        let step_takers = self.services.store.read().await?.step_takers(game.id, game.revision).await?;
        open_object(&mut sink, &heading(game, step_takers), "steps").map_err(anyhow::Error::from)?;
        let mut log = MarkdownLog::document(game);
        for first in (1..=game.revision).step_by(STEPS_AT_ONCE as usize) {
            let range = first..=game.revision.min(first + STEPS_AT_ONCE - 1);
            let steps = self.archive.steps(game, range.clone()).await?;
            let positions = self.services.store.read().await?.positions(game.id, range).await?;
            let game = game.clone();
            let write = move || -> Result<_> {
                for (step, position) in steps.iter().zip(positions) {
                    write_step(&mut sink, step, &position).map_err(anyhow::Error::from)?;
                }
                log.add(&game, steps)?;
                Ok((sink, log))
            };
            (sink, log) = self.services.workers.run_bulk(write).await??;
        }
        sink.write_all(b"]}").map_err(anyhow::Error::from)?;
        Ok((sink, log.finish(game)?))
    }
}

fn heading(game: &Game, step_takers: Vec<ParticipantId>) -> Heading {
    let took_part: BTreeSet<_> = step_takers.into_iter().chain(game.players()).collect();
    let player = |participant: ParticipantId| {
        let seats = game.seats_of(participant).iter().map(|seat| game.scenario.lineup().seat(seat).id.clone());
        let name = game.person(participant).map(|person| person.name.clone()).unwrap_or_default();
        Player { participant, name, seats: seats.collect() }
    };
    let (players, erased) =
        took_part.into_iter().map(player).partition(|player| game.person(player.participant).is_some());
    Heading {
        format: EXPORT_FORMAT,
        game: game.scenario.title().id.to_owned(),
        scenario: game.scenario.text().to_owned(),
        seed_sha256: game.seed.hash(),
        seed: game.revealed_seed(),
        last_hash: game.last_hash.clone(),
        players,
        erased: Some(erased),
    }
}

/// Writes an object's keys and one more, whose value and closing brace must follow.
fn open_object(sink: &mut Sink, object: &impl serde::Serialize, last_key: &str) -> io::Result<()> {
    let mut json = serde_json::to_string(object)?;
    json.pop();
    write!(sink, "{json},\"{last_key}\":")
}

/// The position is stored as JSON, so it is copied without being read.
fn write_step(sink: &mut Sink, step: &Step, position: &str) -> io::Result<()> {
    let mut contents = step.contents_but_position()?;
    contents["hash"] = step.hash.as_str().into();
    sink.write_all(if step.revision == 1 { b"[" } else { b"," })?;
    open_object(sink, &contents, "position")?;
    write!(sink, "{position}}}")
}

/// Keeps the record compressed while it is written, as its plain size is known only at the end.
struct Sink {
    encoder: zstd::Encoder<'static, Vec<u8>>,
    plain_bytes: usize,
}

impl Write for Sink {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.encoder.write(more).inspect(|written| self.plain_bytes += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
