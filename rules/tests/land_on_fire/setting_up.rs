//! Rules 3 and 4.

use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::CounterColour::{Black, Blue, Brown, Green, Pink, Purple, Yellow};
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

#[test]
fn the_forces_and_regions_are_the_drafts() {
    let scenario = TITLE.default_scenario();
    let game = scenario.of::<LandOnFire>().unwrap();
    let generals = game.generals().values().map(|it| (&*it.name, it.colour));
    assert!(generals.eq([("Abercromby", Brown), ("Lake", Purple), ("Cornwallis", Yellow), ("Moore", Blue)]));
    let leaders = game.invaders().values().map(|it| (&*it.name, it.colour));
    assert!(leaders.eq([("Hoche", Black), ("Humbert", Pink), ("Tone", Green)]));
    let factions = game.factions().values().map(|it| (&*it.name, it.colour));
    assert!(factions.eq([("United Irishmen", Green), ("Defenders", Pink), ("Whiteboys", Blue), ("Jacobins", Black)]));
    assert!(game.map().regions().values().map(|it| &it.name).eq(["Ulster", "Connaught", "Leinster", "Munster"]));
    assert_eq!(game.map()[game.map().capital()].name, "Dublin");
}
