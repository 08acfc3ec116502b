//! The files that the renderer gives, read back by their decoders.

mod boards;
mod play;

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::metadata::LoopCount;
use image::{AnimationDecoder, ImageFormat, RgbaImage, imageops};
use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::TITLE;
use privateer_rules::{Event, Order, Seat, State};

fn read_png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory_with_format(bytes, ImageFormat::Png).unwrap().into_rgba8()
}

/// What a viewer shows after each frame.
fn read_gif(bytes: &[u8]) -> impl Iterator<Item = RgbaImage> {
    GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().map(|frame| frame.unwrap().into_buffer())
}

/// The turns of the first seeded game that lasts for `count` of them.
fn some_turns(count: usize) -> Vec<(State, Vec<Event>)> {
    let scenario = TITLE.default_scenario();
    (0..100).map(|seed| play::turns(&scenario, seed, count)).find(|turns| turns.len() == count).unwrap()
}

#[test]
fn built_in_maps_are_full_size_and_under_300_kb() {
    let renderer = Renderer::default();
    for built_in in TITLE.scenarios {
        for (state, events) in play::turns(&TITLE.load(built_in.text).unwrap(), 3, 60).iter().rev().step_by(6) {
            let png = renderer.map(state, events);
            assert_eq!(read_png(&png).dimensions(), (1600, 1200));
            assert!(png.len() < 300_000, "{} takes {} bytes", built_in.id, png.len());
        }
    }
}

#[test]
fn any_board_can_be_drawn_in_play() {
    let renderer = Renderer::default();
    for scenario in boards::odd().into_iter().chain(boards::slivers()) {
        let turns = play::turns(&scenario, 1, 6);
        let events: Vec<_> = turns.iter().flat_map(|(_, events)| events.clone()).collect();
        let png = renderer.map(&turns.last().unwrap().0, &events);
        assert!(png.len() < 300_000, "{scenario:?} takes {} bytes", png.len());
        assert_eq!(read_png(&png).dimensions(), (1600, 1200), "{scenario:?}");
    }
}

#[test]
fn a_cached_map_equals_a_fresh_one() {
    let (used, turns) = (Renderer::default(), some_turns(12));
    let other = boards::painted(2, 1, "Other", |column, _| column).start(&mut Seeded::new(0)).0;
    used.replay(&turns, usize::MAX);
    for (state, events) in [&turns[11], &(other, Vec::new()), &turns[2]] {
        assert!(used.map(state, events) == Renderer::default().map(state, events));
    }
    assert!(used.map(&turns[11].0, &turns[11].1) != used.map(&turns[11].0, &[]), "events leave marks");
}

#[test]
fn a_replay_loops_shows_each_turns_map_and_stores_only_what_changed() {
    let (renderer, turns) = (Renderer::default(), some_turns(6));
    let gif = renderer.replay(&turns, usize::MAX);
    let maps = turns.iter().map(|(state, events)| read_png(&renderer.map(state, events)));
    assert!(read_gif(&gif).eq(maps));
    assert!(matches!(GifDecoder::new(Cursor::new(&gif)).unwrap().loop_count(), LoopCount::Infinite));
    assert!(gif.len() < 3 * renderer.replay(&turns[..1], usize::MAX).len(), "{} bytes", gif.len());
}

#[test]
fn a_long_replay_at_full_size_is_under_4_mb() {
    let bytes = Renderer::default().replay(&some_turns(60), usize::MAX).len();
    assert!(bytes < 4_000_000, "{bytes} bytes");
}

#[test]
fn a_replay_shrinks_and_then_skips_turns_to_fit_but_keeps_the_last() {
    let (renderer, turns) = (Renderer::default(), some_turns(9));
    let ending = read_png(&renderer.map(&turns[8].0, &turns[8].1));
    let (mut most_bytes, mut seen) = (renderer.replay(&turns, usize::MAX).len(), Vec::new());
    while seen.last().is_none_or(|&(width, _)| width >= 400) {
        most_bytes = most_bytes * 3 / 4;
        let gif = renderer.replay(&turns, most_bytes);
        assert!(gif.len() <= most_bytes);
        let frames: Vec<_> = read_gif(&gif).collect();
        let last = frames.last().unwrap();
        let divisor = ending.width() / last.width();
        let whole = imageops::crop_imm(&ending, 0, 0, last.width() * divisor, last.height() * divisor);
        let expected = imageops::thumbnail(&*whole, last.width(), last.height());
        let is_wrong = |(one, other): &(&u8, &u8)| one.abs_diff(**other) > 60;
        assert_eq!(last.iter().zip(expected.iter()).filter(is_wrong).count(), 0, "within {most_bytes} bytes");
        seen.push((last.width(), frames.len()));
    }
    assert!(seen[0].0 > 400 && seen.iter().any(|&(width, frames)| width == 400 && frames < 9), "{seen:?}");
    assert!(seen.iter().all(|&(width, frames)| width <= 400 || frames == 9), "{seen:?}");
    assert!(renderer.replay(&turns, 100).is_empty());
    assert!(renderer.replay(&[], usize::MAX).is_empty());
}

#[test]
fn letters_that_cannot_be_drawn_are_reported_once_each() {
    let missing = |name| Renderer::missing_glyphs(&boards::painted(2, 1, name, |column, _| column));
    assert_eq!(missing("Łódź Ærø Việt Керчь Ύδρα"), []);
    assert_eq!(missing("長崎 Bay 長"), ['長', '崎']);
}

#[test]
fn privateers_war_has_no_preview() {
    let state = TITLE.default_scenario().start(&mut Seeded::new(0)).0;
    assert_eq!(Renderer::default().preview(&state, Seat(0), &Order::new("place")), None);
}
