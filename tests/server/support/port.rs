//! Ports for programs that cannot choose their own, or that must find the same one after a restart.

use super::{eventually, wait_for};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

/// A loopback port that the system gives to nobody else while this lives, though a server may listen on it.
pub struct Port {
    pub number: u16,
    /// Both ends of a connection to it. They are what keeps it taken once its first listener has gone.
    _connection: [TcpStream; 2],
}

impl Port {
    pub fn reserve() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let connection = [TcpStream::connect(address).unwrap(), listener.accept().unwrap().0];
        drop(listener);
        // A process that another thread is starting holds a copy of the listener for a moment.
        eventually(|| TcpStream::connect(address).err());
        Self { number: address.port(), _connection: connection }
    }
}

/// Starts a server and waits until it answers. If it never does, the test fails with what it printed.
#[track_caller]
pub fn start_listening(command: &mut Command, mut answers: impl FnMut() -> bool) -> Child {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut child = command.stderr(log.reopen().unwrap()).spawn().unwrap();
    let has_started = wait_for(|| if answers() { Some(true) } else { child.try_wait().unwrap().map(|_| false) });
    if has_started != Some(true) {
        child.kill().unwrap();
        child.wait().unwrap();
        panic!("{command:?} did not start:\n{}", std::fs::read_to_string(&log).unwrap());
    }
    child
}

#[test]
fn a_reserved_port_is_given_to_nobody_else_and_a_server_can_use_it() {
    let ports: Vec<Port> = (0..30).map(|_| Port::reserve()).collect();
    for _ in 0..5000 {
        let given = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        assert!(ports.iter().all(|port| port.number != given), "{given} was given away");
    }
    TcpListener::bind(("127.0.0.1", ports[0].number)).unwrap();
}

#[test]
#[should_panic(expected = "did not start:\nno such port")]
fn a_server_that_cannot_start_says_why() {
    start_listening(Command::new("sh").args(["-c", "echo no such port >&2"]), || false).wait().unwrap();
}
