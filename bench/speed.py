"""Measure speed, memory and download size, beside the fastest peer in the same run.

usage: speed.py [DOCUMENTS]

`scripts/bench` builds the release command line and page, installs what the peer needs, and then
runs this.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from streams import ROOT, data_folder

TIDINGS = os.environ.get("TIDINGS_BIN", str(ROOT / "target/release/tidings"))


@dataclass
class Run:
    seconds: float
    megabytes: float
    updates: int


def make_stream(documents: int, folder: Path) -> Path:
    path = folder / f"{documents}.jsonl"
    with path.open("wb") as out:
        command = [sys.executable, str(ROOT / "bench/big_stream.py"), str(documents)]
        subprocess.run(command, stdout=out, check=True)
    return path


def peer_rate(stream: Path) -> float:
    command = [sys.executable, str(ROOT / "bench/peers.py"), "speed", str(stream)]
    return float(subprocess.check_output(command))


def command_line(stream: Path, model: str) -> Run:
    start = time.perf_counter()
    command = [TIDINGS, "run", str(stream), "--model", model]
    with tempfile.TemporaryFile() as out:
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"{' '.join(command)} failed")
        out.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        return Run(seconds, usage.ru_maxrss * unit / 1e6, len(out.readlines()))


def page(small: Path, large: Path) -> dict[str, float]:
    """The figures that tests/browser/speed.bench.ts measures in Chromium."""
    result = large.with_name("page.json")
    names = {"BENCH_SMALL": small, "BENCH_LARGE": large, "BENCH_RESULT": result}
    environment = os.environ | {name: str(path) for name, path in names.items()}
    command = ["npx", "playwright", "test", "--config", "bench.config.ts"]
    subprocess.run(
        command,
        cwd=ROOT / "tests/browser",
        env=environment,
        stdout=sys.stderr,
        check=True,
    )
    figures: dict[str, float] = json.loads(result.read_text())
    return figures


def main() -> None:
    if len(sys.argv) > 2 or not all(map(str.isdigit, sys.argv[1:])):
        sys.exit(__doc__)
    documents = int(sys.argv[1]) if len(sys.argv) > 1 else 160_000
    source = "the data folder" if data_folder() else "the earthquake demo"
    print(f"stream: {documents:,} documents, drawn from {source}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        small = make_stream(documents // 10, Path(scratch))
        large = make_stream(documents, Path(scratch))
        rates = [peer_rate(small)]

        def row(name: str, tenth: Run, whole: Run) -> None:
            # A shared machine's speed drifts, so the peer is timed before and after each row.
            rates.append(peer_rate(small))
            peer = (rates[-2] + rates[-1]) / 2
            print(
                f"{name}: {documents / whole.seconds / peer:.1f} x peer "
                f"({peer:,.0f} documents a second), {whole.seconds:.1f} s, "
                f"{whole.megabytes:.0f} MB; against a tenth of the stream, "
                f"{whole.seconds / tenth.seconds:.1f} x the time and "
                f"{whole.updates / tenth.updates:.2f} x the updates ({tenth.updates} to {whole.updates})",
                flush=True,
            )

        for model in ("facts", "lexical", "all"):
            row(
                f"command line, {model}",
                command_line(small, model),
                command_line(large, model),
            )
        seen = page(small, large)
        tenth = Run(seen["smallSeconds"], 0, int(seen["smallUpdates"]))
        row(
            "page, facts",
            tenth,
            Run(seen["seconds"], seen["megabytes"], int(seen["updates"])),
        )
    print(f"page: first update after {seen['firstUpdateSeconds']:.2f} s")
    print(
        f"page: longest task while seeking and playing {seen['longestTaskMs']:.0f} ms, "
        f"and with {seen['manyUpdates']:,.0f} updates {seen['manyLongestTaskMs']:.0f} ms"
    )
    print(
        f"page: longest task in the brief {seen['briefLongestTaskMs']:.0f} ms; a search shows "
        f"results after {seen['firstHitSeconds']:.1f} s and ends after {seen['searchSeconds']:.1f} s, "
        f"with a longest task of {seen['searchLongestTaskMs']:.0f} ms"
    )
    print(
        f"page: four runs take {seen['fourRunsSeconds'] / tenth.seconds:.1f} x the time of one"
    )
    print(f"page: {seen['downloadBytes'] / 1e6:.2f} MB gzipped before a demo plays")


if __name__ == "__main__":
    main()
