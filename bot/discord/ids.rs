//! Converting between Discord's ids, which are unsigned, and the store's, which are signed.

use crate::record::ChannelId;

pub fn stored_id(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}

pub fn discord_id<T: From<u64>>(id: i64) -> T {
    T::from(id.cast_unsigned())
}

pub fn discord_channel(channel: ChannelId) -> serenity::all::ChannelId {
    discord_id(channel.0)
}
