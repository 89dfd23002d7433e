"""Writes NOTICES.txt: the licences of other people's code in the binary.

With --check it only says whether that file is current. With --package it writes js/NOTICES.txt,
for the npm package. It runs from anywhere, and needs cargo.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
# The works that are no crates, each with the file of its licence.
EMBEDDED = {
    "Swagger UI": "src/web/swagger-ui/LICENSE.txt",
    "Open Sans, Droid Sans Fallback": "src/draw/book/fonts/LICENSE.txt",
}
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"]
RULE = "=" * 100
INTRODUCTION = """\
loshu is under the MIT licence; see LICENSE. Its binary also holds the works below. Where one offers
a choice of licences that includes MIT, it is used under that.

The Rust standard library is under the MIT licence, copyright The Rust Project Contributors. The
terms are those given for many of the crates below.
"""
ABOUT_THE_IMAGE = """
The container image's binary is linked statically with the GNU C Library, copyright the Free Software
Foundation, under the GNU Lesser General Public License 2.1 or later. The image has that licence, the
library's own notices and its version in /licenses. Its source is at https://sources.debian.org/src/glibc/.
To link loshu with a changed library, build loshu's source with the Dockerfile, and name an image that
has that library as BUILDER.
"""


class Product(NamedTuple):
    folder: Path
    targets: list[str]
    embedded: dict[str, str]
    introduction: str


BINARY = Product(ROOT, TARGETS, EMBEDDED, INTRODUCTION + ABOUT_THE_IMAGE)
PACKAGE = Product(ROOT / "js", ["wasm32-unknown-unknown"], {}, INTRODUCTION)


def cargo(product: Product, *arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", f"--manifest-path={product.folder / 'Cargo.toml'}"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates(product: Product) -> set[tuple[str, str]]:
    """The name and version of each. Macros and build scripts leave no code of their own."""
    targets = [f"--target={target}" for target in product.targets]
    tree = cargo(product, "tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    return set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))


def licence_files(folder: Path, licence: str) -> list[Path]:
    """The crate's own, and those of any C library inside it."""
    pattern = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)
    files = [path for path in folder.rglob("*") if path.is_file() and pattern.match(path.name)]
    files = sorted(path for path in files if path.suffix != ".rs")
    has_mit = any("mit" in path.name.lower() for path in files)
    is_choice = has_mit and " AND " not in licence
    return [path for path in files if not (is_choice and "apache" in path.name.lower())]


def notices(product: Product) -> str:
    users: dict[str, set[str]] = defaultdict(set)
    for name, path in product.embedded.items():
        users[(ROOT / path).read_text().strip()].add(name)
    linked = linked_crates(product)
    for package in json.loads(cargo(product, "metadata", "--format-version=1"))["packages"]:
        folder = Path(package["manifest_path"]).parent
        if package["source"] and (package["name"], package["version"]) in linked:
            files = licence_files(folder, package["license"])
            texts = [path.read_text(errors="replace").strip() for path in files]
            authors = ", ".join(package["authors"]) or "its authors"
            for text in texts or [f"Copyright {authors}. Licensed under {package['license']}."]:
                users[text].add(package["name"])
    sections = sorted((", ".join(sorted(names)), text) for text, names in users.items())
    works = "".join(f"\n{RULE}\n{names}\n\n{text}\n" for names, text in sections)
    return product.introduction + works


def main(arguments: list[str]) -> int | str:
    product = PACKAGE if arguments == ["--package"] else BINARY
    file, current = product.folder / "NOTICES.txt", notices(product)
    if arguments != ["--check"]:
        file.write_text(current)
    return (
        0 if file.read_text() == current else "NOTICES.txt is stale: run tools/notices/collect.py"
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
