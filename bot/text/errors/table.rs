//! The words for a [`TableRefusal`].

use std::fmt;

use crate::error::TableRefusal;
use crate::record::duration_words;

impl fmt::Display for TableRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGame => f.write_str("There is no game in this channel. Start one with /game new."),
            Self::GameDeleted => f.write_str("That game is no longer stored. Start one with /game new."),
            Self::OtherChannel => f.write_str("That control belongs to a game in another channel. Use it there."),
            Self::ChannelTaken => {
                f.write_str("This channel already has a game. Finish it, or start yours in another channel or thread.")
            }
            Self::ChannelNotAllowed => {
                f.write_str("This server does not allow games in this channel. /config lists the channels that do.")
            }
            Self::TooManyGames { max } => write!(f, "This server has {max} games going, the limit. End one first."),
            Self::TooManyOwnGames { max } => write!(
                f,
                "You have opened {max} games that are still going, which is the most. Finish or end one first: /games lists them."
            ),
            Self::TooManyGamesToday { max } => write!(
                f,
                "You have opened {max} games in a day, which is the most. Try again tomorrow, or join a game that someone else opens."
            ),
            Self::NotStarted => {
                f.write_str("The game has not started: a seat is still empty. Take one with /game join.")
            }
            Self::AlreadyStarted => f.write_str("This game has already started."),
            Self::GameOver => f.write_str("This game is over. Start another with /game new or /game rematch."),
            Self::NotOver => f.write_str("Finish this game first. Then /game rematch swaps the sides."),
            Self::NotAPlayer => f.write_str(
                "Only this game's players can do that. You can follow it with /status and /log, or \
                 start your own with /game new.",
            ),
            Self::NotPlayerOrOrganiser => {
                f.write_str("Only this game's players can end it, or an organiser who has not played in it.")
            }
            Self::Stale => f.write_str("The game has moved on since that was shown, so nothing was done."),
            Self::ComputerIsDeciding => {
                f.write_str("The computer is making this decision for you. It will be done in a moment.")
            }
            Self::NothingToUndo => f.write_str("You have given no order that could be taken back."),
            Self::NoSeatForComputer => {
                f.write_str("No seat is left for the computer. Give opponent: or computer:, not both.")
            }
            Self::NoFreeSeat => f.write_str(
                "No such seat is free: it is taken, or held for someone who was challenged. Its \
                 player can add you with /game invite.",
            ),
            Self::CannotStartEarly => {
                f.write_str("This game starts by itself when every seat is filled. You may take both with /game join.")
            }
            Self::StarterNotSeated => f.write_str("Take a seat first, with /game join."),
            Self::SeatFull { max } => write!(f, "A side has {max} players at most. Use /game replace instead."),
            Self::ComputerCannotShare => {
                f.write_str("The computer takes a whole side or none. Leave out player: to give it the side.")
            }
            Self::OnlyComputersLeft => {
                f.write_str("That would leave the computer playing itself. Use /game resign or /game end.")
            }
            Self::NoSeatToLeave => f.write_str("You have no seat in this game to leave."),
            Self::SeatNotNamed => f.write_str("Say which seat with side:."),
            Self::PlayerNotInSeat => f.write_str("That player does not hold that seat. /status shows who sits where."),
            Self::NotYourSeat => {
                f.write_str("You can re-seat only your own side. Ask an organiser who has not played in this game.")
            }
            Self::AlreadyInSeat { name } => write!(f, "{name} already plays that side."),
            Self::SeatsAreArranged => f.write_str(
                "The seats of a tournament's or a lesson's game are fixed. Ask its organiser for a substitute.",
            ),
            Self::MustPredict => f.write_str("Make your prediction before you play. Tap My next step."),
            Self::NotTheHost => {
                f.write_str("Somebody opened this game for others, and only they can close it. You can /game leave.")
            }
            Self::NotInvited => f.write_str("You have not been asked to take a seat in this game."),
            Self::NoDrawInCooperativeGame => {
                f.write_str("A co-operative game has no draws. Play on, or use /game resign or /game end.")
            }
            Self::NoDrawWithComputer => {
                f.write_str("The computer plays on. You can /game resign, or call the game off with /game end.")
            }
            Self::OfferClosed => f.write_str("That offer has been answered or has lapsed."),
            Self::NotYourOffer => f.write_str("That offer is not yours to answer."),
            Self::OfferDeclined => f.write_str("That was declined. You can ask again next turn."),
            Self::OfferPending => f.write_str("That has been asked already, and is waiting for an answer."),
            Self::Paused => f.write_str("The game is paused. /game resume starts it again."),
            Self::AlreadyPaused => f.write_str("The game is already paused. /game resume starts it again."),
            Self::NotPaused => f.write_str("The game is not paused."),
            Self::PauseUsedUp { allowance } => write!(
                f,
                "Your side has used its {} of pause. Ask the other side or an organiser.",
                duration_words(*allowance)
            ),
            Self::PausedByOtherSide { seconds_left } => write!(
                f,
                "The other side paused the game. It resumes when they say, or in {} at most.",
                duration_words(*seconds_left)
            ),
            Self::TooSoonToClaim { silence } => write!(
                f,
                "You can claim a game once another side has kept it waiting for {}.",
                duration_words(*silence)
            ),
        }
    }
}
