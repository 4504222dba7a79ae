//! Refusals of the rules, the record's reader and the server, worded for a child.

use super::{colour, corridors, mana_count, manas, runner, team, the, tr};
use crate::record::{Cause, Expected, MAX_STEPS, NameError, ReadError};
use crate::rules::{Refusal, SetupError};
use crate::table::ProblemCode;
use crate::tournament::MAX_PLAYERS;

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => tr!(refusal.game_over).into(),
        Refusal::NotYourTurn { to_act } => tr!(refusal.not_your_turn, team = team(to_act)),
        Refusal::SupplyDrawDue { runner: next } => tr!(refusal.supply_draw_due, runner = runner(next)),
        Refusal::BonusDrawDue { team: next } => tr!(refusal.bonus_draw_due, team = team(next)),
        Refusal::TheftDrawDue => tr!(refusal.theft_draw_due).into(),
        Refusal::NoDrawDue => tr!(refusal.no_draw_due).into(),
        Refusal::NotInBag { colour: of } => tr!(refusal.not_in_bag, colour = colour(of)),
        Refusal::OverflowFirst { runner: full } => tr!(refusal.overflow_first, runner = runner(full)),
        Refusal::BonusFirst => tr!(refusal.bonus_first).into(),
        Refusal::CallFirst => tr!(refusal.call_first).into(),
        Refusal::TakeFirst => tr!(refusal.take_first).into(),
        Refusal::OnlyInSupply => tr!(refusal.only_in_supply).into(),
        Refusal::OnlyInMovement => tr!(refusal.only_in_movement).into(),
        Refusal::OnlyInTheft => tr!(refusal.only_in_theft).into(),
        Refusal::NoBonus => tr!(refusal.no_bonus).into(),
        Refusal::NoTheft => tr!(refusal.no_theft).into(),
        Refusal::IsHome { runner: home } => tr!(refusal.is_home, runner = runner(home)),
        Refusal::NotHeld { runner: short, missing } => {
            tr!(refusal.not_held, runner = runner(short), manas = manas(missing))
        }
        Refusal::GiftToSelf => tr!(refusal.gift_to_self).into(),
        Refusal::EmptyGift => tr!(refusal.empty_gift).into(),
        Refusal::OutOfReach { giver, to, distance, reach } => {
            tr!(refusal.out_of_reach, mate = the(to), distance = corridors(distance), giver = the(giver), n = reach)
        }
        Refusal::WrongFee { giver, fee, .. } => {
            tr!(refusal.wrong_fee, giver = the(giver), fee = mana_count(fee))
        }
        Refusal::AlreadyAdvanced { runner: tired } => tr!(refusal.already_advanced, runner = runner(tired)),
        Refusal::CannotPay { runner: short, missing } => {
            tr!(refusal.cannot_pay, runner = runner(short), manas = manas(missing))
        }
        Refusal::NotInBonus { colour: of } => tr!(refusal.not_in_bonus, colour = colour(of)),
        Refusal::NotARival { victim } => tr!(refusal.not_a_rival, runner = runner(victim)),
        Refusal::NotTogether { thief, victim } => {
            tr!(refusal.not_together, thief = runner(thief), victim = runner(victim))
        }
        Refusal::EmptyFiole { runner: empty } => tr!(refusal.empty_fiole, runner = runner(empty)),
        Refusal::SameCall { colour: called } => tr!(refusal.same_call, colour = colour(called)),
        Refusal::SafeStart => tr!(refusal.safe_start).into(),
        Refusal::TheftIsOff => tr!(refusal.theft_is_off).into(),
    }
}

pub fn read_error(error: &ReadError) -> String {
    let cause = match &error.cause {
        Cause::TooLarge => tr!(unread.too_large).into(),
        Cause::NotText => tr!(unread.not_text).into(),
        Cause::NotARecord => tr!(unread.not_a_record).into(),
        Cause::LaterVersion { version } => tr!(unread.later_version, version = version),
        Cause::UnknownWord { word, expected: sort } => {
            tr!(unread.unknown_word, word = word, expected = expected(*sort))
        }
        Cause::MissingWord { expected: sort } => tr!(unread.missing_word, expected = expected(*sort)),
        Cause::NoTeams => tr!(unread.no_teams).into(),
        Cause::HeaderTwice => tr!(unread.header_twice).into(),
        Cause::HeaderLate => tr!(unread.header_late).into(),
        Cause::Dungeon { error } => tr!(unread.dungeon, n = error.corridors),
        Cause::Name { error: NameError::Empty } => tr!(unread.empty_name).into(),
        Cause::Name { error: NameError::TooLong } => tr!(table.too_long).into(),
        Cause::Name { error: NameError::Control } => tr!(table.invisible).into(),
        Cause::Setup { error } => setup(*error),
        Cause::Forbidden { refusal: cause } => refusal(*cause),
        Cause::TooManySteps => tr!(unread.too_many_steps, n = MAX_STEPS),
        Cause::MissingPass { team: late, .. } => tr!(unread.missing_pass, team = late.name()),
    };
    tr!(unread.line, line = error.line, cause = cause)
}

fn expected(expected: Expected) -> &'static str {
    match expected {
        Expected::Version => tr!(expected.version),
        Expected::Team => tr!(expected.team),
        Expected::Runner => tr!(expected.runner),
        Expected::Action => tr!(expected.action),
        Expected::Colour => tr!(expected.colour),
        Expected::Corridor => tr!(expected.corridor),
        Expected::Place => tr!(expected.place),
        Expected::Calling => tr!(expected.calling),
        Expected::Shows => tr!(expected.shows),
        Expected::End => tr!(expected.end),
        Expected::Header => tr!(expected.header),
        Expected::HouseRule => tr!(expected.house_rule),
    }
}

fn setup(error: SetupError) -> String {
    match error {
        SetupError::TeamCount { .. } => problem(ProblemCode::ImpossibleTable),
        SetupError::TeamTwice { team: twice } => tr!(unread.team_twice, team = team(twice)),
        SetupError::TeamAbsent { team: absent } => tr!(unread.team_absent, team = team(absent)),
        SetupError::StartTwice { runner: twice } => tr!(unread.start_twice, runner = runner(twice)),
        SetupError::StartAtHome { runner: home, last } => tr!(unread.start_at_home, runner = runner(home), last = last),
        SetupError::StartOverflows { runner: full } => tr!(unread.start_overflows, runner = runner(full)),
        SetupError::TooManyManas { colour: of } => tr!(unread.too_many_manas, colour = colour(of)),
    }
}

pub fn problem(code: ProblemCode) -> String {
    match code {
        ProblemCode::TooManyRequests | ProblemCode::Busy => tr!(problem.busy),
        ProblemCode::TooManyGames => tr!(problem.too_many_games),
        ProblemCode::TooLarge => tr!(problem.too_large),
        ProblemCode::ForeignOrigin => tr!(problem.foreign_origin),
        ProblemCode::Malformed | ProblemCode::ClientDraw => tr!(problem.malformed),
        ProblemCode::BadName => tr!(problem.bad_name),
        ProblemCode::NoSuchGame => tr!(problem.no_such_game),
        ProblemCode::NoSuchPage => tr!(problem.no_such_page),
        ProblemCode::CutLink => tr!(problem.cut_link),
        ProblemCode::NoSuchCode => tr!(problem.no_such_code),
        ProblemCode::TooManyCodes => tr!(problem.too_many_codes),
        ProblemCode::NoPush => tr!(problem.no_push),
        ProblemCode::NoCookie => tr!(problem.no_cookie),
        ProblemCode::NoSeat | ProblemCode::NotYourTeam => tr!(problem.no_seat),
        ProblemCode::NotYours => tr!(problem.not_yours),
        ProblemCode::LostOutbox => tr!(problem.lost_outbox),
        ProblemCode::Stale | ProblemCode::PlayedElsewhere | ProblemCode::AgainstTheRules => tr!(problem.stale),
        ProblemCode::SeatTaken | ProblemCode::NoSuchSeat => tr!(problem.seat_taken),
        ProblemCode::ImpossibleTable => tr!(problem.impossible_table),
        ProblemCode::UndoAfterDraw => tr!(problem.undo_after_draw),
        ProblemCode::NothingToUndo => tr!(problem.nothing_to_undo),
        ProblemCode::NotYourStep => tr!(problem.not_your_step),
        ProblemCode::GameOver => tr!(refusal.game_over),
        ProblemCode::NotOver => tr!(problem.not_over),
        ProblemCode::StepLimit => tr!(problem.step_limit),
        ProblemCode::TooSoon => tr!(problem.too_soon),
        ProblemCode::BadSeatLink | ProblemCode::BadMovingLink => tr!(problem.bad_seat_link),
        ProblemCode::HintsOff => tr!(problem.hints_off),
        ProblemCode::Paused => tr!(heat.paused),
        ProblemCode::UndoInHeat => tr!(heat.no_undo),
        ProblemCode::NoSuchTournament => tr!(tournament.no_such),
        ProblemCode::NotTheHost => tr!(tournament.not_the_host),
        ProblemCode::DoorClosed => tr!(tournament.door_closed),
        ProblemCode::TournamentFull => return tr!(tournament.full, n = MAX_PLAYERS),
        ProblemCode::TournamentLimit => tr!(tournament.limit),
        ProblemCode::TooFewPlayers => tr!(tournament.too_few),
        ProblemCode::NoSuchPlayer => tr!(tournament.no_such_player),
        ProblemCode::WrongHeat => tr!(tournament.wrong_heat),
        ProblemCode::Unreadable => tr!(problem.unreadable),
        ProblemCode::Database => tr!(problem.database),
        ProblemCode::TooLate => tr!(problem.too_late),
        ProblemCode::Network => tr!(problem.network),
        ProblemCode::NeedsNetwork => tr!(problem.needs_network),
    }
    .into()
}
