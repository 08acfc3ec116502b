//! `cargo run --release -p privateer-trainer --example trainer -- --help`

fn main() -> anyhow::Result<()> {
    privateer_trainer::run()
}
