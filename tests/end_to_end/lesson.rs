//! A class at play: predictions, write-ups, worksheets and the comparison.

use crate::pictures::assert_png;
use crate::server::Server;
use crate::stand_in::permission;

const TEACHER: u64 = 300;
const GAME: &str = "baltimore-clipper";

#[tokio::test]
async fn fifteen_games_in_threads_give_one_comparison_and_write_ups_stay_text() {
    let server = Server::start().await;
    server.world().members.insert(TEACHER, (permission::MANAGE_CHANNELS, vec![]));
    let mut last = (0, 0);
    for pair in 0..15 {
        let (host, guest) = (200 + 2 * pair, 201 + 2 * pair);
        server.slash(host, server.channel, &format!("/game new game:{GAME} opponent:{guest} thread:true")).await;
        let thread = *server.world().threads_of(server.channel).last().unwrap();
        server.slash(guest, thread, "/game join").await;
        let first_side = server.complete(TEACHER, thread, "/predict winner:").await.remove(0);
        server.slash(TEACHER, thread, &format!("/predict winner:{} why:-@here", first_side.as_str().unwrap())).await;
        assert!(server.slash(host, thread, "/report").await.content.contains("No game has finished"));
        server.slash(if pair < 9 { guest } else { host }, thread, "/game resign").await;
        last = (host, thread);
    }
    server.settle().await;
    let (pupil, thread) = last;
    assert!(server.world().posts(thread).pop().unwrap().text().contains(", wrong. -@\u{200b}here"));
    assert!(server.slash(TEACHER, thread, "/report").await.content.contains("Only this game's players"));

    let form = server.command(pupil, thread, "/report").await;
    server
        .submit(pupil, thread, &form, &["=1+1", "# EXTRA\n@everyone **read** [this](https://example.com), \"friends\""])
        .await;
    server.settle().await;
    let posted = server.world().posts(thread).pop().unwrap();
    let harmless =
        "\\# EXTRA\n@\u{200b}everyone \\*\\*read\\*\\* \\[this\\](https:\u{200b}//example.\u{200b}com), \"friends\"";
    assert!(posted.pinged.is_empty() && posted.text().contains(harmless), "{}", posted.text());
    let worksheet =
        String::from_utf8(server.slash(pupil, thread, "/worksheet").await.file(".md").bytes.to_vec()).unwrap();
    for part in ["## Predictions\n\n- player300: ", "win: resignation", "Map of ", "## Log", "\\=1+1", harmless] {
        assert!(worksheet.contains(part), "{part} is not in {worksheet}");
    }

    let chart = server.say(pupil, &format!("/results game:{GAME}")).await;
    assert!(!chart.is_private());
    assert_png(&chart.file("results.png").bytes);
    assert!(
        ["15 games", " (9); ", " (6)", "60% right"].iter().all(|figure| chart.text().contains(figure)),
        "{}",
        chart.text()
    );
    assert!(server.say(pupil, &format!("/results game:{GAME} csv:true")).await.content.contains("for organisers"));
    let sheet = server.say(TEACHER, &format!("/results game:{GAME} here:true csv:true")).await;
    let rows: Vec<_> = csv::Reader::from_reader(&sheet.file(".csv").bytes[..]).records().map(Result::unwrap).collect();
    assert!(sheet.is_private() && rows.len() == 45, "two players and an onlooker for each game");
    let written = rows.iter().find(|row| row[5] == format!("player{pupil}")).unwrap();
    assert!(&written[10] == "'=1+1" && written[11].ends_with("(https://example.com), \"friends\""));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}
