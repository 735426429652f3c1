"""Readers for the model-labelled files in `curation/`."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "curation"


def lines(name: str) -> list[str]:
    """Return the lines of a file, without comments and blank lines."""
    text = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    stripped = (line.partition("#")[0].strip() for line in text.splitlines())
    return [line for line in stripped if line]


def words(name: str) -> set[str]:
    """Read a file of words that are parted by white space."""
    return {word for line in lines(name) for word in line.split()}


def table(name: str) -> dict[str, str]:
    """Read a file whose lines are a word, a space and a value."""
    return {
        word: value for word, _, value in (line.partition(" ") for line in lines(name))
    }
