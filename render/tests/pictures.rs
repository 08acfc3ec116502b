//! The files that the renderer gives, read back by their decoders.

mod boards;
mod play;

use std::io::Cursor;

use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::TITLE;
use privateer_rules::{Event, Order, Seat, State};

/// Width, height and palette indices.
type Picture = (usize, usize, Vec<u8>);

fn read_png(bytes: &[u8]) -> Picture {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.color_type, info.bit_depth), (png::ColorType::Indexed, png::BitDepth::Eight));
    (info.width as usize, info.height as usize, pixels)
}

/// What a viewer shows after each frame, with how many pixels that frame drew.
fn read_gif(bytes: &[u8]) -> Vec<(Picture, usize)> {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let (mut screen, mut frames) = (vec![0; width * height], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.dispose, usize::from(frame.width)), (gif::DisposalMethod::Keep, width));
        let pairs = screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.iter());
        let mut drawn = 0;
        for (shown, &pixel) in pairs.filter(|(_, pixel)| Some(**pixel) != frame.transparent) {
            *shown = pixel;
            drawn += 1;
        }
        frames.push(((width, height, screen.clone()), drawn));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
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
            let (width, height, _) = read_png(&png);
            assert_eq!((width, height), (1600, 1200));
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
        let (width, height, _) = read_png(&png);
        assert_eq!((width, height), (1600, 1200), "{scenario:?}");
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
fn a_replay_shows_each_turns_map_and_stores_only_what_changed() {
    let (renderer, turns) = (Renderer::default(), some_turns(60));
    let gif = renderer.replay(&turns, usize::MAX);
    assert!(gif.len() < 4_000_000, "{} bytes", gif.len());
    let frames = read_gif(&gif);
    assert_eq!(frames.len(), 60);
    for turn in [0, 1, 30, 59] {
        assert!(frames[turn].0 == read_png(&renderer.map(&turns[turn].0, &turns[turn].1)), "turn {turn}");
    }
    assert!(frames[1..].iter().all(|&(_, drawn)| drawn < 1600 * 1200 / 4));
}

#[test]
fn a_replay_shrinks_and_then_skips_turns_to_fit() {
    let (renderer, turns) = (Renderer::default(), some_turns(9));
    let mut gif = renderer.replay(&turns, usize::MAX);
    assert!(renderer.replay(&turns, gif.len()) == gif, "an exact fit is left alone");
    let mut ending = None;
    for expected in [(800, 9), (400, 9), (400, 5), (400, 3)] {
        let most_bytes = gif.len() - 1;
        gif = renderer.replay(&turns, most_bytes);
        let frames = read_gif(&gif);
        let last = &frames.last().unwrap().0;
        assert!(gif.len() <= most_bytes);
        assert_eq!((last.0, frames.len()), expected);
        assert!(last.0 > 400 || ending.get_or_insert(last.clone()) == last, "the last turn is kept");
    }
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
