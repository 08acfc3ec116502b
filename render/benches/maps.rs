//! What a map and a replay cost, in CPU time, which other work on the machine disturbs less than the clock's.

#[path = "../tests/play/mod.rs"]
mod play;

use std::hint::black_box;
use std::io::Cursor;
use std::time::Duration;

use cpu_time::ThreadTime;
use criterion::{Bencher, Criterion, SamplingMode, criterion_group, criterion_main};
use privateer_render::Renderer;
use privateer_rules::{TITLES, Title};

fn on_cpu<T>(work: impl Fn() -> T) -> impl FnMut(&mut Bencher) {
    move |bencher| {
        bencher.iter_custom(|times| {
            let start = ThreadTime::now();
            (0..times).for_each(|_| drop(black_box(work())));
            start.elapsed()
        });
    }
}

fn decode(file: &[u8], transformations: png::Transformations) -> (png::OutputInfo, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(transformations);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap(), pixels)
}

fn encode_rgb(info: &png::OutputInfo, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, info.width, info.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}

fn maps(criterion: &mut Criterion) {
    let defaults = TITLES.iter().map(|title| (title.id, title.default_scenario()));
    // Its land makes the largest map of all.
    let campaign = ("empires-campaign", Title::find("empires").unwrap().built_in("campaign").unwrap());
    for (id, scenario) in defaults.chain([campaign]) {
        let turns = (0..20).map(|seed| play::turns(&scenario, seed, 60)).max_by_key(Vec::len).unwrap();
        let busiest = turns.windows(2).max_by_key(|pair| pair[0].1.len() + pair[1].1.len()).unwrap();
        let (state, recent) = (&busiest[1].0, [&busiest[0].1[..], &busiest[1].1].concat());
        let renderer = Renderer::default();
        let file = renderer.map(state, &recent);
        let (_, frame) = decode(&file, png::Transformations::IDENTITY);
        let (info, rgb) = decode(&file, png::Transformations::EXPAND);
        let sizes = [file.len(), encode_rgb(&info, &rgb).len(), renderer.replay(&turns, usize::MAX).len()];
        println!("{id}: bytes of map, RGB map and {}-frame replay: {sizes:?}", turns.len());

        let mut group = criterion.benchmark_group(id);
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        group.bench_function("copy of the frame", on_cpu(|| black_box(&frame).clone()));
        group.bench_function("map", on_cpu(|| renderer.map(state, &recent)));
        // The redrawing ends in a palette PNG too, so take one "map" off this for a fair comparison.
        let naive = || (Renderer::default().map(state, &recent), encode_rgb(&info, &rgb));
        group.bench_function("redraw and RGB", on_cpu(naive));
        group.bench_function("replay", on_cpu(|| Renderer::default().replay(&turns, usize::MAX)));
    }
}

criterion_group!(benches, maps);
criterion_main!(benches);
