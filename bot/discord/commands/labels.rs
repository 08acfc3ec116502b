//! Discord's clients sometimes send the label of a suggestion in place of its value. This turns it back.

use poise::BoxFuture;
use serde::Deserialize;
use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use super::run::answer_failure;
use crate::discord::bot::{Command, Context, Failure};

/// What a command does once its options hold values.
struct Action(for<'a> fn(Context<'a>) -> BoxFuture<'a, Result<(), Failure<'a>>>);

/// Makes every option of a command and its subcommands accept the labels that it suggests.
pub fn accepting_labels(mut command: Command) -> Command {
    command.subcommands = command.subcommands.into_iter().map(accepting_labels).collect();
    if let Some(action) = command.slash_action {
        command.custom_data = Box::new(Action(action));
        command.slash_action = Some(|context| Box::pin(run_with_values(context)));
    }
    command
}

async fn run_with_values(context: Context<'_>) -> Result<(), Failure<'_>> {
    let mut values = Vec::new();
    for option in context.args {
        let parameter = context.command().parameters.iter().find(|parameter| parameter.name == option.name);
        values.push(match (&option.value, parameter.and_then(|parameter| parameter.autocomplete_callback)) {
            (ResolvedValue::String(typed), Some(suggest)) => value_among(&suggest(context, typed).await, typed),
            _ => None,
        });
    }
    let mut args = context.args.to_vec();
    for (option, value) in args.iter_mut().zip(&values) {
        if let Some(value) = value {
            option.value = ResolvedValue::String(value);
        }
    }
    if let Some(Action(action)) = context.command().custom_data.downcast_ref()
        && let Err(failure) = action(Context { args: &args, ..context }).await
    {
        answer_failure(failure).await;
    }
    Ok(())
}

/// The value that was suggested under this label. Serenity's builder can be read only by serialising it.
pub fn value_among(suggested: &CreateAutocompleteResponse, typed: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Suggestions {
        choices: Vec<Suggestion>,
    }
    #[derive(Deserialize)]
    struct Suggestion {
        name: String,
        value: String,
    }
    let Suggestions { choices } = serde_json::to_value(suggested).and_then(serde_json::from_value).ok()?;
    value_labelled(typed, choices.into_iter().map(|choice| (choice.value, choice.name)))
}

/// The one value among these `(value, label)` pairs that has this label, unless the text is itself a value.
pub fn value_labelled(typed: &str, pairs: impl IntoIterator<Item = (String, String)>) -> Option<String> {
    let mut meant = pairs.into_iter().filter(|(value, label)| value == typed || label.trim() == typed.trim());
    let (first, _) = meant.next()?;
    meant.all(|(value, _)| value == first).then_some(first)
}
