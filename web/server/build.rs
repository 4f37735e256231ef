//! Cargo cannot tell by itself that `include_dir!` depends on which files a folder has.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
