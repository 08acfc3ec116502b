//! A story, cut to fit a message. Routine lines go first, and outcomes last.

use std::cmp::Reverse;

use privateer_rules::Weight;
use privateer_rules::text::{count, shorten};

use super::message::length;
use crate::text::Passage;

/// The room kept for a heading and for the count of the lines left out.
const NOTE_ROOM: usize = 80;
const FOLDED_ROOM: usize = 1500;

/// The story in the order that it happened.
pub fn in_order(passages: &[Passage], room: usize) -> String {
    let (kept, note) = cut(passages, room);
    joined(kept.into_iter().map(text).chain(note), room)
}

/// The story with its outcomes first, for someone who is catching up.
pub fn outcomes_first(passages: &[Passage], room: usize) -> String {
    let (kept, note) = cut(passages, room);
    let (outcomes, rest): (Vec<_>, Vec<_>) = kept.into_iter().partition(|passage| passage.weight == Weight::Outcome);
    let heading = (!outcomes.is_empty() && !rest.is_empty()).then(|| "-# The rest, in order".to_owned());
    joined(outcomes.into_iter().map(text).chain(heading).chain(rest.into_iter().map(text)).chain(note), room)
}

/// The story with each run of routine lines folded into one small line.
pub fn folded(passages: Vec<Passage>) -> Vec<Passage> {
    let runs = passages.chunk_by(|one, next| one.weight == Weight::Routine && next.weight == Weight::Routine);
    let fold = |run: &[Passage]| {
        let lines: Vec<_> = run.iter().flat_map(|passage| passage.lines.iter().map(String::as_str)).collect();
        let lines = match run[0].weight {
            Weight::Routine => vec![format!("-# {}", shorten(&lines.join(" "), FOLDED_ROOM))],
            _ => lines.into_iter().map(str::to_owned).collect(),
        };
        Passage { weight: run[0].weight, lines }
    };
    runs.map(fold).collect()
}

fn text(passage: &Passage) -> String {
    passage.lines.join("\n")
}

fn joined(lines: impl Iterator<Item = String>, room: usize) -> String {
    shorten(&lines.collect::<Vec<_>>().join("\n"), room).into_owned()
}

/// The weightiest passages that fit, and of equals the latest, in their order. With them is a note of any left out.
fn cut(passages: &[Passage], room: usize) -> (Vec<&Passage>, Option<String>) {
    let mut ranked: Vec<_> = passages.iter().enumerate().collect();
    ranked.sort_by_key(|&(place, passage)| Reverse((passage.weight, place)));
    let mut used = NOTE_ROOM;
    let fits = |(_, passage): &&(usize, &Passage)| {
        used += length(&text(passage)) + 1;
        used <= room
    };
    let kept = ranked.iter().take_while(fits).count().max(1).min(ranked.len());
    let left_out: usize = ranked.split_off(kept).iter().map(|(_, passage)| passage.lines.len()).sum();
    ranked.sort_by_key(|&(place, _)| place);
    let note =
        (left_out > 0).then(|| format!("-# {} left out: see /log or /game export.", count(left_out as i64, "line")));
    (ranked.into_iter().map(|(_, passage)| passage).collect(), note)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn story() -> Vec<Passage> {
        let told = [
            (Weight::Routine, "Hero sailed to the Narrows."),
            (Weight::Outcome, "New England fell."),
            (Weight::Notable, "A shot missed."),
            (Weight::Routine, "Lively is now hunting."),
        ];
        told.map(|(weight, line)| Passage { weight, lines: vec![line.to_owned()] }).into()
    }

    #[test]
    fn outcomes_lead_and_the_rest_keeps_its_order() {
        assert_eq!(
            outcomes_first(&story(), 1000),
            "New England fell.\n-# The rest, in order\nHero sailed to the Narrows.\nA shot missed.\nLively is now hunting."
        );
    }

    #[test]
    fn routine_lines_in_a_row_are_folded_into_one() {
        let twice = folded(story().into_iter().chain(story()).collect());
        assert_eq!(twice[3].lines, ["-# Lively is now hunting. Hero sailed to the Narrows."]);
        assert_eq!(twice.len(), 7);
    }

    #[test]
    fn routine_lines_are_cut_first_and_an_outcome_last() {
        let note = "lines left out: see /log or /game export.";
        assert_eq!(in_order(&story(), NOTE_ROOM + 40), format!("New England fell.\nA shot missed.\n-# 2 {note}"));
        assert_eq!(in_order(&story(), NOTE_ROOM + 5), format!("New England fell.\n-# 3 {note}"));
        assert_eq!(in_order(&[], 1000), "");
    }
}
