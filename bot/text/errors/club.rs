//! The words for a [`ClubRefusal`].

use std::fmt;

use privateer_rules::text::count;

use crate::error::ClubRefusal;
use crate::record::duration_words;

impl fmt::Display for ClubRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoTournament => "This channel has had no tournament. An organiser opens one with /tournament new.",
            Self::NoLesson => "This channel has had no lesson. A teacher opens one with /lesson start.",
            Self::EventDeleted => "That tournament or lesson is no longer here.",
            Self::EventOver => "That is over, or has not begun, so it cannot be changed in that way.",
            Self::NeedsChannel => "Its games need threads, so open it in a server's text channel, and not in a thread.",
            Self::NotAnOrganiser => {
                "That is for organisers: those who may manage this channel, or who have the role that /config names."
            }
            Self::ChannelHasOne { is_lesson: true } => {
                "This channel has a lesson going. Tap Release on its roster or use /lesson cancel, or use another channel."
            }
            Self::ChannelHasOne { .. } => {
                "This channel has a tournament going. Finish it or use /tournament cancel, or use another channel."
            }
            Self::TooManyEvents { max } => {
                return write!(f, "A server may have {max} tournaments and lessons going. Finish or cancel one first.");
            }
            Self::FormatNeedsDuel => {
                "Only a game of two sides has a choice of format. Leave format: out, and I use the one that suits it."
            }
            Self::RoundsAreFixed => "Only a Swiss and a tournament at tables take rounds:. Leave it out.",
            Self::NeedsPace => "A tournament needs a pace, or one absent player would hold up everybody. Try 2 days.",
            Self::NeedsOneSpan => "Give one span of time, as 12h or 2 days.",
            Self::SignUpClosed => "Sign-up has closed. An organiser can still give you another's place.",
            Self::Full { max } => return write!(f, "It is full, with {max} players."),
            Self::TooFew { least } => return write!(f, "It needs {} to begin. They tap Join.", count(*least as i64, "player")),
            Self::AlreadyBegun => "It has already begun.",
            Self::NotEntered => "You are not taking part in it. Its message has Join while there is room.",
            Self::AlreadyInEvent => "A substitute must be somebody who has had no part in this tournament.",
            Self::NoSuchGame { games: 0 } => "The tournament has no games yet.",
            Self::NoSuchGame { games } => return write!(f, "The tournament's games are numbered from 1 to {games}."),
            Self::NoSuchPlayer => "That user is not playing in this tournament.",
            Self::GameNotLive => "That game is not under way. /tournament award corrects a result.",
            Self::OwnGame => "Nobody rules on their own games or opponents. Ask another organiser.",
            Self::RoundHasGone => {
                "The bracket has moved on from that game, so its result stands. /tournament substitute can still change a place."
            }
            Self::NothingWritten => "Nothing was written, so nothing was saved. Try again, in a sentence or more.",
            Self::PredictionMade => "Your game has begun, so your prediction stands.",
            Self::GameNotPlayed => "Finish your game first. Then you can write it up.",
            Self::NudgedLately { seconds_left } => {
                return write!(f, "The class has just been nudged. You can again in {}.", duration_words(*seconds_left));
            }
            Self::CannotSeeGame => "That game is in a channel that you cannot see.",
        })
    }
}
