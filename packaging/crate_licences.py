"""Prints the licences of the crates that are built into the game on this system."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_NAME = re.compile("licen[sc]e|copying|copyright|notice", re.IGNORECASE)
NO_NOTICE_IN_BINARIES = {"BSL-1.0", "CC0-1.0", "MIT-0", "Zlib"}
PREFACE = """\
Blastfall is built with the Rust standard library (MIT OR Apache-2.0) and the crates below.
Each text follows the crates that it covers. The source of every crate is published, unchanged,
under the name and version given."""


def cargo(*arguments):
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def crates_in_game():
    # `cargo metadata` alone also lists optional crates that no feature switches on.
    tree = cargo("tree", "--edges=normal", "--prefix=none", "--color=never")
    built = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [
        crate
        for crate in crates
        if crate["source"] and (crate["name"], f"v{crate['version']}") in built
    ]


def read(file):
    return file.read_text("utf-8", errors="replace").strip()


def shipped_texts(crate):
    folder = Path(crate["manifest_path"]).parent
    return [
        read(file)
        for file in sorted(folder.rglob("*"))
        if LICENCE_NAME.search(str(file.relative_to(folder)))
        and file.is_file()
        and file.suffix != ".rs"
    ]


def standard_text(crate):
    """For a crate that names its licence but was published without the text."""
    choices = {choice.strip() for choice in re.split(" OR |/", crate["license"] or "")}
    if "Apache-2.0" in choices:
        return read(ROOT / "LICENSE-APACHE")
    if "MIT" in choices:
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        notice = f"Copyright (c) {holders}"
        return re.sub("Copyright.*", lambda _: notice, read(ROOT / "LICENSE-MIT"), count=1)
    if choices & NO_NOTICE_IN_BINARIES:
        return "The licences of these crates ask for no notice in a compiled program."
    sys.exit(f"error: {crate['name']} ships no text for its licence, {crate['license']}")


def main():
    covered = defaultdict(list)
    for crate in crates_in_game():
        for text in dict.fromkeys(shipped_texts(crate) or [standard_text(crate)]):
            covered[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")

    sys.stdout.reconfigure(encoding="utf-8")
    print(PREFACE)
    for text, crates in covered.items():
        print("", "=" * 80, *crates, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main()
