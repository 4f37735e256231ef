//! `check --testlib`.

use super::*;

pub fn testlib<G: GameOptions>(board: &G, files: &[PathBuf], appes: bool) -> Status {
    let mut report = files.get(3).filter(|_| files.len() == 4);
    let mut judge = || {
        let ([input, output, answer], true) =
            (files.first_chunk().context(TESTLIB_USAGE)?, files.len() == 3 && !appes || files.len() == 4)
        else {
            bail!(TESTLIB_USAGE)
        };
        report.map_or(Ok(()), |path| overwriting::refuse_inputs(path, &files[..3])).inspect_err(|_| report = None)?;
        anyhow::ensure!(
            files[..3].iter().filter(|&path| path == Path::new("-")).count() < 2,
            "only one file can be standard input"
        );
        let case = read_test(board, input, answer)?;
        // A contestant who wrote no file has answered wrongly.
        Ok(read_output(output).map_or_else(
            |error| Some(sanitised(&format!("{error:#}"), 500)),
            |bytes| case.find_error_in_output(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes)),
        ))
    };
    let (code, heading, outcome, message) = match judge() {
        Ok(None) => (TESTLIB_OK, "ok", "accepted", "the answer is right".to_owned()),
        Ok(Some(flaw)) => (TESTLIB_WRONG, "wrong answer", "wrong-answer", flaw),
        Err(error) => (TESTLIB_FAIL, "FAIL", "fail", sanitised(&format!("{error:#}"), 500)),
    };
    let text = if appes { appes_report(outcome, &message) } else { message.clone() };
    match report.map_or(Ok(()), |report| std::fs::write(report, text)) {
        Ok(()) => {
            say(&format!("{heading} {message}\n"));
            Status::Judge(code)
        }
        Err(error) => {
            say(&format!("FAIL cannot write the report: {error}\n"));
            Status::Judge(TESTLIB_FAIL)
        }
    }
}

/// Builds testlib's XML report. Non-ASCII characters are escaped, so the text is valid in the declared encoding.
fn appes_report(outcome: &str, message: &str) -> String {
    let escaped = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => c.to_string(),
        _ if c.is_control() => ".".to_owned(),
        _ => format!("&#{};", u32::from(c)),
    };
    let message: String = message.chars().map(escaped).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{message}</result>\n")
}
