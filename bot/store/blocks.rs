//! Old steps, compressed in blocks. One position is much like the next, so a block takes little more than its hashes.
//! A game's packed steps are always its first ones, and its last step is never packed.

use std::ops::RangeInclusive;

use anyhow::{anyhow, ensure};

use super::db::Db;
use super::error::{StoreError, StoreResult};
use crate::record::{Entry, GameId, Revision, Step};

const STEPS_A_BLOCK: Revision = 64;
/// A live game keeps this many steps unpacked, because turn messages and undo read them.
const RECENT_STEPS: Revision = 16;
/// A game that has just ended is still being read for its last posts.
const SECONDS_BEFORE_PACKING: i64 = 60;
const COMPRESSION_LEVEL: i32 = 9;

/// A step's entry, dice, events and hash, as they are stored.
type Details = [String; 4];

/// Steps that are due to be packed, as their rows hold them.
pub struct LooseSteps {
    game: GameId,
    range: RangeInclusive<Revision>,
    details: Vec<String>,
    positions: Vec<String>,
}

pub struct Block {
    game: GameId,
    range: RangeInclusive<Revision>,
    details: Vec<u8>,
    positions: Vec<u8>,
}

impl LooseSteps {
    pub fn compress(self) -> anyhow::Result<Block> {
        let compress = |lines: &[String]| {
            let bytes = zstd::bulk::compress(lines.join("\n").as_bytes(), COMPRESSION_LEVEL)?;
            // The rows are about to be emptied, so this is the last chance to see that nothing is lost.
            ensure!(decompress(&bytes)? == lines, "steps {:?} do not survive packing", self.range);
            Ok(bytes)
        };
        let (details, positions) = (compress(&self.details)?, compress(&self.positions)?);
        Ok(Block { game: self.game, range: self.range, details, positions })
    }
}

fn decompress(bytes: &[u8]) -> StoreResult<Vec<String>> {
    let text = String::from_utf8(zstd::decode_all(bytes).map_err(StoreError::damaged)?).map_err(StoreError::damaged)?;
    Ok(text.split('\n').map(str::to_owned).collect())
}

struct StoredBlock {
    first: Revision,
    bytes: Vec<u8>,
}

/// The lines of those steps in `range` that the blocks hold, `N` for each.
fn lines_in<const N: usize>(blocks: &[StoredBlock], range: &RangeInclusive<Revision>) -> StoreResult<Vec<[String; N]>> {
    let mut steps = Vec::new();
    for block in blocks {
        let lines = decompress(&block.bytes)?;
        let (whole, []) = lines.as_chunks::<N>() else {
            return Err(StoreError::damaged(anyhow!("a block is cut short")));
        };
        steps.extend(
            (block.first..).zip(whole).filter(|(step, _)| range.contains(step)).map(|(_, lines)| lines.clone()),
        );
    }
    Ok(steps)
}

impl Db {
    pub(super) async fn packed_details(
        &mut self,
        game: GameId,
        range: RangeInclusive<Revision>,
    ) -> StoreResult<Vec<Details>> {
        let query = sqlx::query_as!(
            StoredBlock,
            r#"SELECT first AS "first: Revision", details AS bytes FROM step_blocks
               WHERE game = ?1 AND last >= ?2 AND last < ?3 + ?4 AND first <= ?3 ORDER BY last"#,
            game,
            range.start(),
            range.end(),
            STEPS_A_BLOCK
        );
        lines_in(&query.fetch_all(&mut *self.tx).await?, &range)
    }

    pub(super) async fn packed_positions(
        &mut self,
        game: GameId,
        range: RangeInclusive<Revision>,
    ) -> StoreResult<Vec<String>> {
        let query = sqlx::query_as!(
            StoredBlock,
            r#"SELECT first AS "first: Revision", positions AS bytes FROM step_blocks
               WHERE game = ?1 AND last >= ?2 AND last < ?3 + ?4 AND first <= ?3 ORDER BY last"#,
            game,
            range.start(),
            range.end(),
            STEPS_A_BLOCK
        );
        Ok(lines_in::<1>(&query.fetch_all(&mut *self.tx).await?, &range)?.into_flattened())
    }

    /// Queues a game for packing if this step ends it or fills a block.
    pub(super) async fn note_step_for_packing(&mut self, game: GameId, step: &Step) -> StoreResult<()> {
        let fills_block = step.revision > STEPS_A_BLOCK && step.revision % STEPS_A_BLOCK == RECENT_STEPS;
        if fills_block || matches!(step.entry, Entry::Closed { .. }) {
            let due_at = step.made_at + SECONDS_BEFORE_PACKING;
            sqlx::query!("INSERT OR REPLACE INTO games_to_pack VALUES (?, ?)", game, due_at)
                .execute(&mut *self.tx)
                .await?;
        }
        Ok(())
    }

    /// The next game after `after` that is due to be packed, with the time that it fell due.
    pub async fn game_to_pack(&mut self, after: GameId, now: i64) -> StoreResult<Option<(GameId, i64)>> {
        let query = sqlx::query!(
            r#"SELECT game AS "game!: GameId", due_at FROM games_to_pack WHERE game > ? AND due_at <= ?
               ORDER BY game LIMIT 1"#,
            after,
            now
        );
        Ok(query.fetch_optional(&mut *self.tx).await?.map(|row| (row.game, row.due_at)))
    }

    /// Takes a game off the queue, unless a later step has queued it again.
    pub async fn note_packed(&mut self, game: GameId, due_at: i64) -> StoreResult<()> {
        let query = sqlx::query!("DELETE FROM games_to_pack WHERE game = ? AND due_at = ?", game, due_at);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// The steps of a game's next block, if it is full or the game is over.
    /// A game that was set aside as damaged has no ending, so its last steps stay as they are, for repair.
    pub async fn loose_steps(&mut self, game: GameId) -> StoreResult<Option<LooseSteps>> {
        let query = sqlx::query!(
            r#"SELECT revision AS "revision!: Revision", entry, dice, events, hash, position FROM steps
               WHERE game = ?1 AND revision > (SELECT coalesce(max(last), 0) FROM step_blocks WHERE game = ?1)
                 AND revision <= (SELECT max(revision) FROM steps WHERE game = ?1)
                                 - (SELECT iif(how IS NULL, ?2, 1) FROM games WHERE id = ?1)
               ORDER BY revision LIMIT ?3"#,
            game,
            RECENT_STEPS,
            STEPS_A_BLOCK
        );
        let rows = query.fetch_all(&mut *self.tx).await?;
        let is_over = sqlx::query_scalar!(r#"SELECT count(how) AS "over!: bool" FROM games WHERE id = ?"#, game);
        let is_ready = rows.len() == STEPS_A_BLOCK as usize || is_over.fetch_one(&mut *self.tx).await?;
        let Some((first, last)) = rows.first().zip(rows.last()).filter(|_| is_ready) else { return Ok(None) };
        let range = first.revision..=last.revision;
        let (details, positions): (Vec<Details>, _) =
            rows.into_iter().map(|row| ([row.entry, row.dice, row.events, row.hash], row.position)).unzip();
        Ok(Some(LooseSteps { game, range, details: details.into_flattened(), positions }))
    }

    /// Stores a block, and thins its steps' rows. It does nothing if another process has packed them first.
    pub async fn save_block(&mut self, block: &Block) -> StoreResult<()> {
        let (game, first, last) = (block.game, block.range.start(), block.range.end());
        let insert = sqlx::query!(
            "INSERT INTO step_blocks SELECT ?1, ?2, ?3, ?4, ?5 FROM steps WHERE game = ?1 AND revision = ?2 AND hash != ''",
            game,
            first,
            last,
            block.details,
            block.positions
        );
        if insert.execute(&mut *self.tx).await?.rows_affected() == 0 {
            return Ok(());
        }
        // Replacing the rows puts them side by side in full pages, where updating them would leave pages half empty.
        let thin = sqlx::query!(
            "INSERT OR REPLACE INTO steps
             SELECT game, revision, format, rules_version, made_at, participant, interaction, round, side,
                    json_object('kind', entry ->> 'kind'), '', '', '', '', undone, origin
             FROM steps WHERE game = ? AND revision BETWEEN ? AND ?",
            game,
            first,
            last
        );
        thin.execute(&mut *self.tx).await?;
        Ok(())
    }
}
