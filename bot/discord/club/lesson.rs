//! A lesson's roster, and the pages that walk a pupil through its seven steps.

use privateer_rules::Side;
use privateer_rules::text::{all, count};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::tournament::{held_note, short_name};
use crate::app::App;
use crate::club::{Board, LessonPart, LessonStep, Pupil, Which, class_chart};
use crate::discord::control::{Control, EventAction};
use crate::discord::forms::Answers;
use crate::discord::markup::mention;
use crate::discord::message::{Button, Embed, MAX_UPLOAD_BYTES, Message};
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::{HistoryRefusal, Result, refuse};
use crate::lessons::{MAX_ARTICLE_CHARS, MAX_REASON_CHARS, MAX_SUMMARY_CHARS, chart_words};
use crate::record::{EventId, EventStage};

const FIELD: &str = "text";

const INTRODUCTION: &str = "A Baltimore Clipper hunts a British merchant ship and her Navy escort. Each of you reads the \
    rules, predicts who will win, plays a classmate, and writes it up. Only you and your teacher see what you write, until \
    the teacher releases it.";

fn button(id: EventId, label: &str, action: EventAction) -> Button {
    Button::plain(label, Control::Event(id, action))
}

fn main_button(id: EventId, label: &str, action: EventAction) -> Button {
    Button::main(label, Control::Event(id, action))
}

pub async fn roster(app: &App, board: &Board) -> Result<Message> {
    let (event, id, stage) = (&board.event, board.event.id, board.event.state.stage);
    let name = |pupil: Pupil| match pupil.step {
        LessonStep::Play(thread) => format!("{} <#{thread}>", short_name(event, Some(pupil.writing.participant))),
        _ => short_name(event, Some(pupil.writing.participant)),
    };
    let group = |(heading, is_in): (&str, fn(LessonStep) -> bool)| {
        let names: Vec<_> = board.pupils().filter(|pupil| is_in(pupil.step)).map(name).collect();
        (!names.is_empty()).then(|| format!("**{heading} ({})**\n{}\n", names.len(), names.join(", ")))
    };
    type Holds = fn(LessonStep) -> bool;
    let groups: [(_, Holds); 5] = [
        ("Yet to predict", |step| step == LessonStep::Predict),
        ("Have predicted", |step| step == LessonStep::WaitForPartner),
        ("Playing", |step| matches!(step, LessonStep::Play(_))),
        ("Writing up", |step| matches!(step, LessonStep::Summarise | LessonStep::WriteArticle)),
        ("Written up", |step| step == LessonStep::Compare),
    ];
    let roster = Embed::new(
        count(board.pupils().count() as i64, "pupil"),
        groups.into_iter().filter_map(group).collect::<String>(),
    );
    let news = match stage {
        EventStage::SignUp => "**A lesson is open.** Tap **Join**.",
        EventStage::Playing => "**The lesson is under way.** Tap **My next step**.",
        EventStage::Over => "**The lesson is over.** Everybody in it can now read the write-ups.",
        EventStage::Cancelled => "**The lesson was called off.**",
    };
    let message = Message::new([news.to_owned()].into_iter().chain(held_note(event)).collect::<Vec<_>>().join("\n"));
    let message = message.embed(Embed::new("Baltimore and the War of 1812", INTRODUCTION));
    // Before the end, the chart would show a pupil what the others have predicted.
    let message =
        if stage == EventStage::Over { with_chart(app, message, roster, board).await? } else { message.embed(roster) };
    let (join, next) =
        (main_button(id, "Join", EventAction::Join), main_button(id, "My next step", EventAction::NextStep));
    let (nudge, pdf) = (button(id, "Nudge", EventAction::Nudge), button(id, "Get the PDF", EventAction::Pdf));
    Ok(match stage {
        EventStage::SignUp => message
            .buttons([join, next, button(id, "Leave", EventAction::Leave)])
            .buttons([button(id, "Pair the class (teacher)", EventAction::Start), nudge]),
        EventStage::Playing => {
            message.buttons([next, join]).buttons([nudge, pdf, button(id, "Release (teacher)", EventAction::Release)])
        }
        EventStage::Over | EventStage::Cancelled => message.buttons([next, pdf]),
    })
}

async fn with_chart(app: &App, message: Message, embed: Embed, board: &Board) -> Result<Message> {
    let chart = class_chart(board);
    let alt_text = chart_words(&chart).join(" ");
    Ok(message.picture(embed, "class.png", app.pictures.chart(chart).await?, &alt_text))
}

pub async fn next_step(request: &Request<'_>, which: Which) -> Result<Reply> {
    let (app, club) = (request.app, &request.app.club);
    let board = club.board(club.event(&request.caller, which).await?).await?;
    let (id, scenario, step) = (board.event.id, &board.event.scenario, board.pupil(&request.caller)?.step);
    let page = |title: &str, text: &str| Message::default().embed(Embed::new(title, text));
    let (again, write) = (button(id, "My next step", EventAction::NextStep), |part| EventAction::Write(part));
    Ok(Reply::Private(match step {
        LessonStep::Predict => {
            let sides = (0..).map(Side).zip(&scenario.lineup().sides);
            let sides = sides.map(|(side, info)| {
                main_button(id, &format!("The {} will win", info.name), write(LessonPart::Prediction(side)))
            });
            let rules = Button::plain("Full rules", Control::Rules(scenario.title().id.to_owned()));
            let message = page("Step 1: read the rules", scenario.title().primer);
            message
                .embed(Embed::new("Then predict", "Which side will win? Tap it, and say why."))
                .buttons(sides.chain([rules]))
                .with_own_way_on()
        }
        LessonStep::WaitForPartner => {
            let text = "Your prediction is saved. When your teacher pairs the class, I set out your board in a thread and ping you there.";
            page("Steps 2 and 3: a partner and a board", text).buttons([again])
        }
        LessonStep::Play(thread) => page(
            "Step 4: play",
            &format!("Your game is in <#{thread}>. Tap the buttons under its map. Come back here when it is over."),
        )
        .buttons([again]),
        LessonStep::Summarise => {
            page("Step 5: the battle", "Write a summary of your battle. What happened, and what decided it?")
                .buttons([main_button(id, "Write my summary", write(LessonPart::Summary))])
        }
        LessonStep::WriteArticle => {
            let text =
                "Write a newspaper article on the part that Baltimore and its Clippers played in the War of 1812.";
            let revise = button(id, "Change my summary", write(LessonPart::Summary));
            page("Step 6: the newspaper", text)
                .buttons([main_button(id, "Write my article", write(LessonPart::Article)), revise])
        }
        LessonStep::Compare => {
            let embed = Embed::new("Step 7: compare", "You have finished. Was your game like the rest of the class's?");
            with_chart(app, Message::default(), embed, &board).await?.buttons([
                button(id, "Change my summary", write(LessonPart::Summary)),
                button(id, "Change my article", write(LessonPart::Article)),
                button(id, "Get the PDF", EventAction::Pdf),
            ])
        }
    }))
}

pub async fn form(request: &Request<'_>, id: EventId, part: LessonPart) -> Result<Reply> {
    let club = &request.app.club;
    let board = club.board(club.event(&request.caller, Which::Id(id)).await?).await?;
    let writing = board.pupil(&request.caller)?.writing;
    let (title, label, max, text) = match part {
        LessonPart::Prediction(_) => ("Your prediction", "Why will that side win?", MAX_REASON_CHARS, &writing.reason),
        LessonPart::Summary => {
            ("Your summary of the battle", "What happened, and what decided it?", MAX_SUMMARY_CHARS, &writing.summary)
        }
        LessonPart::Article => (
            "Your newspaper article",
            "Baltimore and its Clippers in the War of 1812",
            MAX_ARTICLE_CHARS,
            &writing.article,
        ),
    };
    let input = text
        .iter()
        .fold(CreateInputText::new(InputTextStyle::Paragraph, label, FIELD).max_length(max), CreateInputText::value);
    let form = CreateModal::new(Control::Event(id, EventAction::Write(part)).to_string(), title);
    Ok(Reply::Form(form.components(vec![CreateActionRow::InputText(input)])))
}

pub async fn save_writing(request: &Request<'_>, id: EventId, part: LessonPart, answers: Answers<'_>) -> Result<Reply> {
    request.app.club.write(&request.caller, Which::Id(id), part, answers.of(FIELD)).await?;
    next_step(request, Which::Id(id)).await
}

pub async fn nudge(request: &Request<'_>, which: Which) -> Result<Reply> {
    let board = request.app.club.nudge(&request.caller, which).await?;
    let is_behind = |pupil: &Pupil| !matches!(pupil.step, LessonStep::WaitForPartner | LessonStep::Compare);
    let behind: Vec<_> =
        board.pupils().filter(is_behind).filter_map(|it| board.event.member(it.writing.participant)).collect();
    if behind.is_empty() {
        return reply_privately("Nobody has anything to do just now.");
    }
    let text = format!(
        "{}, the lesson is waiting for you.",
        all(&behind.iter().map(|it| mention(it.user)).collect::<Vec<_>>())
    );
    let message = Message::new(text).pinging(behind.into_iter(), request.app.services.clock.now());
    Ok(Reply::Public(message.buttons([main_button(board.event.id, "My next step", EventAction::NextStep)])))
}

pub async fn pdf(request: &Request<'_>, which: Which) -> Result<Reply> {
    request.expect_delay();
    let pdf = request.app.club.class_pdf(&request.caller, which).await?;
    if pdf.len() > request.upload_limit.max(MAX_UPLOAD_BYTES) {
        return refuse(HistoryRefusal::TooLargeToSend);
    }
    Ok(Reply::Private(Message::new("The lesson as it stands, ready to print.").file("lesson.pdf".to_owned(), pdf)))
}
