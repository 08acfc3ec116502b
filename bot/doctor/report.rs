//! The lines that the doctor prints, one for each check.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Result, ensure};
use privateer_rules::text::count;

use crate::discord::send_error::SendError;

#[derive(Default)]
pub struct Report {
    faults: i64,
}

impl Report {
    pub fn ok(&mut self, check: &str, finding: impl Display) {
        print("ok", check, finding);
    }

    /// Something that does not stop the bot, but that its host would want to know.
    pub fn note(&mut self, check: &str, finding: impl Display) {
        print("note", check, finding);
    }

    /// Something that stops the bot or a game. The finding ends with its cure.
    pub fn fault(&mut self, check: &str, finding: impl Display) {
        self.faults += 1;
        print("FAULT", check, finding);
    }

    /// Discord's answer to a check's question. Getting none is that check's fault.
    pub fn answer<T>(&mut self, check: &str, answer: Result<T, SendError>) -> Option<T> {
        let advice = "Try again in a few minutes, and see discordstatus.com.";
        answer.inspect_err(|error| self.fault(check, format!("The request to Discord failed ({error}). {advice}"))).ok()
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.faults == 0, "Found {}.", count(self.faults, "fault"));
        let _ = writeln!(std::io::stdout(), "Found no fault.");
        Ok(())
    }
}

fn print(verdict: &str, check: &str, finding: impl Display) {
    // The checks go on if the reader has closed the pipe, so that the exit code is true and a trial post is deleted.
    let _ = writeln!(std::io::stdout(), "{verdict:<5} {check}: {}", finding.to_string().replace(char::is_control, " "));
}
