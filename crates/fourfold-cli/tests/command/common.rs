//! Runs the real binary.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value;

/// The command, or a script that runs it under an emulator.
pub const FOURFOLD: &str = match option_env!("EMULATED_FOURFOLD") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_fourfold"),
};
pub const CRATE: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{CRATE}/samples/{name}")).unwrap()
}

/// A running `fourfold`, which is killed if a test leaves it.
pub struct Live {
    pub child: Child,
    stdin: Option<ChildStdin>,
    stdout: BufReader<ChildStdout>,
}

impl Live {
    /// `words` are split at spaces, and `more` follow as they are.
    pub fn start(words: &str, more: &[&str]) -> Self {
        let mut command = Command::new(FOURFOLD);
        command.args(words.split(' ')).args(more).current_dir(CRATE).env_remove("CLICOLOR_FORCE");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { stdin: child.stdin.take(), stdout: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, text: &str) {
        self.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The next line that begins with `start`.
    pub fn expect(&mut self, start: &str) -> String {
        (&mut self.stdout)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.starts_with(start))
            .unwrap_or_else(|| panic!("no `{start}`"))
    }

    /// Reads standard error up to and including `text`.
    pub fn expect_on_stderr(&mut self, text: &str) {
        let stderr = self.child.stderr.as_mut().unwrap();
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let mut byte = [0];
            stderr.read_exact(&mut byte).unwrap();
            seen.push(byte[0]);
        }
    }

    #[cfg(unix)]
    pub fn take_stdin(&mut self) -> ChildStdin {
        self.stdin.take().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Waits for the end, with standard input still open unless `input` closes it.
    pub fn finish(mut self, input: Option<&[u8]>) -> Ran {
        let stderr = self.child.stderr.take().unwrap();
        let mut out = String::new();
        let err = std::thread::scope(|scope| {
            if let Some(input) = input {
                let mut stdin = self.stdin.take().unwrap();
                scope.spawn(move || {
                    // A program that refuses its input early closes the pipe.
                    let _ = stdin.write_all(input);
                });
            }
            let err = scope.spawn(move || std::io::read_to_string(stderr).unwrap());
            self.stdout.read_to_string(&mut out).unwrap();
            err.join().unwrap()
        });
        Ran { code: self.child.wait().unwrap().code().unwrap(), out, err }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn run(words: &str, input: &str) -> Ran {
    run_with(words, &[], input)
}

pub fn run_with(words: &str, more: &[&str], input: &str) -> Ran {
    Live::start(words, more).finish(Some(input.as_bytes()))
}

/// The input and the answer of each seeded case that this `judge` command exports.
pub fn exported(command: &str) -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_with(command, &["--export", folder.path().to_str().unwrap()], "").code, 0);
    let read = |number, extension| std::fs::read_to_string(folder.path().join(format!("case-{number:04}.{extension}")));

    let mut cases = Vec::new();
    while let Ok(input) = read(cases.len() + 1, "in") {
        let answer = read(cases.len() + 1, "ans").unwrap();
        cases.push((input, answer));
    }
    cases
}

/// Starts `fourfold serve`, and returns it with its port.
pub fn server() -> (Live, u16) {
    let mut live = Live::start("serve --port 0 --memory 8 --threads 1", &[]);
    let address = live.expect("http://127.0.0.1:");
    let (_, port) = address.trim_end_matches('/').rsplit_once(':').unwrap();
    (live, port.parse().unwrap())
}

/// Sends a request, and returns the status and the last line of JSON in the response.
pub fn exchange(port: u16, route: &str, request: &Value) -> (u16, Value) {
    let headers = format!("Host: localhost:{port}\r\nConnection: close");
    let mut response = post(port, route, &headers, &request.to_string());
    let status = status(&mut response);
    let rest = std::io::read_to_string(response).unwrap();
    let last_line = rest.lines().rfind(|line| line.starts_with('{')).unwrap();
    (status, serde_json::from_str(last_line).unwrap())
}

pub fn post(port: u16, route: &str, headers: &str, body: &str) -> BufReader<TcpStream> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let head = format!(
        "POST /api/{route} HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    // The server may refuse a long body before it has all been sent.
    let _ = stream.write_all((head + body).as_bytes());
    BufReader::new(stream)
}

pub fn status(response: &mut BufReader<TcpStream>) -> u16 {
    let status_line = response.lines().next().unwrap().unwrap();
    status_line.split(' ').nth(1).unwrap().parse().unwrap()
}
