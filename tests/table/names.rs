//! A name and a score are a player's, and go to nobody else.

use crate::support::{Friends, OPENING, clock, view};
use fairy_race::advice::Level;
use fairy_race::rules::Team::{self, Black, Brown, Pink};
use fairy_race::table::{Clock, Event, GameId, NoteKind, ProblemCode, Table, Upgrade};
use fairy_race::{bot, record::Name};
use serde_json::json;

fn name(text: &str) -> Option<Name> {
    text.parse().ok()
}

/// A short game, with Zoé as pink.
fn zoe_and_tom() -> Friends {
    let mut game = Friends::at("fairy-race 1\ndungeon: red blue yellow\nteams: pink brown\n", 1);
    for (team, text) in [(Pink, "Zoé"), (Brown, "Tom")] {
        game.ask(team, |table, who, _| table.rename(who, team, text.parse().unwrap())).unwrap();
    }
    game
}

/// Brown only ever passes.
fn finish(game: &mut Friends) {
    while let Some(team) = game.table.position().to_act() {
        let position = *game.table.position();
        let pass = fairy_race::rules::Step::Pass { team };
        let step = if team == Brown && position.check(pass).is_ok() {
            pass
        } else {
            bot::choose(Level::Adept, &position, &mut game.rng).unwrap()
        };
        if game.table.bot_to_act().is_some() {
            game.ask(Brown, |table, _, rng| table.play_bot(table.version(), &[step], rng).map(Some)).unwrap();
        } else {
            game.play(step);
        }
    }
}

/// With every name that the store has, as the server would look them up.
fn rematch(game: &mut Friends, asker: Team) {
    let opening = game.table.next_game(game.people[asker as usize].browser, &mut game.rng).unwrap();
    let names = game.table.names();
    game.table = Table::open(game.table.id().rematch(), opening, 0).unwrap();
    game.table.set_names(names);
}

/// Pink's name and wins, as a view has them.
fn pink(game: &Friends) -> (Option<Name>, u32) {
    let view = game.view(Brown, None);
    let index = view.seats.iter().position(|seat| seat.team == Pink).unwrap();
    (view.seats[index].name.clone().or(view.seats[index].kept_for.clone()), view.wins[index])
}

#[test]
fn a_newcomer_gets_neither_the_name_nor_the_wins_of_whoever_left() {
    for joins_before_the_rematch in [true, false] {
        let mut game = zoe_and_tom();
        finish(&mut game);
        game.ask(Pink, |table, who, _| table.leave(who, Pink)).unwrap();
        let newcomer = game.people[Black as usize];
        let join = |game: &mut Friends| game.ask(Black, |table, _, _| table.join(newcomer, Pink, None)).unwrap();
        if joins_before_the_rematch {
            join(&mut game);
        }
        assert_eq!(game.table.record().name(Pink), name("Zoé").as_ref(), "she played that game");
        rematch(&mut game, Brown);
        join(&mut game);
        assert_eq!(pink(&game), (None, 0));
    }
}

#[test]
fn a_name_can_be_erased_after_the_end_by_its_player_even_once_they_have_left() {
    let mut game = zoe_and_tom();
    finish(&mut game);
    game.ask(Pink, |table, who, _| table.leave(who, Pink)).unwrap();
    let erase = |game: &mut Friends, by| game.ask(by, |table, who, _| table.erase_name(who, Pink));
    assert_eq!(
        [erase(&mut game, Brown), erase(&mut game, Black)],
        [Err(ProblemCode::NotYourTeam), Err(ProblemCode::NoSeat)]
    );
    erase(&mut game, Pink).unwrap();
    assert_eq!((game.table.record().name(Pink), game.table.record().name(Brown)), (None, name("Tom").as_ref()));
}

#[test]
fn someone_for_whom_a_bot_won_is_in_the_rematch_only_once_they_come_and_in_no_later_game() {
    for comes in [true, false] {
        let mut game = zoe_and_tom();
        game.ask(Pink, |table, who, _| table.free(who, Pink, Some(Level::Adept), clock(0, 0))).unwrap();
        finish(&mut game);
        let names = game.table.names();
        rematch(&mut game, Brown);
        assert_eq!((pink(&game), game.view(Pink, None).lost), ((None, 0), vec![Pink]));
        if comes {
            let zoe = game.people[Pink as usize];
            game.ask(Pink, |table, _, _| table.join(zoe, Pink, None)).unwrap();
            game.table.set_names(names);
            assert_eq!(pink(&game), (name("Zoé"), 1));
        } else {
            finish(&mut game);
            rematch(&mut game, Brown);
            assert!(!game.table.knows(game.people[Pink as usize].browser));
        }
    }
}

#[test]
fn a_join_in_the_log_is_put_down_to_the_player_who_made_it_alone() {
    let mut game = Friends::at(OPENING, 1);
    let newcomer = game.people[Black as usize];
    game.ask(Brown, |table, who, _| table.leave(who, Brown)).unwrap();
    game.ask(Black, |table, _, _| table.join(newcomer, Brown, name("Max"))).unwrap();
    let view = game.view(Pink, None);
    let joins: Vec<_> = view.notes.iter().filter(|note| (note.team, note.kind) == (Brown, NoteKind::Joined)).collect();
    assert_eq!((joins.len(), &view.seats[1].joined[..]), (2, &[joins[1].version][..]));
}

#[test]
fn a_rematch_waits_for_someone_on_the_podium_but_not_for_ever() {
    let mut game = zoe_and_tom();
    finish(&mut game);
    rematch(&mut game, Pink);
    let [zoe, tom, ..] = game.people;
    assert_eq!(game.table.awaited_from().map(|(_, team)| team), Some(Brown));
    let on_podium = |seconds: u64| Clock { is_on_podium: true, ..clock(1000 * seconds, 120) };
    assert_eq!(
        [719, 720].map(|seconds| game.table.free(zoe.browser, Brown, None, on_podium(seconds)).is_ok()),
        [false, true]
    );

    assert_eq!(game.table.arrive(zoe.browser, clock(200_000, 120)), None);
    game.table.apply(game.table.arrive(tom.browser, clock(200_000, 120)).unwrap(), 200_000).unwrap();
    assert_eq!(
        (view(&game.table, zoe, 210_000, None).waited, game.table.arrive(tom.browser, clock(210_000, 120))),
        (10, None)
    );
}

#[test]
fn an_old_game_keeps_the_names_that_it_showed_and_no_other() {
    let person = |browser: &str| json!({"person": {"browser": browser.repeat(26), "links": []}});
    let seat = |team, name: Option<&str>, occupant, absent| json!({"team": team, "name": name, "occupant": occupant, "absent": absent});
    let seated = |seat, note: Option<&str>| json!({"seated": {"seats": [seat], "note": note}});
    let [first, second, third] = ["1", "2", "3"].map(|digit| GameId::parse(&digit.repeat(20)).unwrap());
    let opened = |brown| {
        let seats = [seat("pink", Some("Zoé"), person("a"), json!(null)), brown];
        json!({"opened": {"record": OPENING, "seats": seats, "hints": true, "series": first}})
    };
    let histories = [
        (
            first,
            vec![
                opened(seat("brown", Some("Rude"), person("b"), json!(null))),
                seated(seat("brown", Some("Tom"), person("b"), json!(null)), None),
                seated(
                    seat("brown", None, json!({"bot": "adept"}), json!(["b".repeat(26), "Tom"])),
                    Some("bot_seated"),
                ),
            ],
        ),
        (second, vec![opened(seat("brown", Some("Gone"), json!("open"), json!(null)))]),
        (third, vec![opened(seat("brown", Some("Tom"), person("c"), json!(null)))]),
    ];
    let mut upgrade = Upgrade::default();
    let [first, second, third] = histories.map(|(id, events)| {
        let mut texts: Vec<_> = events.iter().map(|event| event.to_string()).collect();
        let names = upgrade.game(id, &mut texts).unwrap();
        assert!(["Zoé", "Rude", "Tom", "Gone"].iter().all(|name| !texts.concat().contains(name)));
        let mut events = texts.iter().map(|text| serde_json::from_str::<Event>(text).unwrap());
        let mut table = Table::open(id, events.next().unwrap(), 0).unwrap();
        events.for_each(|event| table.apply(event, 0).unwrap());
        table.set_names(names.clone());
        (table, names.len())
    });
    assert_eq!((first.0.record().name(Brown), first.1), (name("Tom").as_ref(), 2));
    assert_eq!((second.0.record().name(Brown), second.1), (None, 1));
    assert_ne!(
        first.0.shown_player(&first.0.seats()[1]),
        third.0.seats()[1].player,
        "a newcomer had inherited Tom's name"
    );
    assert_eq!(first.0.seats()[0].player, second.0.seats()[0].player, "erasing Zoé in one game erases her in both");
}
