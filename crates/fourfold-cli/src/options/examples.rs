//! The examples at the end of each `--help`.

pub const TOP: &str = "\
Examples:
  fourfold connect4 solve 4453 --all     Score every move after columns 4, 4, 5 and 3 are played
  fourfold connect4 review 4453623       Find the mistakes in a game
  fourfold connect4 cheat board.txt      Find the fewest moves that win for Red if Blue never moves
  fourfold boxes replay game.txt         Print who made each move of a game, and the score
  fourfold serve                         Play and review both games in a browser

Exit codes:
  0    The command succeeded
  1    `check` or `judge` found a wrong answer, or `validate` found an invalid input
  2    The input or the arguments could not be used
  3    `solve` ran out of time before it proved the result
  130  The command was interrupted, for example by Ctrl-C";

pub const SERVE: &str = "\
Examples:
  # Serve the page at http://127.0.0.1:4444/
  fourfold serve
  # Use another port
  fourfold serve --port 9000";

pub const COMPLETIONS: &str = "\
Examples:
  # Turn on tab completion in the current bash session
  source <(fourfold completions bash)
  # Save the script for zsh (the folder must be in your fpath)
  fourfold completions zsh > ~/.zfunc/_fourfold";

pub struct Examples {
    pub task: &'static str,
    pub show: &'static str,
    pub solve: &'static str,
    pub review: &'static str,
    pub play: &'static str,
    pub puzzles: &'static str,
    pub check: &'static str,
    pub validate: &'static str,
    pub judge: &'static str,
    pub engine: &'static str,
    pub play_match: &'static str,
}

/// Builds the text of one command's examples from pairs of a purpose and arguments.
macro_rules! examples {
    ($game:literal: $($purpose:literal => $arguments:literal,)+) => {
        concat!("Examples:", $("\n  # ", $purpose, "\n  fourfold ", $game, " ", $arguments),+)
    };
}

pub const CONNECT4: Examples = Examples {
    task: examples!("connect4":
        "Print the columns to play, or -1 if Red cannot win (board.txt has six rows of R, B and .)"
            => "cheat board.txt",
        "Show the winning moves on the board after columns 4, 4, 5 and 3 are played" => "cheat --explain 4453",
        "Answer every board in a file, and print JSON" => "cheat --batch --json boards.txt",
    ),
    show: examples!("connect4":
        "Draw the board after columns 4, 4, 5 and 3 are played" => "show 4453",
        "Also save a board as an image" => "show board.txt --svg board.svg",
    ),
    solve: examples!("connect4":
        "Score every move after columns 4, 4, 5 and 3 are played" => "solve 4453 --all",
        "Show a perfect game on an empty 6x5 board" => "solve --size 6x5 --moves '' --line",
        "Solve every position in a file" => "solve --batch positions.txt",
    ),
    review: examples!("connect4":
        "Review a game, given as the columns that were played" => "review 4453623",
        "Explain its mistakes, and save a picture of each" => "review 4453623 --explain --svg pictures",
        "Review every game in a file, and print JSON" => "review --batch --json games.txt",
    ),
    play: examples!("connect4":
        "Play Red against the computer" => "play",
        "Move second against the strongest level" => "play --side blue --level full",
        "Continue a game with another person, and save it" => "play 4453 --two-players > game.txt",
    ),
    puzzles: examples!("connect4":
        "Print ten puzzles, with their answers below" => "puzzles",
        "Write a sheet of twelve easy puzzles to print" => "puzzles --count 12 --difficulty 1 --html sheet.html",
    ),
    check: examples!("connect4":
        "Check the answer in answer.txt" => "check board.txt answer.txt",
        "Act as the checker of a contest judge that uses testlib" => "check --testlib 1.in 1.out 1.ans",
    ),
    validate: examples!("connect4":
        "Check a test input" => "validate 1.in",
        "Also require that Red can win in one move" => "validate --max-drops 1 1.in",
        "Act as the input validator of a Kattis problem" => "validate --kattis 1.in",
    ),
    judge: examples!("connect4":
        "Test a Python solution" => "judge -- python3 solution.py",
        "Test a compiled solution, and save an input that it fails on" => "judge --save failed.in -- ./solution",
        "Write test cases that Red wins in one move to a folder" => "judge --max-drops 1 --export cases",
    ),
    engine: examples!("connect4":
        "Read UGI commands from standard input, and play at full strength" => "engine",
        "Play at a lower level" => "engine --level club",
    ),
    play_match: examples!("connect4":
        "Play 20 games against the built-in opponent" => "match -- python3 bot.py",
        "Play 100 games against a stronger level, and save them"
            => "match --level expert --games 100 --out games.txt -- ./bot",
        "Compare two versions of a bot" => "match --against 'python3 old.py' -- python3 new.py",
    ),
};

pub const BOXES: Examples = Examples {
    task: examples!("boxes":
        "Replay a game (game.txt has the number of dots per side, then one `x1 y1 x2 y2` per move)"
            => "replay game.txt",
        "Also draw the board, and list the moves that closed a box" => "replay --explain game.txt",
        "Give the moves on the command line" => "replay --boxes 2x2 --moves '1 1 2 1, 1 1 1 2'",
    ),
    show: examples!("boxes":
        "Draw the board at the end of a game" => "show game.txt",
        "Also save the board as an image" => "show game.txt --svg game.svg",
    ),
    solve: examples!("boxes":
        "Score every legal move at the end of an unfinished game" => "solve game.txt --all",
        "Solve the empty board of 3x3 boxes" => "solve --boxes 3x3 --moves ''",
        "Solve every position in a file" => "solve --batch positions.txt",
    ),
    review: examples!("boxes":
        "Review a saved game" => "review game.txt",
        "Review every game in a file, and print JSON" => "review --batch --json games.txt",
    ),
    play: examples!("boxes":
        "Play against the computer on 5x5 boxes" => "play",
        "Move second against the strongest level, on a smaller board" => "play --boxes 3x3 --side b --level full",
        "Play against another person, and save the game" => "play --two-players > game.txt",
    ),
    puzzles: examples!("boxes":
        "Print ten puzzles, with their answers below" => "puzzles",
        "Write a sheet of puzzles about double-dealing on 4x4 boxes"
            => "puzzles --boxes 4x4 --theme double-dealing --html sheet.html",
    ),
    check: examples!("boxes":
        "Check the answer in answer.txt" => "check game.txt answer.txt",
        "Act as the checker of a contest judge that uses testlib" => "check --testlib 1.in 1.out 1.ans",
    ),
    validate: examples!("boxes":
        "Check a test input" => "validate 1.in",
        "Act as the input validator of a Kattis problem" => "validate --kattis 1.in",
    ),
    judge: examples!("boxes":
        "Test a Python solution" => "judge -- python3 solution.py",
        "Test a compiled solution, and save an input that it fails on" => "judge --save failed.in -- ./solution",
        "Write the test cases to a folder" => "judge --export cases",
    ),
    engine: examples!("boxes":
        "Read UGI commands from standard input, and play at full strength" => "engine",
        "Use 3x3 boxes as the starting position" => "engine --boxes 3x3",
    ),
    play_match: examples!("boxes":
        "Play 20 games against the built-in opponent" => "match -- python3 bot.py",
        "Play a stronger level on a smaller board, and save the games"
            => "match --boxes 3x3 --level expert --out games.txt -- ./bot",
        "Compare two versions of a bot" => "match --against 'python3 old.py' -- python3 new.py",
    ),
};
