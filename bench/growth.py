"""How the time of `revise` and `edits` grows on awkward input: python bench/growth.py TIDINGS

Each case runs at two sizes. Linear growth is 1: the ratio of the times, over the ratio of the bytes.
"""

import gzip
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

Files = dict[str, str]


def words(count: int, seed: int) -> list[str]:
    chance = random.Random(seed)
    return ["".join(chance.choices("abcdefghij", k=4)) for _ in range(count)]


def stream(texts: list[tuple[int, str]]) -> str:
    rows = (
        {
            "time": 1_900_000_000 + at,
            "url": f"https://news.example/{page}",
            "text": text,
        }
        for at, (page, text) in enumerate(texts)
    )
    return "".join(json.dumps(row) + "\n" for row in rows)


def gzipped(size: int) -> Files:
    bodies = [" ".join(words(800, page)) + "." for page in range(600 * size)]
    texts = [
        (page, f"It killed {toll}. {body}")
        for toll in (3, 4)
        for page, body in enumerate(bodies)
    ]
    return {"s.jsonl.gz": stream(texts)}


def unstopped(size: int) -> Files:
    old = words(20_000 * size, 0)
    new = [word if at % 3 else str(at) for at, word in enumerate(old)]
    return {"s.jsonl": stream([(0, " ".join(old)), (0, " ".join(new))])}


def live_blog(size: int) -> Files:
    posts = [
        f"Crews reached street {at}. More follows. " + " ".join(words(9, at)) + ". "
        for at in range(75 * size)
    ]
    return {
        "s.jsonl": stream(
            [(0, "".join(reversed(posts[: at + 1]))) for at in range(len(posts))]
        )
    }


def items(size: int) -> Files:
    return {
        side: f"\\item [0,1) is {side[0]} range.\n" * 4000 * size
        for side in ("a.tex", "b.tex")
    }


def near_twins(size: int) -> Files:
    def text(verb: str) -> str:
        return " ".join(
            f"The river {verb} again at the old mill on day {at % 7}."
            for at in range(1000 * size)
        )

    return {"a.txt": text("rose"), "b.txt": text("fell")}


def measure(program: Path, files: Files) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_bytes(
                gzip.compress(text.encode(), 1)
                if name.endswith(".gz")
                else text.encode()
            )
        command = [str(program), "edits" if len(files) == 1 else "revise", *files]
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start, sum(map(len, files.values()))


def main() -> None:
    cases: list[Callable[[int], Files]] = [
        gzipped,
        unstopped,
        live_blog,
        items,
        near_twins,
    ]
    for case in cases:
        (short, small), (long, large) = (
            measure(Path(sys.argv[1]).resolve(), case(size)) for size in (1, 4)
        )
        print(
            f"{case.__name__:12} {large / 1e6:5.1f} MB in {long:5.1f} s, growth {long / short / (large / small):.2f}"
        )


if __name__ == "__main__":
    main()
