"""Cuts the fonts that a PDF embeds, and writes them to src/draw/book/fonts.

Run it when a Chinese or Japanese message gains a character; a test fails until then. It needs
fontTools, and Debian's fonts-open-sans and fonts-droid-fallback.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped, import-not-found, unused-ignore]

ROOT = Path(__file__).parents[2]
INSTALLED = Path("/usr/share/fonts/truetype")
MAX_BYTES = 400_000

# Latin with its European and Vietnamese letters, Greek, Cyrillic, punctuation and signs.
ALPHABETS = [
    (0x20, 0x17F),
    (0x1A0, 0x1B0),
    (0x218, 0x21B),
    (0x384, 0x3CE),
    (0x400, 0x45F),
    (0x490, 0x491),
    (0x1EA0, 0x1EF9),
    (0x2010, 0x2265),
]
# Chinese and Japanese punctuation, kana, and the full-width forms of ASCII.
KANA_AND_PUNCTUATION = [(0x3001, 0x301F), (0x3041, 0x30FF), (0xFF01, 0xFF5E)]
# What the titles of worksheets and books are likely to have: numbers, dates, levels and schools.
TITLE_WORDS = (
    "〇零一二三四五六七八九十百千万年月日火水木金土曜週周星期今毎每朝春夏秋冬休暑寒假第号巻卷冊册集回章"
    "初中上下高級级入門门易難难超名前姓氏組组班小大学校生先老师師算数數独獨練练習习宿題题問问作业業"
    "課课本計计脳脑力訓训挑戦战遊游戏戯楽乐趣味家庭子供儿童新特別别版編编选選精解答案魔方陣阵幻九宫"
)


def spanned(ranges: Iterable[tuple[int, int]]) -> set[int]:
    return {code for first, last in ranges for code in range(first, last + 1)}


def in_catalogues() -> set[int]:
    """Of all messages, not only the printed ones: titles use the same words."""
    files = [path for code in ("ja", "zh") for path in (ROOT / "src/words" / code).glob("*.ftl")]
    return {ord(character) for path in files for character in path.read_text(encoding="utf-8")}


def cut(source: str, name: str, characters: set[int]) -> int:
    """Gives the size of the new file. Hints and layout tables go, since nothing uses them."""
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 6, 13, 14])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "kern", "vhea", "vmtx", "gasp", "FFTM"]
    font = subset.load_font(str(INSTALLED / source), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    path = ROOT / "src/draw/book/fonts" / name
    subset.save_font(font, str(path), options)
    return path.stat().st_size


def main() -> int | str:
    alphabets = spanned(ALPHABETS)
    ideographs = spanned(KANA_AND_PUNCTUATION) | in_catalogues() | set(map(ord, TITLE_WORDS))
    total = (
        cut("open-sans/OpenSans-Regular.ttf", "regular.ttf", alphabets)
        + cut("open-sans/OpenSans-Semibold.ttf", "bold.ttf", alphabets)
        + cut("droid/DroidSansFallbackFull.ttf", "cjk.ttf", ideographs)
    )
    print(f"The fonts take {total:,} bytes.")
    return 0 if total <= MAX_BYTES else f"That is past the limit of {MAX_BYTES:,}."


if __name__ == "__main__":
    sys.exit(main())
