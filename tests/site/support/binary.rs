use std::{
    io::{BufRead, BufReader, Lines},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};

use super::Visitor;

pub fn redboard(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_redboard"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command
}

/// The exit code, and all that was printed.
pub fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
pub fn succeeds(arguments: &str, folder: &Path) -> String {
    let (code, output) = run(&mut redboard(arguments, folder));
    assert_eq!(code, 0, "{arguments}: {output}");
    output
}

/// The real binary, serving. It is killed when dropped.
pub struct Server {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    pub visitor: Visitor,
}

impl Server {
    pub fn start(arguments: &str, folder: &Path) -> Self {
        Self::spawn(&mut redboard(&format!("{arguments} --listen 127.0.0.1:0"), folder))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let origin = output.find_map(|line| Some(line.unwrap().strip_prefix("Redboard is running at ")?.to_owned()));
        Self { child, output, visitor: Visitor::new(Visitor::http_client(), origin.expect("the server did not start")) }
    }

    pub fn owner_link(&mut self) -> String {
        self.output.nth(1).unwrap().unwrap().trim().to_owned()
    }

    pub fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Sends SIGTERM, and returns the exit code.
    pub fn stop(mut self) -> i32 {
        kill_process(self.id(), Signal::TERM).unwrap();
        self.child.wait().unwrap().code().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
