//! The briefing that opens a turn.
