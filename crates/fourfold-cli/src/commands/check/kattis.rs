//! `check --kattis`.

use super::*;

pub fn kattis<G: GameOptions>(board: &G, files: &[PathBuf]) -> Result<Status> {
    // A problem may pass flags of its own after the folder. This checker has none.
    let [input, answer, feedback, ..] = files else {
        bail!("--kattis needs INPUT ANSWER FEEDBACK_DIR as arguments, and the answer to check on standard input")
    };
    let flaw = flaw(&read_test(board, input, answer)?, Path::new("-"))?;
    let message = feedback.join("judgemessage.txt");
    overwriting::refuse_inputs(&message, [input, answer, Path::new("-")])?;
    std::fs::write(&message, format!("{}\n", flaw.as_deref().unwrap_or("the answer is right")))
        .with_context(|| format!("cannot write {}", message.display()))?;
    Ok(Status::for_kattis(flaw.is_none()))
}
