//! Rules 3 and 4.

use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{LandOnFire, TITLE};
use privateer_rules::{Game, Silent};

#[test]
fn the_set_up_always_gives_18_bands_outside_dublin_and_two_assets_each() {
    let scenario = TITLE.default_scenario();
    let game = scenario.of::<LandOnFire>().unwrap();
    for seed in 0..2000 {
        let at = game.start(&mut Seeded::new(seed), &mut Silent);
        assert_eq!(at.towns.values().map(|site| site.bands.total()).sum::<u8>(), 18);
        assert!(at.towns.values().all(|site| site.bands.total() <= 3));
        assert!(at[game.map().capital()].bands.is_empty());
        assert!(at.armies.values().all(|army| army.town == game.map().capital() && army.assets.total() == 2));
    }
}
