//! Runs the real binary.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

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
    pub fn json(&self) -> serde_json::Value {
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
        let (stderr, mut seen) = (self.child.stderr.as_mut().unwrap(), Vec::new());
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
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status().unwrap().success()
        );
    }

    /// Waits for the end, with standard input still open unless `input` closes it.
    pub fn finish(mut self, input: Option<&[u8]>) -> Ran {
        let (mut stderr, mut out) = (self.child.stderr.take().unwrap(), String::new());
        let feed = input.map(|input| (self.stdin.take().unwrap(), input));
        let err = std::thread::scope(|scope| {
            // A program that refuses its input early closes the pipe.
            scope.spawn(move || feed.map(|(mut stdin, input)| stdin.write_all(input).is_ok()));
            let err = scope.spawn(move || std::io::read_to_string(&mut stderr).unwrap());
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
    (1..).map_while(|number| read(number, "in").ok().zip(read(number, "ans").ok())).collect()
}

pub fn server() -> (Live, u16) {
    let mut live = Live::start("serve --port 0 --memory 8 --threads 1", &[]);
    let port = live.expect("http://127.0.0.1:").trim_end_matches('/').rsplit(':').next().unwrap().parse().unwrap();
    (live, port)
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
    response.lines().next().unwrap().unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}
