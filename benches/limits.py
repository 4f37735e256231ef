"""How well the limits hold: memory, Ctrl-C, the engine's clock, and a server that is abandoned."""

import contextlib
import http.client
import json
import re
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import fourfold, peak_mib, run

ENDLESS = {
    "connect4 9x7": ["connect4", "solve", "--size", "9x7", "--moves", ""],
    "connect4 7x6": ["connect4", "solve", "--no-book", "--moves", ""],
    "boxes 5x5": ["boxes", "solve", "--boxes", "5x5", "--moves", ""],
    "boxes 31x31": ["boxes", "solve", "--dots", "32x32", "--moves", ""],
}
ABANDONED_BOARDS = [("boxes", "6x6"), ("connect4", "9x7"), ("connect4", "8x6"), ("boxes", "32x32")]
ABANDONED_SEARCHES = 200
UNFINISHED_BODIES = 60


def searches() -> None:
    for name, arguments in ENDLESS.items():
        memory = peak_mib(fourfold(*arguments, "--time", "2", "--memory", "64"))
        late = run(fourfold(*arguments, "--time", "1"), codes=(3,)).seconds - 1
        with subprocess.Popen(fourfold(*arguments), stdout=subprocess.DEVNULL) as process:
            time.sleep(1)
            start = time.perf_counter()
            process.send_signal(signal.SIGINT)
            code = process.wait()
            stop = time.perf_counter() - start
        print(
            f"{name}: {memory:.0f} MiB with --memory 64, exit {late * 1000:.0f} ms after --time,"
            f" {stop * 1000:.0f} ms after Ctrl-C ({code})"
        )


def clock(game: list[str], milliseconds: int) -> None:
    """The engine plays itself with one clock for each side and no increment."""
    with subprocess.Popen(
        fourfold(*game), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as engine:

        def ask(command: str, reply: str) -> str:
            assert engine.stdin and engine.stdout
            print(command, file=engine.stdin)
            return next(line for line in engine.stdout if line.startswith(reply)).split()[-1]

        clocks = [float(milliseconds)] * 2
        moves = ""
        while ask(f"position startpos moves{moves}\nquery gameover", "response") == "false":
            mover = 0 if ask("query p1turn", "response") == "true" else 1
            start = time.perf_counter()
            moves += " " + ask(f"go p1time {clocks[0]:.0f} p2time {clocks[1]:.0f}", "bestmove")
            clocks[mover] -= 1000 * (time.perf_counter() - start)
    print(f"{' '.join(game)}: {clocks[0]:.0f} and {clocks[1]:.0f} ms left of {milliseconds}")


def abandon_searches(port: int) -> None:
    for index in range(ABANDONED_SEARCHES):
        game, size = ABANDONED_BOARDS[index % len(ABANDONED_BOARDS)]
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request(
            "POST", f"/api/{game}/solve", json.dumps({"text": "", "size": size}), {"Content-Type": "application/json"}
        )
        # Most searches are abandoned at once, and a few after they have had time to fill some memory.
        time.sleep(0.3 if index % 10 == 0 else 0.02)
        connection.close()


def leave_body_unfinished(port: int) -> None:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    # The server gives up after five seconds, and may close the connection while we are sending.
    with contextlib.suppress(OSError), contextlib.closing(connection):
        connection.request("POST", "/api/boxes/view", b" " * 2_000_000, {"Content-Length": "2000001"})
        connection.getresponse()


def abandoned_server() -> None:
    with subprocess.Popen(
        fourfold("serve", "--port", "0", "--memory", "64"), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        assert server.stdout
        port = int(server.stdout.readline().rstrip("/\n").rsplit(":")[-1])
        abandon_searches(port)
        with ThreadPoolExecutor(UNFINISHED_BODIES) as clients:
            list(clients.map(leave_body_unfinished, [port] * UNFINISHED_BODIES))
        status = dict(re.findall(r"(\w+):\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text()))
        server.terminate()
    print(
        f"serve --memory 64, {ABANDONED_SEARCHES} abandoned searches and {UNFINISHED_BODIES} unfinished bodies:"
        f" peak {int(status['VmHWM']) / 1024:.0f} MiB, {status['Threads']} thread left"
    )


if __name__ == "__main__":
    searches()
    clock(["connect4", "engine", "--no-book"], 1000)
    clock(["boxes", "engine"], 1000)
    clock(["boxes", "engine", "--boxes", "9x9"], 3000)
    abandoned_server()
