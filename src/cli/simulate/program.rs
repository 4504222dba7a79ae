//! Another program as a player: a record a line in, a step a line out. An error here goes on from the program's name.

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

/// The copies of one program that are waiting for a question. There are never more than threads that ask.
#[derive(Default)]
pub struct Pool(Mutex<Vec<Process>>);

impl Pool {
    /// The program's next step, which is legal.
    pub fn ask(&self, command: &CommandLine, record: &Record, patience: Duration) -> Result<Step, String> {
        let idle = self.idle().pop();
        let started = idle.map_or_else(|| Process::start(command), Ok);
        let mut process = started.map_err(|error| format!("cannot be started: {error}"))?;
        let answer = process.ask(format!("{}\n", serde_json::Value::from(record.to_string())), patience)?;
        let step = answer.parse().map_err(|cause| format!("answered {answer:?}, which is no step: {cause}"))?;
        record.position().check(step).map_err(|refusal| format!("answered {answer:?}, but {refusal}"))?;
        self.idle().push(process);
        Ok(step)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
        let ((its_input, mut input), (output, its_output), (mut errors, its_errors)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let ((questions, asked), (answer, answers), (end, ended)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(0), mpsc::channel());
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
        // Were ours inherited, anything that the program left running would keep our own caller waiting.
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut errors, &mut io::stderr());
            drop(end);
        })?;
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(its_input).stdout(its_output).stderr(its_errors);
        Ok(Self { child: program.spawn()?, questions: Some(questions), answers, ended })
    }

    fn ask(&mut self, question: String, patience: Duration) -> Result<String, String> {
        // If it no longer reads, what it does instead of answering says more than a broken pipe would.
        let _ = self.questions.as_ref().map(|questions| questions.send(question));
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
