//! A user's settings, for all their games.

use privateer_rules::TITLES;
use privateer_rules::text::count;

use super::completions;
use super::run::{Outcome, run};
use crate::accounts::{describe_zone, find_zone};
use crate::discord::bot::Context;
use crate::discord::control::Control;
use crate::discord::markup::relative_time;
use crate::discord::message::{Button, Embed, Message};
use crate::discord::request::Reply;
use crate::error::{SettingsRefusal, refuse};
use crate::record::{Holiday, Pace, QuietHours, Settings, StandingOrder, duration_words};
use crate::text::{escape_markdown, standing_order_name};

/// See or change your reminders, quiet hours, holiday and standing orders
#[poise::command(slash_command)]
pub async fn settings(
    context: Context<'_>,
    #[description = "How often to remind you of a waiting turn, as 12h, 2 days or none"]
    #[autocomplete = "completions::span"]
    remind: Option<String>,
    #[description = "Hours with no notifications, as 22-7, or none"] quiet: Option<String>,
    #[description = "Your time zone, for the quiet hours: a large city near you, or as UTC+2"]
    #[autocomplete = "completions::zone"]
    zone: Option<String>,
    #[description = "Standing order: leave your retreats and return fire to the computer"] delegate: Option<bool>,
    #[description = "Stop your clocks in all games for so many days from now; 0 ends a holiday"] holiday: Option<u16>,
    #[description = "Send your reminders by direct message"] direct: Option<bool>,
) -> Outcome {
    run(context, async |request| {
        let remind: Option<Pace> = remind.as_deref().map(str::parse).transpose()?;
        if remind.is_some_and(|every| every.bank().is_some()) {
            return refuse(SettingsRefusal::BankForReminders);
        }
        let quiet = quiet.as_deref().map(QuietHours::parse).transpose()?;
        let zone = zone.as_deref().map(find_zone).transpose()?;
        let (app, user, now) = (request.app, request.caller.user.id, request.app.services.clock.now());
        let change = |settings: &mut Settings| {
            settings.remind_every = remind.unwrap_or(settings.remind_every);
            settings.quiet = quiet.unwrap_or(settings.quiet);
            settings.zone = zone.unwrap_or(settings.zone.clone());
            settings.reminds_directly = direct.unwrap_or(settings.reminds_directly);
            if let Some(delegates) = delegate {
                settings.delegates = delegates;
                settings.standing_orders.clear();
            }
            if let Some(days) = holiday {
                let taken = settings.holiday.taken(days, now);
                settings.holiday = taken.map_err(|days_left| SettingsRefusal::HolidayTooLong { days_left })?;
            }
            Ok(())
        };
        let settings = match context.args.is_empty() {
            true => app.users.settings(user).await?,
            false => app.users.try_change_settings(user, change).await?,
        };
        let message =
            Message::default().embed(Embed::new("Your settings, for all your games", describe(&settings, now)));
        Ok(Reply::Private(message.buttons([Button::plain("Standing orders", Control::DefaultStanding(None))])))
    })
    .await
}

fn describe(settings: &Settings, now: i64) -> String {
    let how = if settings.reminds_directly { "by direct message" } else { "in the channel" };
    let every = |seconds| format!("every {}, three a turn at most, {how}", duration_words(seconds));
    let away = settings.holiday.ends(now).map_or("none".into(), |ends| format!("ends {}", relative_time(ends)));
    let days_left = count(settings.holiday.days_left(now), "day");
    let mut lines = vec![
        format!("**Reminders:** {}", settings.remind_every.seconds().map_or("none".into(), every)),
        format!("**Quiet hours:** {}", settings.quiet.map_or("none".into(), |quiet| quiet.to_string())),
        format!("**Time zone:** {}", escape_markdown(&describe_zone(&settings.zone, now))),
        format!("**Holiday:** {away}. You have {days_left} left this year, of {}", Holiday::DAYS_A_YEAR),
    ];
    for kind in TITLES.iter().flat_map(|title| title.reaction_kinds()) {
        let order = settings.standing_order(kind).unwrap_or(StandingOrder::Ask);
        lines.push(format!("**{}:** {}", kind.name, standing_order_name(kind, &order)));
    }
    lines.join("\n")
}
