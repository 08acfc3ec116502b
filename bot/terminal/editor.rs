//! Line editing, with completion from the legal orders.

use anyhow::Result;
use privateer_rules::{Order, Seats, State};
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Helper, highlight, hint, validate};

pub struct Editor(rustyline::Editor<Completions, DefaultHistory>);

impl Editor {
    pub fn new() -> Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        Ok(Self(rustyline::Editor::with_config(config)?))
    }

    /// The next line, or `None` when the player leaves. `commands` are completed beside the orders.
    pub fn read(&mut self, prompt: &str, state: &State, seats: Seats, commands: Vec<String>) -> Result<Option<String>> {
        self.0.set_helper(Some(Completions { state: state.clone(), seats, commands }));
        match self.0.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

struct Completions {
    state: State,
    seats: Seats,
    commands: Vec<String>,
}

impl Completions {
    /// Where the word being typed starts, and what could stand there.
    fn at(&self, typed: &str) -> (usize, Vec<String>) {
        let starting = |prefix: &str, words: Vec<String>| {
            let prefix = prefix.trim_start_matches('/').to_lowercase();
            words.into_iter().filter(|word| word.trim_start_matches('/').starts_with(&prefix)).collect()
        };
        let Some((head, word)) = typed.rsplit_once(' ') else {
            let verbs = self.state.verbs(self.seats).into_iter().map(|verb| format!("/{} ", verb.name));
            return (0, starting(typed, verbs.chain(self.commands.clone()).collect()));
        };
        if let (Ok(order), Some(colon)) = (typed.parse::<Order>(), typed.rfind(':'))
            && let Some((option, _)) = order.options().last()
        {
            let values = self.state.complete(self.seats, &order, option).into_iter().map(|choice| choice.value + " ");
            let (values, so_far) = (values.collect::<Vec<_>>(), typed[colon + 1..].trim_start().to_lowercase());
            let unfinished =
                |value: &String| value.to_lowercase().starts_with(&so_far) && value.to_lowercase() != so_far;
            if values.iter().any(unfinished) {
                return (colon + 1, values.into_iter().filter(unfinished).collect());
            }
        }
        let Ok(order) = head.parse::<Order>() else { return (0, Vec::new()) };
        let params = self.state.scenario().title().verb(order.verb()).map_or(&[][..], |verb| verb.params);
        let is_open =
            |name: &&str| order.get(name).is_none() && !self.state.complete(self.seats, &order, name).is_empty();
        let options = params.iter().map(|param| param.name).filter(is_open).map(|name| format!("{name}:"));
        // With nothing typed, the next option in order is the one wanted.
        (head.len() + 1, starting(word, options.take(if word.is_empty() { 1 } else { usize::MAX }).collect()))
    }
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = self.at(&line[..cursor]);
        Ok((
            start,
            words.into_iter().map(|word| Pair { display: word.trim_end().to_owned(), replacement: word }).collect(),
        ))
    }
}

impl hint::Hinter for Completions {
    type Hint = String;
}

impl highlight::Highlighter for Completions {}
impl validate::Validator for Completions {}
impl Helper for Completions {}

#[test]
fn completion_leads_from_verb_to_option_to_a_value_with_spaces() {
    let scenario = privateer_rules::Title::find("privateers-war").unwrap().default_scenario();
    let state = privateer_rules::referee(&scenario, "").unwrap().state;
    let completions = Completions { seats: state.status().waiting(), state, commands: vec!["/quit".to_owned()] };
    let offered = |typed| {
        let (start, words) = completions.at(typed);
        (start, words.join("|"))
    };
    assert_eq!(offered(""), (0, "/place |/quit".to_owned()));
    assert_eq!(offered("pl"), (0, "/place ".to_owned()));
    assert_eq!(offered("/place "), (7, "to:".to_owned()));
    assert_eq!(offered("/place to:north o"), (10, "North Offing ".to_owned()));
    assert_eq!(offered("/place to:North Offing ").1, "");
}
