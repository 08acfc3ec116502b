//! How the game stands, in brief: the prompt, the score and the pieces.

use super::names::{cargo_words, ship_names};
use crate::game::Piece;
use crate::games::pirates::action::Action;
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::kit::text::{count, either};

impl Pirates {
    pub(crate) fn prompt_words(&self, at: &Position) -> String {
        match at.phase {
            Phase::ChoosingFleets if at.nation(at.active).is_none() => {
                format!("Choose your fleet: a ready one in one tap, or your own for {FLEET_POINTS} points.")
            }
            Phase::ChoosingFleets => {
                let left = count(FLEET_POINTS - at.points(at.active), "point");
                format!("{left} left. Add ships and crew, or finish the fleet.")
            }
            Phase::Ordering => self.orders_prompt(at),
            Phase::ReturnFire { attacker, target, fires_first } => {
                let ship = &at[target];
                let guns = count(self.guns_bearing(at, ship, ship.pose, &at[attacker]), "gun");
                let cost = if at.reply_spends_shot(ship) { " That uses up her shot for this round." } else { "" };
                if fires_first {
                    format!("{attacker} is about to fire. {target}'s Captain lets her fire first with {guns}.")
                } else {
                    format!("{target} may return fire on {attacker} with {guns}.{cost}")
                }
            }
            Phase::Spoils { winner, loser } => {
                let hold = cargo_words(at[loser].hold, at[loser].owner);
                format!("{winner} has beaten {loser}, who carries {hold}. Choose your spoils.")
            }
            Phase::FreeMove { ship } => format!("{ship} has fired, and may make one free move."),
            Phase::Over(_) => "The game is over.".to_owned(),
        }
    }

    fn orders_prompt(&self, at: &Position) -> String {
        let mut sentences = Vec::new();
        if let Some(ship) = at.current.map(|current| &at[current]) {
            let options = self.options_left(at, ship);
            if !options.is_empty() {
                sentences.push(format!("{} can still {}, until you order another ship.", ship.id, either(&options)));
            }
        }
        let has_orders = |ship: &&Ship| !ship.this_round.acted && !self.options_left(at, ship).is_empty();
        let others = at.fleet(at.active).filter(|ship| at.current != Some(ship.id));
        let waiting: Vec<_> = others.filter(has_orders).map(|ship| ship.id).collect();
        if !waiting.is_empty() {
            sentences.push(format!("Awaiting orders: {}.", ship_names(&waiting)));
        }
        if at.round == 1 && at.current.is_none() {
            sentences.push("Each ship takes one action a turn.".to_owned());
        }
        if sentences.is_empty() {
            "No ship has an action left. End your turn when you are ready.".to_owned()
        } else {
            sentences.join(" ")
        }
    }

    /// What a ship could do before her turn is over.
    fn options_left(&self, at: &Position, ship: &Ship) -> Vec<String> {
        let (mut targets, mut options) = (Vec::new(), Vec::new());
        self.each_order_but_moves(at, ship, |action| {
            let option = match action {
                Action::Shoot { target, .. } => return targets.push(target.name()),
                Action::Board { target, .. } => format!("board {target}"),
                Action::WeighAnchor { .. } => "weigh anchor".to_owned(),
                Action::Repair { .. } => "repair".to_owned(),
                Action::Explore { trade, .. } if trade.take.is_none() && trade.leave.is_none() => "explore".to_owned(),
                Action::Explore { trade, .. } if trade.leave.is_none() && !ship.is_home() => "load".to_owned(),
                Action::Explore { trade, .. } if self.is_swap_for_better(at, ship, trade) => "swap cargo".to_owned(),
                _ => return,
            };
            if !options.contains(&option) {
                options.push(option);
            }
        });
        if !targets.is_empty() {
            options.insert(0, format!("fire on {}", either(&targets)));
        }
        options.extend(at.check_may_sail(ship).is_ok().then(|| "sail".to_owned()));
        options
    }

    pub(crate) fn score_words(&self, at: &Position) -> String {
        let [red, blue] = Flag::ALL.map(|flag| at.gold(flag));
        format!("Gold at home: Red {red}, Blue {blue} ({} wins)", self.gold_to_win)
    }

    pub(crate) fn summary_words(&self, at: &Position) -> String {
        let ship = |ship: &Ship| {
            let gold = if ship.hold.gold() > 0 { format!(", {} gold", ship.hold.gold()) } else { String::new() };
            format!("{} {} {}, {}{gold}", ship.id, ship.pose.hex, ship.pose.facing.name(), count(ship.masts, "mast"))
        };
        let fleets = Flag::ALL.map(|flag| {
            let ships: Vec<_> = at.fleet(flag).map(ship).collect();
            format!("{}: {}.", flag.name(), if ships.is_empty() { "no ships".to_owned() } else { ships.join("; ") })
        });
        let wild = self.chart.islands().filter(|(id, _)| id.owner().is_none()).map(|(id, island)| {
            let gold =
                if at[id].unexplored { "unexplored".to_owned() } else { format!("{} gold", at[id].store.gold()) };
            format!("{} {}, {gold}.", island.name, island.hex)
        });
        fleets.into_iter().chain(wild).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn piece_list(&self, at: &Position) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for ship in &at.ships {
            let hex = ship.pose.hex.to_string();
            let piece = Piece::new(&hex, "ship", 1)
                .with_text("name", ship.id.name())
                .with_text("side", ship.owner.id())
                .with_text("facing", ship.pose.facing.name())
                .with_number("masts", ship.masts);
            let docked = ship.docked_at.map(|island| ("docked", self.chart[island].name.as_str()));
            let notes = docked.into_iter().chain(ship.towing.map(|derelict| ("towing", derelict.name())));
            pieces.push(notes.fold(piece, |piece, (key, text)| piece.with_text(key, text)));
            pieces.extend(ship.hold.items().map(|item| item_piece(&hex, item).with_text("aboard", ship.id.name())));
        }
        for (id, island) in self.chart.islands() {
            let hex = island.hex.to_string();
            pieces.extend(at[id].store.items().map(|item| item_piece(&hex, item).with_text("island", &island.name)));
        }
        pieces
    }
}

fn item_piece(hex: &str, item: Item) -> Piece {
    match item {
        Item::Coin(coin) => Piece::new(hex, "coin", 1).with_number("gold", coin.gold()),
        Item::Crew(crew) => {
            Piece::new(hex, "crew", 1).with_text("name", crew.role.name()).with_text("side", crew.hired_by.id())
        }
    }
}
