//! What a map and a replay cost, in CPU time, which other work on the machine disturbs less than the clock's.

#[path = "../tests/play/mod.rs"]
mod play;

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use criterion::{Bencher, Criterion, SamplingMode, criterion_group, criterion_main};
use image::codecs::gif::GifEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, RgbImage};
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

const UPLOAD_BYTES: usize = 8_000_000;

fn png_by_image(picture: &RgbImage, compression: CompressionType) -> Vec<u8> {
    let mut file = Vec::new();
    picture.write_with_encoder(PngEncoder::new_with_quality(&mut file, compression, FilterType::Adaptive)).unwrap();
    file
}

/// One frame, at the encoder's quickest setting.
fn gif_by_image(picture: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut file, 30);
    encoder.encode(picture, picture.width(), picture.height(), ExtendedColorType::Rgb8).unwrap();
    drop(encoder);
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
        let rgb = image::load_from_memory(&file).unwrap().into_rgb8();
        let frame = vec![1_u8; rgb.len() / 3];
        let sizes = [file.len(), renderer.replay(&turns, usize::MAX).len()];
        println!("{id}: bytes of map and {}-frame replay: {sizes:?}", turns.len());
        let [fast, usual] = [CompressionType::Fast, CompressionType::Default].map(|it| png_by_image(&rgb, it).len());
        println!(
            "{id}: bytes by `image` of fast PNG, usual PNG and GIF: {:?}",
            [fast, usual, gif_by_image(&rgb).len()]
        );

        let mut group = criterion.benchmark_group(id);
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        group.bench_function("copy of the frame", on_cpu(|| black_box(&frame).clone()));
        group.bench_function("map", on_cpu(|| renderer.map(state, &recent)));
        let asking = turns[turns.len() / 2..].iter().find_map(|(state, _)| play::first_panel(state)).unwrap();
        group.bench_function("choice", on_cpu(|| renderer.choices(&asking.0, &asking.1)));
        // The redrawing ends in a palette PNG too, so take one "map" off this for a fair comparison.
        let naive = || (Renderer::default().map(state, &recent), png_by_image(&rgb, CompressionType::Default));
        group.bench_function("redraw and RGB", on_cpu(naive));
        group.bench_function("replay", on_cpu(|| Renderer::default().replay(&turns, usize::MAX)));
        group.bench_function("fast PNG by image", on_cpu(|| png_by_image(&rgb, CompressionType::Fast)));
        group.bench_function("usual PNG by image", on_cpu(|| png_by_image(&rgb, CompressionType::Default)));
        group.bench_function("GIF frame by image", on_cpu(|| gif_by_image(&rgb)));
    }
}

/// The longest game that is built in, made to fit an upload.
fn longest_replay(criterion: &mut Criterion) {
    let turns = play::computer_turns(&Title::find("empires").unwrap().built_in("campaign").unwrap(), 1, usize::MAX);
    let replay = || Renderer::default().replay(&turns, UPLOAD_BYTES);
    println!("a whole Campaign of {} turns: {} bytes", turns.len(), replay().len());
    let mut group = criterion.benchmark_group("whole-campaign");
    group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_millis(1));
    group.bench_function("replay", on_cpu(replay));
}

criterion_group!(benches, maps, longest_replay);
criterion_main!(benches);
