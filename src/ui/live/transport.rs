//! A session's requests, as server functions.

use crate::api;
use crate::rules::Step;
use crate::session::{Answer, Call, Request};
use crate::table::{Plan, ProblemCode};
use crate::ui::request::{Way, call, read_game};

fn lines(steps: Vec<Step>) -> Vec<String> {
    steps.iter().map(Step::to_string).collect()
}

/// `way` is that of a change. The rest is in no hurry, and asks the device first: another tab may have left the server.
pub async fn send(id: String, request: Request, way: Way) -> Result<Answer, ProblemCode> {
    let is_change = !matches!(request.call, Call::Read | Call::Hint { .. });
    let (version, way) = (request.version, if is_change || way == Way::Server { way } else { Way::Device });
    let view = match request.call {
        Call::Read => read_game(&id, version),
        Call::Play(step) => call(api::Play { id, version, step: step.to_string() }),
        Call::Undo => call(api::Undo { id, version }),
        Call::Defend { team, on } => call(api::Defend { id, team, on }),
        Call::Plan { team, plan: Plan { round, supply, movement, theft }, key } => {
            let [supply, movement, theft] = [supply, movement, theft].map(|steps| steps.map(lines));
            call(api::StorePlan { id, team, round, supply, movement, theft, key: Some(key), version: Some(version) })
        }
        Call::Hint { team, drafted, .. } => {
            let hint = call(api::AskHint { id, version, team: Some(team), drafted: Some(lines(drafted)) });
            return Ok(Answer::Hint(hint.send_by(way).await?));
        }
    };
    Ok(Answer::View(Box::new(view.send_by(way).await?)))
}
