"""Cuts a BDF font down to ASCII and the letters of some catalogues, for the site.

Usage: cut_pixel_font.py FONT OUTPUT CATALOGUE...
"""

import re
import sys
from pathlib import Path


def cut(font: str, letters: set[str]) -> str:
    glyphs = [
        glyph[0]
        for glyph in re.finditer(r"STARTCHAR .*?ENCODING (\d+)\n.*?ENDCHAR\n", font, re.DOTALL)
        if chr(int(glyph[1])).isascii() or chr(int(glyph[1])) in letters
    ]
    header = font[: font.index("\nCHARS ")]
    return f"{header}\nCHARS {len(glyphs)}\n{''.join(glyphs)}ENDFONT\n"


if __name__ == "__main__":
    source, output, *catalogues = map(Path, sys.argv[1:])
    used = {letter for catalogue in catalogues for letter in catalogue.read_text(encoding="utf-8")}
    output.write_text(cut(source.read_text(encoding="utf-8"), used), encoding="utf-8")
