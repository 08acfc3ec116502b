//! The pages on which standing orders are set: for one game, and as a user's defaults.

use privateer_rules::{Reaction, TITLES};

use crate::caller::Caller;
use crate::discord::control::{Action, Control, StandingChoice};
use crate::discord::message::{Embed, MenuOption, Message, button};
use crate::discord::request::{Reply, Request};
use crate::error::{RequestRefusal, Result, TableRefusal, refuse};
use crate::record::{StandingOrder, StandingOrders};
use crate::text::standing_order_name;

pub enum StandingRequest {
    Show,
    /// The usual rule for every kind that has no order yet.
    AcceptUsual,
    Set(StandingChoice),
}

pub async fn standing_orders(request: &Request<'_>, caller: &Caller, wanted: StandingRequest) -> Result<Reply> {
    let mut game = request.app.table.game(caller).await?;
    let Some(seat) = game.seats_of_user(caller.user.id).first() else { return refuse(TableRefusal::NotAPlayer) };
    let kinds: Vec<_> = game.scenario.title().reaction_kinds().iter().collect();
    let changes = match wanted {
        StandingRequest::Show => StandingOrders::new(),
        StandingRequest::AcceptUsual => {
            let unset = kinds.iter().filter(|kind| game.standing_order(seat, kind).is_none());
            unset.map(|kind| (kind.id.to_owned(), StandingOrder::usual(kind))).collect()
        }
        StandingRequest::Set(choice) => checked(&kinds, choice)?,
    };
    if !changes.is_empty() {
        game = request.app.table.set_standing_orders(caller, changes).await?;
    }
    let text = "They decide for you in this game while it is another's turn, so nobody waits. \
                The story says when one has. /settings has your defaults for all games.";
    let control = |choice| Control::Game(game.id, Action::SetStanding(choice));
    Ok(Reply::Private(page("Your standing orders", text, &kinds, |kind| game.standing_order(seat, kind), control)))
}

pub async fn default_standing_orders(request: &Request<'_>, choice: Option<StandingChoice>) -> Result<Reply> {
    let kinds: Vec<_> = TITLES.iter().flat_map(|title| title.reaction_kinds()).collect();
    let (users, user) = (&request.app.users, request.caller.user.id);
    let settings = match choice.map(|choice| checked(&kinds, choice)).transpose()? {
        Some(changes) => users.change_settings(user, |settings| settings.standing_orders.extend(changes)).await?,
        None => users.settings(user).await?,
    };
    let text = "They hold in every game in which you have set no other, also those under way.";
    let control = |choice| Control::DefaultStanding(Some(choice));
    Ok(Reply::Private(page(
        "Your default standing orders",
        text,
        &kinds,
        |kind| settings.standing_order(kind),
        control,
    )))
}

/// The first release's buttons leave every reaction to the computer, or take them all back.
pub async fn delegate(request: &Request<'_>, caller: &Caller, delegates: bool) -> Result<Reply> {
    let game = request.app.table.delegate(caller, delegates).await?;
    let reactions = game.scenario.reactions().unwrap_or("reactions");
    let (news, label) = match delegates {
        true => (format!("The computer now decides your {reactions} in this game."), "Ask me instead"),
        false => (format!("You now decide your own {reactions} in this game."), "Leave them to the computer"),
    };
    let buttons =
        [button(&game, label, Action::Delegate(!delegates)), button(&game, "Standing orders", Action::Standing)];
    Ok(Reply::Private(Message::of_plain(&news).buttons(buttons)))
}

fn checked(kinds: &[&Reaction], StandingChoice { kind, order }: StandingChoice) -> Result<StandingOrders> {
    if !kinds.iter().any(|known| known.id == kind && StandingOrder::all(known).any(|offered| offered == order)) {
        return refuse(RequestRefusal::UnknownControl);
    }
    Ok(StandingOrders::from([(kind, order)]))
}

fn page(
    title: &str,
    text: &str,
    kinds: &[&Reaction],
    order_for: impl Fn(&Reaction) -> Option<StandingOrder>,
    control: impl Fn(StandingChoice) -> Control,
) -> Message {
    let in_force = |kind: &Reaction| standing_order_name(kind, &order_for(kind).unwrap_or(StandingOrder::Ask));
    let lines: String = kinds.iter().map(|kind| format!("**{}:** {}\n", kind.name, in_force(kind))).collect();
    kinds.iter().fold(Message::default().embed(Embed::new(title, format!("{lines}\n{text}"))), |message, kind| {
        let option = |order: StandingOrder| MenuOption {
            label: standing_order_name(kind, &order).to_owned(),
            detail: String::new(),
            control: control(StandingChoice { kind: kind.id.to_owned(), order }),
        };
        message.menu(&format!("{}: {}", kind.name, in_force(kind)), StandingOrder::all(kind).map(option))
    })
}
