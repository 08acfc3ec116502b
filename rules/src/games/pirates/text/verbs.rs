//! The kinds of order, from which commands and buttons are built.

use crate::game::{Param, Verb};

const FROM: Param = Param::name("from", "Which ship?");

pub(crate) const VERBS: &[Verb] = &[
    Verb {
        name: "fleet",
        label: "Choose fleet",
        about: "Take a ready fleet, or build one a ship or a crew at a time",
        params: &[
            Param::name("ready", "Take a ready fleet, or pick the first ship of your own."),
            Param::name("ship", "Add a ship, hire crew or drop a ship."),
            Param::name("crew", "Whom do you hire?"),
            Param::name("drop", "Which ship do you drop?"),
        ],
    },
    Verb {
        name: "shoot",
        label: "Fire",
        about: "Fire a broadside, or return fire",
        params: &[FROM, Param::name("target", "At which ship?")],
    },
    Verb {
        name: "board",
        label: "Board",
        about: "Board an enemy that your ship is in contact with",
        params: &[FROM, Param::name("target", "Which ship does she board?")],
    },
    Verb {
        name: "take",
        label: "Take spoils",
        about: "After winning a boarding, take the best coin or remove one of the crew",
        params: &[Param::name("spoils", "What do you take?")],
    },
    Verb {
        name: "move",
        label: "Sail",
        about: "Sail to an island, or to a hex and facing, and perhaps dock, make contact or take a tow",
        params: &[
            FROM,
            Param::name("to", "Where to?"),
            Param::name("facing", "Facing which way?"),
            Param::name("then", "And then?"),
            Param::name("target", "With which ship?"),
        ],
    },
    Verb {
        name: "anchor",
        label: "Weigh anchor",
        about: "Put a docked ship to sea, facing any sea hex",
        params: &[FROM, Param::name("facing", "Facing which way?")],
    },
    Verb {
        name: "explore",
        label: "Explore or load",
        about: "Find an island's coins, or move coins and crew to and from a ship",
        params: &[
            FROM,
            Param::name("target", "With which ship?"),
            Param::name("take", "What does she take or leave?"),
            Param::name("leave", "What does she leave?"),
        ],
    },
    Verb { name: "repair", label: "Repair", about: "Raise one mast, at home or with a Shipwright", params: &[FROM] },
    Verb { name: "scuttle", label: "Scuttle", about: "Try to sink your own derelict, on a 5 or 6", params: &[FROM] },
    Verb { name: "castoff", label: "Cast off", about: "Drop a ship's tow", params: &[FROM] },
    Verb { name: "pass", label: "Pass", about: "Decline return fire, spoils or a free move", params: &[] },
    Verb { name: "end", label: "End turn", about: "End your turn, or finish building your fleet", params: &[] },
];
