"""Stream files and the data folder, as the other scripts read them."""

import gzip
import json
import os
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

Record = dict[str, Any]


def data_folder() -> Path | None:
    """The folder that TIDINGS_DATA names, from the top of the checkout."""
    name = os.environ.get("TIDINGS_DATA")
    if not name:
        return None
    if not (ROOT / name).is_dir():
        sys.exit(f"TIDINGS_DATA names {ROOT / name}, which is not a folder")
    return ROOT / name


def read_text(path: Path) -> str:
    content = path.read_bytes()
    return (gzip.decompress(content) if path.suffix == ".gz" else content).decode()


def read_lines(path: Path) -> list[Record]:
    return [json.loads(line) for line in read_text(path).split("\n") if line.strip()]


def read_stream(path: Path) -> tuple[Record, list[Record]]:
    """The event and the documents of a stream file that has a header."""
    header, *documents = read_lines(path)
    return header["event"], documents


def seconds(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()
