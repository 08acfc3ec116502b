//! Every control, and its id.

use std::fmt;
use std::str::FromStr;

use privateer_rules::{Seat, View};

use super::club::EventAction;
use super::planning::{PlanAction, SandboxAction, StandingChoice};
use super::tutorial::TutorialAction;
use crate::panel::{MenuPath, OfferId};
use crate::record::{EventId, GameId, InteractionId, Revision};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, Action),
    /// The chapters of a title's rulebook.
    Rules(String),
    /// Open in a new thread the game that this interaction asked for.
    Thread(InteractionId),
    Erase,
    Event(EventId, EventAction),
    /// A page of the server's list of games.
    Lobby(usize),
    /// Join a game from a list, which may be in another channel.
    JoinListed(GameId),
    /// Open a first game of the title with this id.
    PlayEasy(String),
    /// The guided game of the title with this id.
    Tutorial(String, TutorialAction),
    /// Show the caller's default standing orders, after setting one.
    DefaultStanding(Option<StandingChoice>),
    /// A page of the caller's list of games.
    Games(usize),
    /// A menu whose options' values are the ids of other controls. The number tells a message's menus apart.
    Choose(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Give the orders that need no decision, and open the order panel.
    Play,
    Show(View),
    Give(OfferId),
    /// Give an offer whose warning the caller has seen.
    GiveAnyway(OfferId),
    /// Follow one of the first release's menus.
    Menu(MenuPath),
    /// Give the order that a path leads to.
    Confirm(MenuPath),
    /// Open the order panel, and give no order.
    Panel,
    Undo(Revision),
    Hint,
    /// Take a hint, knowing that it costs the chance to gain rating.
    HintAnyway,
    Status,
    Map,
    /// Show one of the scenario's closer views, by its place in their list.
    MapView(usize),
    Odds,
    Help,
    Delegate(bool),
    Standing,
    /// Accept the usual standing order for each kind of reaction that has none.
    UsualStanding,
    SetStanding(StandingChoice),
    Plan(PlanAction),
    Sandbox(SandboxAction),
    Notes,
    BoardLink,
    Join(Seat),
    Decline,
    Start,
    Leave,
    /// Leave a game that is under way, even though that resigns it.
    ConfirmLeave,
    /// Give the computer the free seats of a lobby.
    SeatComputer,
    Resume,
    Answer {
        offer: u32,
        accept: bool,
    },
    /// Show the turn of the log that holds a step. `button` keeps the ids distinct when two buttons have the same step.
    LogAt {
        step: Revision,
        button: u8,
    },
    /// The first release's button for a turn of the log, by its number.
    Log {
        page: usize,
        button: u8,
    },
    /// The review's summary, or one of its decisions.
    Review(Option<usize>),
    Rematch,
    HarderComputer,
    /// Play a built-in scenario next.
    NextBoard {
        title: String,
        scenario: String,
    },
    Export,
    Report,
    Worksheet,
}

impl Control {
    /// Whether it gives an order, or opens the order panel.
    pub fn leads_to_orders(&self) -> bool {
        use Action::{Confirm, Give, GiveAnyway, Menu, Panel, Play, Show};
        matches!(self, Self::Game(_, Play | Panel | Show(_) | Give(_) | GiveAnyway(_) | Menu(_) | Confirm(_)))
    }
}

fn parse_path(revision: &str, verb: &str, picks: &str, page: &str) -> Option<MenuPath> {
    let picks = picks.split_terminator('.').map(|pick| pick.parse().ok()).collect::<Option<_>>()?;
    let page = if page.is_empty() { None } else { Some(page.parse().ok()?) };
    Some(MenuPath { revision: revision.parse().ok()?, verb: verb.to_owned(), picks, page })
}

fn write_path(path: &MenuPath) -> String {
    let picks: Vec<_> = path.picks.iter().map(usize::to_string).collect();
    let page = path.page.map(|page| page.to_string()).unwrap_or_default();
    format!("{}:{}:{}:{page}", path.revision, path.verb, picks.join("."))
}

fn parse_offer(revision: &str, view: &str, key: &str) -> Option<OfferId> {
    let view = if view.is_empty() { None } else { Some(view.parse().ok()?) };
    Some(OfferId { revision: revision.parse().ok()?, view, key: key.parse().ok()? })
}

fn write_offer(OfferId { revision, view, key }: &OfferId) -> String {
    format!("{revision}:{}:{key}", view.map(|view| view.to_string()).unwrap_or_default())
}

/// The actions that carry nothing but their name.
const SIMPLE: &[(&str, Action)] = &[
    ("play", Action::Play),
    ("odds", Action::Odds),
    ("harder", Action::HarderComputer),
    ("panel", Action::Panel),
    ("hint", Action::Hint),
    ("hint-anyway", Action::HintAnyway),
    ("status", Action::Status),
    ("map", Action::Map),
    ("help", Action::Help),
    ("delegate", Action::Delegate(true)),
    ("undelegate", Action::Delegate(false)),
    ("standing", Action::Standing),
    ("usual", Action::UsualStanding),
    ("notes", Action::Notes),
    ("board-link", Action::BoardLink),
    ("decline", Action::Decline),
    ("start", Action::Start),
    ("leave", Action::Leave),
    ("confirm-leave", Action::ConfirmLeave),
    ("seat-computer", Action::SeatComputer),
    ("resume", Action::Resume),
    ("review", Action::Review(None)),
    ("rematch", Action::Rematch),
    ("export", Action::Export),
    ("report", Action::Report),
    ("worksheet", Action::Worksheet),
];

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(title) => write!(f, "rules:{title}"),
            Self::Thread(interaction) => write!(f, "thread:{interaction}"),
            Self::Erase => f.write_str("erase"),
            Self::DefaultStanding(None) => f.write_str("standing"),
            Self::DefaultStanding(Some(choice)) => write!(f, "standing:{choice}"),
            Self::Game(game, Action::SetStanding(choice)) => write!(f, "{game}:standing:{choice}"),
            Self::Game(game, Action::Plan(action)) => write!(f, "{game}:plan:{action}"),
            Self::Game(game, Action::Sandbox(action)) => write!(f, "{game}:sandbox:{action}"),
            Self::Tutorial(title, action) => write!(f, "learn:{title}:{action}"),
            Self::Game(game, Action::Review(Some(place))) => write!(f, "{game}:review:{place}"),
            Self::PlayEasy(title) => write!(f, "easy:{title}"),
            Self::Event(event, action) => write!(f, "event:{event}:{action}"),
            Self::Lobby(page) => write!(f, "lobby:{page}"),
            Self::JoinListed(game) => write!(f, "listed:{game}"),
            Self::Games(page) => write!(f, "games:{page}"),
            Self::Choose(number) => write!(f, "choose:{number}"),
            Self::Game(game, Action::Show(view)) => write!(f, "{game}:show:{view}"),
            Self::Game(game, Action::Give(offer)) => write!(f, "{game}:give:{}", write_offer(offer)),
            Self::Game(game, Action::GiveAnyway(offer)) => write!(f, "{game}:sure:{}", write_offer(offer)),
            Self::Game(game, Action::MapView(place)) => write!(f, "{game}:view:{place}"),
            Self::Game(game, Action::NextBoard { title, scenario }) => write!(f, "{game}:next:{title}:{scenario}"),
            Self::Game(game, Action::Menu(path)) => write!(f, "{game}:menu:{}", write_path(path)),
            Self::Game(game, Action::Confirm(path)) => write!(f, "{game}:confirm:{}", write_path(path)),
            Self::Game(game, Action::Undo(revision)) => write!(f, "{game}:undo:{revision}"),
            Self::Game(game, Action::Join(seat)) => write!(f, "{game}:join:{}", seat.0),
            Self::Game(game, Action::Answer { offer, accept }) => write!(f, "{game}:answer:{offer}:{accept}"),
            Self::Game(game, Action::Log { page, button }) => write!(f, "{game}:log:{page}:{button}"),
            Self::Game(game, Action::LogAt { step, button }) => write!(f, "{game}:log-at:{step}:{button}"),
            Self::Game(game, action) => {
                write!(f, "{game}:{}", SIMPLE.iter().find(|(_, simple)| simple == action).ok_or(fmt::Error)?.0)
            }
        }
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        fn read<T: FromStr>(text: &str) -> Option<T> {
            text.parse().ok()
        }
        let parts: Vec<&str> = id.split(':').collect();
        let action = match parts[..] {
            ["rules", title] => return Some(Self::Rules(title.to_owned())),
            ["thread", interaction] => return Some(Self::Thread(InteractionId(read(interaction)?))),
            ["easy", title] => return Some(Self::PlayEasy(title.to_owned())),
            ["event", event, ref rest @ ..] => {
                return Some(Self::Event(EventId(read(event)?), EventAction::parse(rest)?));
            }
            ["lobby", page] => return Some(Self::Lobby(read(page)?)),
            ["listed", game] => return Some(Self::JoinListed(GameId(read(game)?))),
            ["erase"] => return Some(Self::Erase),
            ["games", page] => return Some(Self::Games(read(page)?)),
            ["choose", number] => return Some(Self::Choose(read(number)?)),
            ["learn", title, ref rest @ ..] => {
                return Some(Self::Tutorial(title.to_owned(), TutorialAction::parse(rest)?));
            }
            [_, "review", place] => Action::Review(Some(read(place)?)),
            ["standing"] => return Some(Self::DefaultStanding(None)),
            ["standing", kind, order] => return Some(Self::DefaultStanding(Some(StandingChoice::parse(kind, order)))),
            [_, "standing", kind, order] => Action::SetStanding(StandingChoice::parse(kind, order)),
            [_, "plan", ref rest @ ..] => Action::Plan(PlanAction::parse(rest)?),
            [_, "sandbox", ref rest @ ..] => Action::Sandbox(SandboxAction::parse(rest)?),
            [_, "show", view] => Action::Show(read(view)?),
            [_, "give", revision, view, key] => Action::Give(parse_offer(revision, view, key)?),
            [_, "sure", revision, view, key] => Action::GiveAnyway(parse_offer(revision, view, key)?),
            [_, "view", place] => Action::MapView(read(place)?),
            [_, "next", title, scenario] => {
                Action::NextBoard { title: title.to_owned(), scenario: scenario.to_owned() }
            }
            [_, "menu", revision, verb, picks, page] => Action::Menu(parse_path(revision, verb, picks, page)?),
            [_, "confirm", revision, verb, picks, page] => Action::Confirm(parse_path(revision, verb, picks, page)?),
            [_, "undo", revision] => Action::Undo(read(revision)?),
            [_, "join", seat] => Action::Join(Seat(read(seat)?)),
            [_, "answer", offer, accept] => Action::Answer { offer: read(offer)?, accept: read(accept)? },
            [_, "log", page, button] => Action::Log { page: read(page)?, button: read(button)? },
            [_, "log-at", step, button] => Action::LogAt { step: read(step)?, button: read(button)? },
            [_, name] => SIMPLE.iter().find(|(simple, _)| *simple == name)?.1.clone(),
            _ => return None,
        };
        Some(Self::Game(GameId(read(parts[0])?), action))
    }
}
