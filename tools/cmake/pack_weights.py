"""Prints a weights file in a form that gzip makes a fifth smaller, for the site.

src/ai/built_in_weights.hpp describes the form.
"""

import re
import sys
from pathlib import Path

DIGIT_BITS = 6
FIRST_DIGIT = ord("0")


def pack(text: str) -> str:
    codes: list[int] = []

    def take(word: re.Match[str]) -> str:
        number = int(word[0])
        code = 2 * number if number >= 0 else -2 * number - 1
        if code >> 2 * DIGIT_BITS:
            return word[0]
        codes.append(code)
        return "~"

    if "~" in text or "|" in text:
        sys.exit("a built-in weights file may have no ~ or |")
    outline = re.sub(r"(?<!\S)(0|-?[1-9][0-9]*)(?!\S)", take, text)
    low = "".join(chr(FIRST_DIGIT + code % (1 << DIGIT_BITS)) for code in codes)
    high = "".join(chr(FIRST_DIGIT + (code >> DIGIT_BITS)) for code in codes)
    return f"{outline}|{low}{high}"


if __name__ == "__main__":
    sys.stdout.write(pack(Path(sys.argv[1]).read_text(encoding="utf-8")))
