//! Old steps, compressed in blocks. One position is much like the next, so a block takes little more than its hashes.
//! A game's packed steps are always its first ones, and its last step is never packed.

use std::ops::RangeInclusive;

use anyhow::{anyhow, ensure};

use super::db::Db;
use super::error::{StoreError, StoreResult};
use crate::record::{Entry, GameId, Revision, Step};

const STEPS_A_BLOCK: Revision = 64;
/// A finished game is packed again in longer blocks, which compress better. These bound the cost of reading one step.
const MOST_BLOCKS_JOINED: u32 = 5;
const MOST_POSITION_BYTES: u32 = 1_500_000;
/// A live game keeps this many steps unpacked, because turn messages and undo read them.
const RECENT_STEPS: Revision = 16;
/// A game that has just ended is still being read for its last posts.
const SECONDS_BEFORE_PACKING: i64 = 60;
const COMPRESSION_LEVEL: i32 = 15;

/// A step's entry, dice, events and hash, as they are stored.
type Details = [String; 4];

/// The steps of a block that is due to be made, as they are stored.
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
    pub fn last(&self) -> Revision {
        *self.range.end()
    }

    pub fn compress(self) -> anyhow::Result<Block> {
        let compress = |lines: &[String]| {
            let bytes = zstd::bulk::compress(lines.join("\n").as_bytes(), COMPRESSION_LEVEL)?;
            // The rows are about to be emptied, so this is the last chance to see that nothing is lost.
            ensure!(decompress(&bytes)?.split('\n').eq(lines), "steps {:?} do not survive packing", self.range);
            Ok(bytes)
        };
        let (details, positions) = (compress(&self.details)?, compress(&self.positions)?);
        Ok(Block { game: self.game, range: self.range, details, positions })
    }
}

fn decompress(bytes: &[u8]) -> StoreResult<String> {
    String::from_utf8(zstd::decode_all(bytes).map_err(StoreError::damaged)?).map_err(StoreError::damaged)
}

struct StoredBlock {
    first: Revision,
    bytes: Vec<u8>,
}

/// The lines of those steps in `range` that the blocks hold, `N` for each.
fn lines_in<const N: usize>(blocks: &[StoredBlock], range: &RangeInclusive<Revision>) -> StoreResult<Vec<[String; N]>> {
    let mut steps = Vec::new();
    for block in blocks {
        let text = decompress(&block.bytes)?;
        let lines: Vec<_> = text.split('\n').collect();
        let (whole, []) = lines.as_chunks::<N>() else {
            return Err(StoreError::damaged(anyhow!("a block is cut short")));
        };
        steps.extend(
            (block.first..)
                .zip(whole)
                .filter(|(step, _)| range.contains(step))
                .map(|(_, lines)| lines.map(str::to_owned)),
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
               WHERE game = ?1 AND last >= ?2 AND first <= ?3
                 AND last <= coalesce((SELECT min(last) FROM step_blocks WHERE game = ?1 AND last >= ?3), ?3)
               ORDER BY last"#,
            game,
            range.start(),
            range.end()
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
               WHERE game = ?1 AND last >= ?2 AND first <= ?3
                 AND last <= coalesce((SELECT min(last) FROM step_blocks WHERE game = ?1 AND last >= ?3), ?3)
               ORDER BY last"#,
            game,
            range.start(),
            range.end()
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

    /// The next block to be made of a game's steps beyond `after`, which is 0 or the end of a block.
    /// A game that was set aside as damaged has no ending, so its last steps stay as they are, for repair.
    pub async fn loose_steps(&mut self, game: GameId, after: Revision) -> StoreResult<Option<LooseSteps>> {
        let query = sqlx::query!(
            r#"SELECT revision AS "revision!: Revision", length(position) AS "position_bytes!: u32",
                      (SELECT count(how) FROM games WHERE id = ?1) AS "is_over!: bool",
                      (SELECT coalesce(max(last), 0) FROM step_blocks WHERE game = ?1) AS "packed!: Revision"
               FROM steps WHERE game = ?1 ORDER BY revision DESC LIMIT 1"#,
            game
        );
        let Some(newest) = query.fetch_optional(&mut *self.tx).await? else { return Ok(None) };
        let range = if newest.is_over {
            let blocks = MOST_POSITION_BYTES / STEPS_A_BLOCK / newest.position_bytes.max(1);
            let last = (after + STEPS_A_BLOCK * blocks.clamp(1, MOST_BLOCKS_JOINED)).min(newest.revision - 1);
            after + 1..=self.end_of_block(game, last).await?.unwrap_or(last)
        } else if newest.packed + STEPS_A_BLOCK + RECENT_STEPS <= newest.revision {
            newest.packed + 1..=newest.packed + STEPS_A_BLOCK
        } else {
            return Ok(None);
        };
        if range.is_empty() {
            return Ok(None);
        }
        let mut details = self.packed_details(game, range.clone()).await?;
        let query = sqlx::query!(
            "SELECT entry, dice, events, hash FROM steps WHERE game = ? AND revision BETWEEN ? AND ? AND hash != ''
             ORDER BY revision",
            game,
            range.start(),
            range.end()
        );
        let rows = query.fetch_all(&mut *self.tx).await?;
        details.extend(rows.into_iter().map(|row| [row.entry, row.dice, row.events, row.hash]));
        let positions = self.positions(game, range.clone()).await?;
        if [details.len(), positions.len()] != [range.clone().count(); 2] {
            return Err(StoreError::damaged(anyhow!("some of steps {range:?} are missing")));
        }
        Ok(Some(LooseSteps { game, range, details: details.into_flattened(), positions }))
    }

    /// The last step of the block that holds this one.
    async fn end_of_block(&mut self, game: GameId, step: Revision) -> StoreResult<Option<Revision>> {
        let query = sqlx::query_scalar!(
            r#"SELECT min(last) AS "last?: Revision" FROM step_blocks WHERE game = ? AND last >= ?"#,
            game,
            step
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Stores a block in place of any that it joins, and thins its steps' rows.
    /// It does nothing if another process has since put one of its ends inside a block.
    pub async fn save_block(&mut self, block: &Block) -> StoreResult<()> {
        let (game, first, last) = (block.game, *block.range.start(), *block.range.end());
        for end in [first - 1, last] {
            if end > 0 && self.end_of_block(game, end).await?.is_some_and(|found| found != end) {
                return Ok(());
            }
        }
        let joined = sqlx::query!("DELETE FROM step_blocks WHERE game = ? AND last BETWEEN ? AND ?", game, first, last);
        joined.execute(&mut *self.tx).await?;
        let insert = sqlx::query!(
            "INSERT INTO step_blocks SELECT id, ?, ?, ?, ? FROM games WHERE id = ?",
            first,
            last,
            block.details,
            block.positions,
            game
        );
        insert.execute(&mut *self.tx).await?;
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
