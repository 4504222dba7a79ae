//! The outbox as browsers have stored it.

use crate::support::{Friends, OPENING, settle, steps};
use fairy_race::rules::Team::{Brown, Pink};
use fairy_race::session::{Command, Session};
use fairy_race::table::ProblemCode;
use serde_json::{Value, from_value, json};

/// For each kind of change, the team that makes it and the commands that leave it in the outbox.
fn outboxes() -> Value {
    let play = |line| Command::Play(steps(&[line]));
    let (gift, ahead) = (play("pink gnome gives ogre blue"), play("brown gnome gives ogre blue"));
    let course = Command::Follow(Brown, steps(&["brown lutin advances"]));
    let cases = [
        (Pink, vec![], vec![gift.clone(), Command::Defend { team: Pink, on: true }]),
        (Pink, vec![gift], vec![Command::Undo]),
        (Brown, vec![], vec![ahead.clone(), play("brown passes"), Command::ForgoTheft { team: Brown, on: true }]),
        (Brown, vec![], vec![Command::Advance(Brown)]),
        (Brown, vec![], vec![course]),
        (Brown, vec![ahead, play("brown passes")], vec![Command::Undo]),
    ];
    let outbox = |(team, sent, unsent): (_, Vec<Command>, Vec<Command>)| {
        let mut game = Friends::at(OPENING, 1);
        let mut page = Session::new(game.view(team, None));
        sent.into_iter().for_each(|command| page.command(command));
        settle(&mut game, team, &mut page);
        unsent.into_iter().for_each(|command| page.command(command));
        json!(page.outbox())
    };
    cases.into_iter().map(outbox).collect()
}

#[test]
fn an_outbox_is_stored_in_the_form_that_browsers_hold() {
    let held: Value = serde_json::from_str(include_str!("outbox.json")).unwrap();
    assert_eq!(outboxes(), held);
}

#[test]
fn one_from_release_0_2_0_is_sent_and_one_that_cannot_be_read_is_told() {
    let mut game = Friends::at(OPENING, 1);
    let gifts = ["pink gnome gives ogre blue", "pink lutin gives gnome red"];
    let entry =
        |(at, step)| json!({"id": at, "team": "pink", "change": {"Play": step}, "at": at, "basis": 1, "tried": null});
    let old = json!({"queue": (6..).zip(gifts).map(entry).collect::<Value>(), "dropped": [], "draft": null});
    for _ in 0..2 {
        let mut page = Session::new(game.view(Pink, None));
        page.resume(from_value(old.clone()).ok(), 1);
        settle(&mut game, Pink, &mut page);
        assert_eq!((game.played(), page.loss()), (steps(&gifts), None));
    }

    let mut page = Session::new(game.view(Pink, None));
    page.resume(from_value(json!({"queue": 1})).ok(), 1);
    assert_eq!(page.loss().map(|loss| loss.cause), Some(ProblemCode::LostOutbox));
}
