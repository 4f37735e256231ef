fn main() -> std::process::ExitCode {
    fourfold_cli::main(std::env::args_os().collect()).into()
}
