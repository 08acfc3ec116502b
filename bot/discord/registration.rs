//! Telling Discord which commands the bot has.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use super::bot::Bot;
use super::{commands, rest};

const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_mins(15);

/// The commands as Discord is told of them. They are offered only where the bot itself is, as it must post the turns.
pub fn declared_commands() -> Vec<CreateCommand> {
    let mut commands = commands::all();
    for command in &mut commands {
        let direct_messages = (!command.guild_only).then_some(InteractionContext::BotDm);
        command.interaction_context = Some([InteractionContext::Guild].into_iter().chain(direct_messages).collect());
        command.install_context = Some(vec![InstallationContext::Guild]);
    }
    poise::builtins::create_application_commands(&commands)
}

/// Registers the commands, however many tries that takes. Until then, those of the last run stay in place.
pub async fn register_commands(bot: Arc<Bot>) {
    let (commands, mut wait) = (declared_commands(), FIRST_WAIT);
    while let Err(error) = rest::ignore_answer(rest::call(bot.http.create_global_commands(&commands)).await) {
        bot.metrics.cannot_register.set(1);
        tracing::error!(%error, ?wait, "registering the commands failed, and will be tried again");
        tokio::time::sleep(wait).await;
        wait = (wait * 2).min(LONGEST_WAIT);
    }
    bot.metrics.cannot_register.set(0);
    tracing::info!("ready, with {} commands registered", commands.len());
}
