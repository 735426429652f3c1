"""Fails if the code names a message that the English Fluent file lacks, or if one is never used."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ID = r"[a-z][a-z0-9-]*"


def main() -> None:
    sources = ROOT.glob("crates/lexlock-play/locales/*.ftl")
    english = "".join(source.read_text(encoding="utf-8") for source in sources)
    files = [*ROOT.glob("crates/*/src/**/*.rs"), *ROOT.glob("web/src/**/*.ts*")]
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    defined = set(re.findall(rf"^({ID}) =", english, re.MULTILINE))
    referred = set(re.findall(rf"\{{ ({ID}) \}}", english))
    called = set(re.findall(rf"""\b(?:message!?|say!?)\(\s*["']({ID})["']""", code))
    # Tables of labels hold their ids as plain strings.
    quoted = set(re.findall(rf"""["']({ID})(?=["'])""", code))
    faults = [f"missing message: {name}" for name in sorted((called | referred) - defined)]
    faults += [f"unused message: {name}" for name in sorted(defined - quoted - referred)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
