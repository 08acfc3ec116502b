//! The commands that give orders, built from the verbs that the games declare.

use std::collections::HashSet;
use std::sync::Arc;

use privateer_rules::text::shorten;
use privateer_rules::{Order, Param, ParamKind, Seats, State, TITLES, Verb, text};
use serenity::all::{AutocompleteChoice, CommandOptionType, ResolvedValue};

use super::completions::{Completions, matching};
use super::labels::value_labelled;
use super::run::{Outcome, run};
use crate::discord::bot::{Bot, Command, Context};
use crate::discord::message::{MAX_CHOICE_LABEL_CHARS, MAX_CHOICES, Message};
use crate::discord::request::{Reply, Request};
use crate::discord::{pages, panel};
use crate::error::Result;

pub fn of_all_games() -> Vec<Command> {
    let declared = || TITLES.iter().flat_map(|title| title.verbs.iter().map(|verb| (title.name, verb)));
    let mut named = HashSet::new();
    let names = declared().map(|(_, verb)| verb.name).filter(|&name| named.insert(name));
    names.map(|name| command(&declared().filter(|(_, verb)| verb.name == name).collect::<Vec<_>>())).collect()
}

/// One command for the verbs of one name, each given with its game.
fn command(verbs: &[(&str, &'static Verb)]) -> Command {
    let (game, first) = verbs[0];
    let description = match verbs {
        [_] => format!("{game}: {}", first.about),
        _ if verbs.iter().all(|(_, verb)| verb.about == first.about) => first.about.to_owned(),
        _ => format!("An order in {}", text::all(&verbs.iter().map(|&(game, _)| game).collect::<Vec<_>>())),
    };
    let mut named = HashSet::new();
    let params = verbs.iter().flat_map(|(_, verb)| verb.params).filter(|param| named.insert(param.name));
    Command {
        name: first.name.into(),
        description: Some(shorten(&description, MAX_CHOICE_LABEL_CHARS).into_owned().into()),
        parameters: params.map(parameter).collect(),
        slash_action: Some(|context| {
            Box::pin(async move {
                let request = Request::of(context);
                request.answer(give(&request, typed_order(context))).await;
                Ok(())
            })
        }),
        ..Command::default()
    }
}

fn parameter(param: &Param) -> poise::CommandParameter<Arc<Bot>, anyhow::Error> {
    poise::CommandParameter {
        name: param.name.into(),
        name_localizations: Default::default(),
        description: Some(param.question.into()),
        description_localizations: Default::default(),
        required: false,
        channel_types: None,
        choices: Default::default(),
        type_setter: Some(match param.kind {
            ParamKind::Name => |option| option.kind(CommandOptionType::String),
            ParamKind::Number => |option| option.kind(CommandOptionType::Integer),
        }),
        autocomplete_callback: Some(|context, _| Box::pin(async move { complete(context).await.unwrap_or_default() })),
        __non_exhaustive: (),
    }
}

fn typed_order(context: Context<'_>) -> Order {
    context.args.iter().fold(Order::new(&context.interaction.data.name), |order, option| match option.value {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => order.with(option.name, text),
        ResolvedValue::Integer(number) => order.with(option.name, number),
        _ => order.with(option.name, ""),
    })
}

async fn give(request: &Request<'_>, mut order: Order) -> Result<Reply> {
    if order.options().next().is_some()
        && let Ok(game) = request.app.table.game(&request.caller).await
        && let Ok((state, seats)) = game.turn_of(request.caller.user.id)
    {
        order = with_values(state, seats, &order);
    }
    panel::give(request, &request.caller, &order, None).await
}

/// The order with each suggestion's label turned back into its value.
fn with_values(state: &State, seats: Seats, typed: &Order) -> Order {
    typed.options().fold(Order::new(typed.verb()), |so_far, (option, text)| {
        let choices = state.complete(seats, &so_far, option).into_iter();
        let pairs = choices.map(|choice| (choice.value, shorten(&choice.label, MAX_CHOICE_LABEL_CHARS).into_owned()));
        so_far.with(option, value_labelled(text, pairs).as_deref().unwrap_or(text))
    })
}

async fn complete(context: Context<'_>) -> Option<Completions> {
    let (request, focused) = (Request::of(context), context.interaction.data.autocomplete()?);
    let game = request.app.table.game(&request.caller).await.ok()?;
    let (state, seats) = game.turn_of(request.caller.user.id).ok()?;
    let choices = state.complete(seats, &with_values(state, seats, &typed_order(context)), focused.name);
    let choices = choices.into_iter().take(MAX_CHOICES).filter_map(|choice| {
        Some(match focused.kind {
            // Android refuses to send a number whose label is not that number.
            CommandOptionType::Integer => AutocompleteChoice::new(&choice.value, choice.value.parse::<i64>().ok()?),
            _ => AutocompleteChoice::new(shorten(&choice.label, MAX_CHOICE_LABEL_CHARS), choice.value.as_str()),
        })
    });
    Some(Completions::new().set_choices(choices.collect()))
}

/// Take back your last order: at once if no die was rolled, else if the other side agrees
#[poise::command(slash_command)]
pub async fn undo(context: Context<'_>) -> Outcome {
    run(context, async |request| panel::undo(request, &request.caller, None).await).await
}

/// Ask privately what the computer would do now
#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Outcome {
    run(context, async |request| panel::hint(request, &request.caller).await).await
}

/// See the exact odds of your attacks, and of those that threaten you
#[poise::command(slash_command)]
pub async fn odds(
    context: Context<'_>,
    #[description = "One attack, written as an order"]
    #[autocomplete = "attack"]
    order: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let Some(typed) = order else { return pages::odds(request, &request.caller).await };
        let odds = request.app.panel.odds(&request.caller, &typed.parse()?).await?;
        Ok(Reply::Private(Message::new(panel::odds_text(&odds))))
    })
    .await
}

async fn attack(context: Context<'_>, typed: &str) -> Completions {
    let request = Request::of(context);
    let attacks = request.app.panel.attacks(&request.caller, MAX_CHOICES).await.unwrap_or_default();
    matching(typed, attacks.iter().map(|(order, _)| (order.to_string(), order.to_string())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_that_share_a_verb_agree_on_the_kinds_of_its_options() {
        let verbs = TITLES.iter().flat_map(|title| title.verbs);
        let options: Vec<_> = verbs.flat_map(|verb| verb.params.iter().map(|param| (verb.name, param))).collect();
        for (verb, param) in &options {
            let mut namesakes = options.iter().filter(|(other, its)| other == verb && its.name == param.name);
            assert!(namesakes.all(|(_, its)| its.kind == param.kind), "/{verb} {}:", param.name);
        }
    }
}
