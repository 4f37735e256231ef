//! What to tell a user whose program cannot be started.

use std::path::Path;

pub fn cannot_run(path: &Path) -> String {
    let name = path.display();
    match advice(path) {
        Some(advice) => format!("cannot run {name} ({advice})"),
        None => format!("cannot run {name}"),
    }
}

pub fn is_source_file(path: &Path) -> bool {
    const EXTENSIONS: &[&str] =
        &["c", "cpp", "cc", "cxx", "h", "rs", "go", "hs", "pas", "java", "kt", "py", "js", "mjs", "rb", "sh"];
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

fn advice(path: &Path) -> Option<String> {
    let name = path.to_string_lossy();
    if !path.is_file() {
        let is_quoted = name.contains(' ');
        return is_quoted.then(|| "if this is a command with arguments, write it without quotation marks".to_owned());
    }

    let file = shlex::try_quote(&name).ok()?;
    let stem = path.file_stem()?.to_string_lossy();
    let program = shlex::try_quote(&stem).ok()?;
    let compile = |command: String| format!("compile it with `{command}`, and then put ./{program} after the --");
    let interpret = |interpreter: &str| format!("name its interpreter, as in `-- {interpreter} {file}`");
    Some(match path.extension().and_then(|extension| extension.to_str()) {
        Some("c") => compile(format!("gcc -O2 -o {program} {file}")),
        Some("cpp" | "cc" | "cxx" | "C") => compile(format!("g++ -O2 -o {program} {file}")),
        Some("rs") => compile(format!("rustc -O -o {program} {file}")),
        Some("go") => compile(format!("go build -o {program} {file}")),
        Some("hs") => compile(format!("ghc -O -o {program} {file}")),
        Some("pas") => compile(format!("fpc -O2 -o{program} {file}")),
        Some("java") => format!("compile it with `javac -d . {file}`, and then put `java {program}` after the --"),
        Some("kt") => {
            let command = format!("kotlinc {file} -include-runtime -d {program}.jar");
            format!("compile it with `{command}`, and then put `java -jar {program}.jar` after the --")
        }
        Some("py") => interpret("python3"),
        Some("js" | "mjs") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("sh") => interpret("sh"),
        _ if path.parent() == Some(Path::new("")) => format!("to run a file in this folder, write ./{file}"),
        _ => "make the file executable, or put its interpreter before it".to_owned(),
    })
}
