//! Whether a member can see a channel, so that a list of games shows nothing of those that they cannot.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;
use serenity::all::{Channel, ChannelType, PartialGuild};

use crate::discord::bot::Bot;
use crate::discord::ids::{discord_channel, discord_id, stored_id};
use crate::discord::permissions::is_thread;
use crate::discord::request::Request;
use crate::discord::rest;
use crate::discord::send_error::SendError;
use crate::lock::lock;
use crate::record::{ChannelId, GuildId, Venue};

const KEPT_FOR: Duration = Duration::from_mins(1);
const CHANNELS_KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const SERVERS_KEPT: NonZeroUsize = NonZeroUsize::new(16).unwrap();

/// What Discord has lately said of channels and servers.
pub struct Places {
    channels: Mutex<LruCache<ChannelId, (Instant, Channel)>>,
    servers: Mutex<LruCache<GuildId, (Instant, PartialGuild)>>,
}

impl Default for Places {
    fn default() -> Self {
        Self { channels: Mutex::new(LruCache::new(CHANNELS_KEPT)), servers: Mutex::new(LruCache::new(SERVERS_KEPT)) }
    }
}

async fn kept_or_fetched<K: std::hash::Hash + Eq, V: Clone>(
    bot: &Bot,
    cache: &Mutex<LruCache<K, (Instant, V)>>,
    key: K,
    fetch: impl Future<Output = serenity::Result<V>>,
) -> Result<V, SendError> {
    if let Some((_, kept)) = lock(cache).get(&key).filter(|(at, _)| at.elapsed() < KEPT_FOR) {
        return Ok(kept.clone());
    }
    bot.limiter.wait_for_tick().await;
    let fetched = rest::call(fetch).await?;
    lock(cache).put(key, (Instant::now(), fetched.clone()));
    Ok(fetched)
}

pub async fn look_up_channel(bot: &Bot, id: ChannelId) -> Result<Channel, SendError> {
    kept_or_fetched(bot, &bot.places.channels, id, bot.http.get_channel(discord_channel(id))).await
}

/// A private thread counts as unseen from outside it, and so does any place that Discord will not describe.
pub async fn can_see(request: &Request<'_>, venue: Venue) -> bool {
    let (bot, here) = (request.bot, request.caller.venue);
    let look = async {
        let channel = look_up_channel(bot, venue.channel).await.ok()?.guild()?;
        let holder = match channel.parent_id.filter(|_| is_thread(channel.kind)) {
            _ if channel.kind == ChannelType::PrivateThread => return None,
            Some(parent) if ChannelId(stored_id(parent)) == here.parent.unwrap_or(here.channel) => return Some(true),
            Some(parent) => look_up_channel(bot, ChannelId(stored_id(parent))).await.ok()?.guild()?,
            None => channel,
        };
        let guild = venue.guild?;
        let server =
            kept_or_fetched(bot, &bot.places.servers, guild, bot.http.get_guild(discord_id(guild.0))).await.ok()?;
        Some(server.user_permissions_in(&holder, request.member?).view_channel())
    };
    venue.channel == here.channel || look.await.unwrap_or(false)
}
