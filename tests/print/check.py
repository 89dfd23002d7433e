"""Checks the PDFs of a running server with outside tools: `check.py http://localhost:8080`.

It needs poppler-utils and qpdf. Digits are read back from their places on the page.
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

PAPERS = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595), "6x9": (432, 648)}
KEY_HEADINGS = {"en": "Answers", "de": "Lösungen", "es": "Soluciones", "ja": "解答", "zh": "答案"}
# In points: what an office printer cannot reach, and what a binding takes.
EDGE, BINDING = 18, 45
# The height of a word's box in poppler, as a part of the size of Open Sans.
WORD_HEIGHT = 1.362


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def size(self) -> float:
        return round((self.bottom - self.top) / WORD_HEIGHT, 2)


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def run(*command: str | Path) -> str:
    """These tools mend what they can, so a warning is a failure too."""
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    assert not done.stderr, done.stderr
    return done.stdout


class Server:
    def __init__(self, address: str) -> None:
        self.address = address

    def post(self, route: str, request: dict[str, Any]) -> bytes:
        with urllib.request.urlopen(self.address + route, json.dumps(request).encode()) as reply:
            return bytes(reply.read())

    def generate(self, puzzle: str, **options: object) -> list[Any]:
        reply = json.loads(self.post(f"/{puzzle}/generate", {"seed": "print", **options}))
        assert reply["complete"]
        return list(reply["puzzles"])

    def print(self, puzzle: str, grids: list[Any], **options: object) -> list[Page]:
        """Also checks that the file is sound, vector, and has its fonts with it."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "book.pdf")
            file.write_bytes(self.post(f"/{puzzle}/print", {"grids": grids, **options}))
            run("qpdf", "--check", file)
            run("pdftoppm", "-r", "20", file, Path(folder, "page"))
            assert len(run("pdfimages", "-list", file).splitlines()) == 2
            fonts = run("pdffonts", file).splitlines()[2:]
            assert fonts and all(re.search(r"yes +yes +yes", font) for font in fonts), fonts
            document = ElementTree.fromstring(run("pdftotext", "-bbox", file, "-"))
        return [read_page(page) for page in document.iterfind(".//{*}page")]


def read_page(page: ElementTree.Element) -> Page:
    sides = ("xMin", "yMin", "xMax", "yMax")
    words = [Word(word.text or "", *(float(word.attrib[it]) for it in sides)) for word in page]
    return Page(float(page.attrib["width"]), float(page.attrib["height"]), words)


def read_grid(page: Page, side: int) -> list[list[int]]:
    """The one grid on a page, with 0 for a blank. Its edge rows and columns must not be empty.

    Its numbers are those in the commonest size of type.
    """
    numbers = [word for word in page.words if word.text.isdigit()]
    sizes = [word.size for word in numbers]
    numbers = [word for word in numbers if abs(word.size - max(sizes, key=sizes.count)) < 0.02]
    left, top = min(word.x for word in numbers), min(word.y for word in numbers)
    pitch = (max(word.x for word in numbers) - left) / (side - 1)
    grid = [[0] * side for _ in range(side)]
    for word in numbers:
        row, col = (word.y - top) / pitch, (word.x - left) / pitch
        assert abs(row - round(row)) < 0.05 and abs(col - round(col)) < 0.05, word
        grid[round(row)][round(col)] = int(word.text)
    return grid


def digits_stand_in_their_cells(server: Server) -> None:
    line = "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"
    solution = json.loads(server.post("/sudoku/solutions", {"grid": line}))["solutions"][0]["grid"]
    givens = [[int(it) for it in line[at : at + 9].replace(".", "0")] for at in range(0, 81, 9)]
    for paper in PAPERS:
        puzzle, key = server.print("sudoku", [line], paper=paper)
        assert (read_grid(puzzle, 9), read_grid(key, 9)) == (givens, solution)
    square = server.generate("magic-squares", order=4, difficulty="easy")
    _, key = server.print("magic-squares", square)
    assert read_grid(key, 4) == square[0]["solution"] and "Sum: 34" in key.text


def pages_have_their_size_margins_and_numbers(server: Server) -> None:
    for puzzle in ("sudoku", "equation-grid", "magic-squares"):
        grids = server.generate(puzzle, count=7, difficulty="easy")
        for paper, size in PAPERS.items():
            pages = server.print(puzzle, grids, paper=paper, first_page=502, title="Long " * 40)
            for number, page in enumerate(pages, 502):
                assert (round(page.width), round(page.height)) == size
                left, right = (BINDING, EDGE) if number % 2 else (EDGE, BINDING)
                for word in page.words:
                    assert left <= word.left and word.right <= page.width - right, word
                    assert EDGE <= word.top and word.bottom <= page.height - EDGE, word
                assert max(page.words, key=lambda word: word.y).text == str(number)
            assert sum(page.text.count("Easy") for page in pages) == len(grids)


def a_cages_sum_is_at_least_six_points(server: Server) -> None:
    killer = server.generate("sudoku", killer=True, difficulty="easy")
    sums = [str(cage["sum"]) for cage in killer[0]["rules"]["constraints"]]
    for paper in PAPERS:
        for per_page in (None, 6):
            page = server.print("sudoku", killer * 6, paper=paper, per_page=per_page)[0]
            assert min(word.size for word in page.words) >= 6
            assert set(sums) <= {word.text for word in page.words}


def a_page_states_only_its_own_rules(server: Server) -> None:
    def text(grids: list[Any], **options: object) -> str:
        return server.print("equation-grid", grids, **options)[0].text

    sums = text(server.generate("equation-grid", layout="full", operators=["+", "-"]))
    assert "from 1 to 20" in sums and not re.search("×|÷|[Mm]ultiply|divide", sums)
    assert "Multiply and divide before" in text(["? + 2 * 3 = 9"])
    assert "in the order in which" in text(["? + 2 * 3 = 9"], evaluation="left-to-right")
    assert "from 0 to 1000." in text(["? - 500 = 1"])
    mixed = text(["? + 1 = 3", {"grid": "? + 1 = 3", "tiles": [2, 77]}], first_number=8)
    assert "Puzzle 9: Use the numbers under" in mixed and "77" in mixed.split()
    pictures = text(["🍎 + 🍎 = 4"], letters=True).split()
    assert pictures.count("A") == 3, "two in the equation, and one that starts a rule"


def every_language_prints_and_a_title_stays_text(server: Server) -> None:
    killer = server.generate("sudoku", killer=True, difficulty="easy")
    for lang, heading in KEY_HEADINGS.items():
        assert heading in server.print("sudoku", killer, lang=lang)[-1].text
    title = r") Tj ET \ (Zoë's <b>Судоку</b> & 数独"
    assert all(title in page.text for page in server.print("sudoku", killer, title=title))


def a_key_of_fractions_has_no_colour(server: Server) -> None:
    grids = server.generate("magic-squares", order=4, difficulty="easy", first="1/4", step="1/4")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "book.pdf")
        file.write_bytes(server.post("/magic-squares/print", {"grids": grids}))
        run("pdftoppm", "-r", "60", "-f", "2", "-singlefile", file, Path(folder, "key"))
        pixels = Path(folder, "key.ppm").read_bytes().split(b"\n", 3)[3]
    assert pixels[0::3] == pixels[1::3] == pixels[2::3]


CHECKS: list[Callable[[Server], None]] = [
    digits_stand_in_their_cells,
    pages_have_their_size_margins_and_numbers,
    a_cages_sum_is_at_least_six_points,
    a_page_states_only_its_own_rules,
    every_language_prints_and_a_title_stays_text,
    a_key_of_fractions_has_no_colour,
]

if __name__ == "__main__":
    for check in CHECKS:
        check(Server(sys.argv[1].rstrip("/")))
        print("ok", check.__name__)
