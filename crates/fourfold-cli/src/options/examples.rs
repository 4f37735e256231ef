//! The examples at the foot of each `--help`.

pub const TOP: &str = "\
Examples:
  fourfold connect4 solve 4453 --all     the result of every column
  fourfold connect4 review 4453623       which move lost?
  fourfold connect4 cheat board.txt      the Connect Four contest task
  fourfold boxes replay game.txt         the Dots and Boxes contest task
  fourfold serve                         both games in a browser

Exit codes:
  0 answered, 1 wrong answer or invalid input found, 2 bad input or usage, 3 stopped before the proof, 130 Ctrl-C";

pub const SERVE: &str = "Examples:\n  fourfold serve\n  fourfold serve --port 9000";
pub const COMPLETIONS: &str =
    "Examples:\n  source <(fourfold completions bash)\n  fourfold completions zsh > ~/.zfunc/_fourfold";

pub struct Examples {
    pub task: &'static str,
    pub show: &'static str,
    pub solve: &'static str,
    pub review: &'static str,
    pub play: &'static str,
    pub check: &'static str,
    pub validate: &'static str,
    pub judge: &'static str,
    pub engine: &'static str,
    pub play_match: &'static str,
}

macro_rules! examples {
    ($game:literal: $($arguments:literal),+) => {
        concat!("Examples:", $("\n  fourfold ", $game, " ", $arguments),+)
    };
}

pub const CONNECT4: Examples = Examples {
    task: examples!("connect4": "cheat board.txt", "cheat --explain 4453", "cheat --batch --json boards.txt"),
    show: examples!("connect4": "show 4453", "show board.txt --svg board.svg"),
    solve: examples!("connect4": "solve 4453 --all", "solve --size 6x5 --moves '' --line", "solve --batch positions.txt"),
    review: examples!("connect4": "review 4453623", "review --batch --json games.txt"),
    play: examples!("connect4": "play", "play --side blue --level full", "play 4453 --two-players > game.txt"),
    check: examples!("connect4": "check board.txt answer.txt", "check --testlib 1.in 1.out 1.ans"),
    validate: examples!("connect4": "validate 1.in", "validate --max-drops 1 1.in", "validate --kattis 1.in"),
    judge: examples!("connect4": "judge -- python3 solution.py", "judge --save failed.in -- ./solution", "judge --max-drops 1 --export cases"),
    engine: examples!("connect4": "engine", "engine --level club"),
    play_match: examples!("connect4": "match -- python3 bot.py", "match --level expert --games 100 --out games.txt -- ./bot", "match --against 'python3 old.py' -- python3 new.py"),
};

pub const BOXES: Examples = Examples {
    task: examples!("boxes": "replay game.txt", "replay --explain game.txt", "replay --boxes 2x2 --moves '1 1 2 1, 1 1 1 2'"),
    show: examples!("boxes": "show game.txt", "show game.txt --svg game.svg"),
    solve: examples!("boxes": "solve game.txt --all", "solve --boxes 3x3 --moves ''", "solve --batch positions.txt"),
    review: examples!("boxes": "review game.txt", "review --batch --json games.txt"),
    play: examples!("boxes": "play", "play --boxes 3x3 --side b --level full", "play --two-players > game.txt"),
    check: examples!("boxes": "check game.txt answer.txt", "check --testlib 1.in 1.out 1.ans"),
    validate: examples!("boxes": "validate 1.in", "validate --kattis 1.in"),
    judge: examples!("boxes": "judge -- python3 solution.py", "judge --save failed.in -- ./solution", "judge --export cases"),
    engine: examples!("boxes": "engine", "engine --boxes 3x3"),
    play_match: examples!("boxes": "match -- python3 bot.py", "match --boxes 3x3 --level expert --out games.txt -- ./bot", "match --against 'python3 old.py' -- python3 new.py"),
};
