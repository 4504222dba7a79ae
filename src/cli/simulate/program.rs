//! Another program as a player: a record a line in, a step a line out.
//!
//! Each error here is the end of a sentence, which the caller begins with the program's name.

use super::player::CommandLine;
use crate::record::Record;
use crate::rules::Step;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{convert::Infallible, thread};

/// In bytes, with the line's end.
const LONGEST_ANSWER: usize = 1024;
/// How long a program has to end by itself, once its input is closed.
const GRACE: Duration = Duration::from_secs(1);

/// The copies of one program that are waiting for a question. There is at most one for each thread that plays.
#[derive(Default)]
pub struct Pool {
    idle: Mutex<Vec<Process>>,
}

impl Pool {
    /// The program's next step, which is legal.
    pub fn ask(&self, command: &CommandLine, record: &Record, patience: Duration) -> Result<Step, String> {
        let idle = self.idle().pop();
        let mut process = match idle {
            Some(process) => process,
            None => Process::start(command).map_err(|error| format!("cannot be started: {error}"))?,
        };
        let question = format!("{}\n", serde_json::Value::from(record.to_string()));
        let answer = process.ask(question, patience)?;
        let step = answer.parse().map_err(|cause| format!("answered {answer:?}, which is no step: {cause}"))?;
        record.position().check(step).map_err(|refusal| format!("answered {answer:?}, but {refusal}"))?;
        self.idle().push(process);
        Ok(step)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A pipe has no timeout in either direction, so threads work the pipes and channels do the waiting.
struct Process {
    child: Child,
    /// Dropping it closes the program's input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    /// Disconnects once the program has closed its standard error, and all of that has been passed on.
    ended: Receiver<Infallible>,
}

impl Process {
    fn start(command: &CommandLine) -> io::Result<Self> {
        let (its_input, mut input) = io::pipe()?;
        let (output, its_output) = io::pipe()?;
        let (mut errors, its_errors) = io::pipe()?;
        let (questions, asked) = mpsc::channel::<String>();
        let (answer, answers) = mpsc::sync_channel(0);
        let (end, ended) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || asked.iter().try_for_each(|question| input.write_all(question.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let read = output.by_ref().take(LONGEST_ANSWER as u64).read_until(b'\n', &mut line);
                if !matches!(read, Ok(1..)) || answer.send(line).is_err() {
                    break;
                }
            }
        })?;
        // Its standard error is copied to ours, and not shared. A process that it left running would hold a shared one
        // open, and whoever reads ours would wait for ever.
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut errors, &mut io::stderr());
            drop(end);
        })?;
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(its_input).stdout(its_output).stderr(its_errors);
        Ok(Self { child: program.spawn()?, questions: Some(questions), answers, ended })
    }

    fn ask(&mut self, question: String, patience: Duration) -> Result<String, String> {
        // A failure to send is ignored: the silence or the exit that follows makes a clearer error.
        if let Some(questions) = &self.questions {
            let _ = questions.send(question);
        }
        match self.answers.recv_timeout(patience) {
            Ok(line) if line.len() == LONGEST_ANSWER && !line.ends_with(b"\n") => {
                Err(format!("answered with a line of more than {LONGEST_ANSWER} bytes"))
            }
            Ok(line) => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "did not answer within {} s; it must end and flush each line, and --patience gives it longer",
                patience.as_secs()
            )),
            Err(RecvTimeoutError::Disconnected) => Err(match self.end(patience) {
                Ok(status) => format!("ended without an answer ({status})"),
                Err(error) => format!("ended without an answer ({error})"),
            }),
        }
    }

    fn end(&mut self, grace: Duration) -> io::Result<ExitStatus> {
        self.questions = None;
        let deadline = Instant::now() + grace;
        let _ = self.ended.recv_timeout(grace);
        // A program may close its pipes a moment before it exits, and its own status is the one to report.
        while self.child.try_wait()?.is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end(GRACE);
    }
}
