"""Builds this machine's release files in `target/release-files`, and tests each one.

The command and the wheels are run with nothing else on the PATH.

It needs Rust and Python 3.11. The free-threaded wheel also needs `python3.14t`. The site and the JavaScript
package need Node.js 20, Chromium and Rust's WebAssembly target.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "release-work"
FILES = ROOT / "target" / "release-files"
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
ON_LINUX = sys.platform == "linux"
ON_WINDOWS = sys.platform == "win32"
# Zig can link against an old glibc, so that the result runs on nearly any Linux distribution.
GLIBC = "2.17"
TOOLS = ["maturin==1.16.0", *(["cargo-zigbuild==0.24.1", "ziglang==0.15.2"] if ON_LINUX else [])]
CARGO_ABOUT = "cargo-about@0.9.3"
# Free-threaded Python cannot load a wheel for the stable ABI, so it gets a wheel of its own.
FREE_THREADED_PYTHON = "python3.14t"
COMPLETIONS = {
    "bash": "fourfold.bash",
    "elvish": "fourfold.elv",
    "fish": "fourfold.fish",
    "powershell": "_fourfold.ps1",
    "zsh": "_fourfold",
}


def run(
    program: str | Path, *arguments: str | Path, stdin: bytes = b"", folder: Path = ROOT, **variables: str
) -> bytes:
    """Runs a program with extra environment variables, and returns its output."""
    environment = os.environ | variables
    command = [shutil.which(program, path=environment["PATH"]) or program, *arguments]
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, cwd=folder, env=environment, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{done.stdout.decode()}{program} failed with exit code {done.returncode}")
    return done.stdout


def python_environment(folder: Path, *packages: str | Path, python: str = sys.executable) -> Path:
    """Installs packages in a new virtual environment, and returns the folder of its programs."""
    run(python, "-m", "venv", folder)
    programs = folder / ("Scripts" if ON_WINDOWS else "bin")
    run(programs / "python", "-m", "pip", "install", "--quiet", "--prefer-binary", *packages)
    return programs


def host() -> str:
    return run("rustc", "--print", "host-tuple").decode().strip()


def write_third_party_licences() -> None:
    """Collects the licences of the crates that are compiled in, most of which ask to be passed on."""
    tools = WORK / "cargo-tools"
    run("cargo", "install", "--locked", "--features=cli", "--root", tools, CARGO_ABOUT)
    run("cargo", "fetch", "--locked")
    settings = ROOT / ".ci" / "licences"
    options = ["--workspace", "--frozen", "--fail", f"--config={settings / 'about.toml'}"]
    output = f"--output-file={ROOT / 'LICENSE-THIRD-PARTY'}"
    run(tools / "bin" / "cargo-about", "generate", *options, output, settings / "about.hbs")


def pack(folder: Path, kind: str) -> Path:
    """Adds the licences to `folder`, and makes an archive of it."""
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, folder)
    return Path(shutil.make_archive(str(FILES / folder.name), kind, folder.parent, folder.name))


def build_archive(scratch: Path) -> Path:
    target = host()
    build = ["zigbuild", f"--target={target}.{GLIBC}"] if ON_LINUX else ["build", f"--target={target}"]
    run("cargo", *build, "--locked", "--release", "--package=fourfold-cli")
    binary = WORK / target / "release" / ("fourfold.exe" if ON_WINDOWS else "fourfold")
    folder = scratch / f"fourfold-{VERSION}-{target}"
    (folder / "completions").mkdir(parents=True)
    shutil.copy(binary, folder)
    shutil.copy(ROOT / "crates" / "fourfold-cli" / "README.md", folder)
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(run(binary, "completions", shell))
    return pack(folder, "zip" if ON_WINDOWS else "gztar")


def build_wheel(scratch: Path, python: str = sys.executable) -> Path:
    portable = ["--zig", f"--compatibility=manylinux_{GLIBC.replace('.', '_')}"] if ON_LINUX else []
    run("maturin", "build", "--locked", "--release", *portable, "--interpreter", python, "--out", scratch)
    return Path(shutil.copy(next(scratch.glob("*.whl")), FILES))


def build_source(scratch: Path) -> Path:
    run("maturin", "sdist", "--out", scratch)
    return Path(shutil.copy(next(scratch.glob("*.tar.gz")), FILES))


def build_site(scratch: Path) -> Path:
    run("npm", "run", "build")
    return pack(Path(shutil.copytree(ROOT / "dist", scratch / f"fourfold-{VERSION}-site")), "zip")


def build_javascript(scratch: Path) -> Path:
    run("npm", "run", "build")
    package = Path(shutil.copytree(ROOT / "bindings" / "js", scratch / "package"))
    shutil.copy(ROOT / "LICENSE-THIRD-PARTY", package)
    return FILES / run("npm", "pack", "--silent", "--pack-destination", FILES, folder=package).decode().strip()


def unpack(archive: Path, empty: Path) -> Path:
    shutil.unpack_archive(archive, empty)
    [folder] = empty.iterdir()
    return folder


def test_command(programs: Path) -> None:
    """Answers every sample of both tasks, with only `programs` on the PATH."""
    samples = ROOT / "crates" / "fourfold-cli" / "samples"
    for game, task in ("connect4", "cheat"), ("boxes", "replay"):
        for sample in samples / f"{game}-1.in", samples / f"{game}-2.in":
            answer = run("fourfold", game, task, stdin=sample.read_bytes(), folder=programs, PATH=str(programs))
            if answer != sample.with_suffix(".out").read_bytes():
                raise SystemExit(f"the answer to {sample.name} is wrong: {answer!r}")


def test_archive(archive: Path, empty: Path) -> None:
    test_command(unpack(archive, empty))


def test_python_package(package: Path, empty: Path, python: str = sys.executable) -> None:
    programs = python_environment(empty, package, python=python)
    test_command(programs)
    script = "from fourfold import connect4; assert connect4.label(['4453']).score[0] == -2"
    run("python", "-c", script, folder=empty, PATH=str(programs))


def test_site(archive: Path, empty: Path) -> None:
    run("npm", "ci", "--no-audit", "--no-fund")
    run("node", "--test", "web/tests/release.js", DIST=str(unpack(archive, empty)))


def test_javascript(package: Path, _empty: Path) -> None:
    run("npm", "ci", "--no-audit", "--no-fund")
    run("node", "--test", "bindings/js/tests/browser.test.js", PACKAGE=str(package))


PARTS: dict[str, tuple[Callable[[Path], Path], Callable[[Path, Path], None]]] = {
    "archive": (build_archive, test_archive),
    "wheel": (build_wheel, test_python_package),
    "free-threaded-wheel": (
        partial(build_wheel, python=FREE_THREADED_PYTHON),
        partial(test_python_package, python=FREE_THREADED_PYTHON),
    ),
    "source": (build_source, test_python_package),
    "site": (build_site, test_site),
    "js": (build_javascript, test_javascript),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part named {min(unknown)}")

    shutil.rmtree(FILES, ignore_errors=True)
    FILES.mkdir(parents=True)
    tools = python_environment(WORK / "tools", *TOOLS)
    os.environ |= {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "CARGO_TARGET_DIR": str(WORK)}
    write_third_party_licences()
    for build, test in (PARTS[part] for part in parts):
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as empty:
            file = build(Path(scratch))
            test(file, Path(empty))
        print(f"Built and tested {file.relative_to(ROOT)}", flush=True)


if __name__ == "__main__":
    main()
