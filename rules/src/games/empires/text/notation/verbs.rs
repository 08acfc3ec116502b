//! The orders of this game, in the sequence of their buttons.

use crate::game::{Param, Verb};

// The words that orders use beside the names in a scenario.
pub(super) const ALL: &str = "all";
pub(super) const RESERVE: &str = "reserve";
pub(super) const NO_POLICY: &str = "none";
pub(super) const PLACE: &str = "place";
pub(super) const REMOVE: &str = "remove";
pub(super) const OFFER: &str = "offer";
pub(super) const ACCEPT: &str = "accept";
pub(super) const IMPOSE: &str = "impose";
pub(super) const NEWS: &str = "news";

const SHIP: Param = Param::name("from", "Which privateer or fleet?");
const CORPS: Param = Param::name("from", "Which corps?");
const LEADER: Param = Param::name("leader", "Which leader?");

pub(crate) const VERBS: &[Verb] = &[
    Verb {
        name: "sail",
        label: "Sail",
        about: "Move a privateer or fleet up to 3 sea boxes, or into your own port",
        params: &[
            SHIP,
            Param::name("to", "Where to?"),
            Param::name("carry", "Take any troops aboard?"),
            Param::name("land", "Where do the troops land?"),
        ],
    },
    Verb {
        name: "raid",
        label: "Raid trade",
        about: "Set a ship at sea to destroy an enemy's trade each turn",
        params: &[SHIP, Param::name("target", "Which enemy trade?")],
    },
    Verb {
        name: "escort",
        label: "Escort trade",
        about: "Set a privateer to guard one of your trades against privateers",
        params: &[Param::name("from", "Which privateer?"), Param::name("target", "Which of your trades?")],
    },
    Verb {
        name: "hunt",
        label: "Hunt privateers",
        about: "Set a ship to hunt the enemy privateers in its box",
        params: &[SHIP],
    },
    Verb {
        name: "blockade",
        label: "Blockade",
        about: "Set a ship to shut an enemy port, which costs its owner 2$ a quarter",
        params: &[SHIP, Param::name("target", "Which enemy port?")],
    },
    Verb {
        name: "build",
        label: "Build",
        about: "Spend money and manpower on ships or troops, which arrive in a later turn",
        params: &[
            Param::name("unit", "Build what?"),
            Param::name("to", "Where does it arrive?"),
            Param::number("count", "How many?"),
        ],
    },
    Verb {
        name: "march",
        label: "March",
        about: "Send a corps to the next province when the quarter ends, to attack any enemy there",
        params: &[CORPS, Param::name("to", "To which province?")],
    },
    Verb {
        name: "stance",
        label: "Set a stance",
        about: "Tell a corps to stand, to withdraw if attacked, or to commit its guards",
        params: &[CORPS, Param::name("stance", "What does it do in a battle?")],
    },
    Verb {
        name: "transfer",
        label: "Split or join",
        about: "Move troops between corps, or ships between fleets, in one place",
        params: &[
            Param::name("from", "From which corps or fleet?"),
            Param::name("to", "To which?"),
            Param::name("unit", "What goes?"),
            Param::number("count", "How many?"),
        ],
    },
    Verb {
        name: "lead",
        label: "Post a leader",
        about: "Put a named general or admiral with a corps or fleet",
        params: &[LEADER, Param::name("to", "With which corps or fleet?")],
    },
    Verb {
        name: "promote",
        label: "Promote",
        about: "As a dominant power, give one leader +1 to his ratings",
        params: &[LEADER],
    },
    Verb {
        name: "depot",
        label: "Depot",
        about: "Place or remove a depot, which feeds your corps in and next to its province",
        params: &[
            Param::name("do", "Place a depot, or remove one?"),
            Param::name("in", "In which province?"),
            Param::name("payer", "Who pays for it?"),
        ],
    },
    Verb {
        name: "manipulate",
        label: "Politics",
        about: "Choose a standing policy that buys political points, or sells them",
        params: &[Param::name("policy", "Which policy, each quarter? Political points (PP) raise your score.")],
    },
    Verb {
        name: "court",
        label: "Court a minor state",
        about: "Pay 5$ for a roll to win a minor state: its port, 2$ and 1 victory point a quarter",
        params: &[Param::name("target", "Which minor state?")],
    },
    Verb {
        name: "war",
        label: "Declare war",
        about: "Declare war on another power, at a cost of 3 political points",
        params: &[Param::name("target", "On whom? It costs 3 political points.")],
    },
    Verb {
        name: "peace",
        label: "Peace",
        about: "Offer peace, accept an offer, or impose peace after 8 turns of war",
        params: &[
            Param::name("with", "With whom?"),
            Param::name("do", "Offer, accept or impose?"),
            Param::name("cede", "Add an occupied province to those that change hands?"),
        ],
    },
    Verb {
        name: "give",
        label: "Fund a colony",
        about: "Send money to your colony. Half of it arrives",
        params: &[Param::name("to", "To which colony?"), Param::number("count", "How many dollars? Half arrives.")],
    },
    Verb {
        name: "end",
        label: "End turn",
        about: "End your turn: your ships carry out their missions",
        params: &[Param::name("until", "Also skip your next turns, until something happens to you?")],
    },
];
