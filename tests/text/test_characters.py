"""The characters that are classified without the regex module agree with it."""

import subprocess
import sys

import regex

from zui.text import breaks, characters


def test_common_characters_break_and_join_as_unicode_says(monkeypatch):
    common = [c for c in map(chr, range(128, 0x10000)) if characters.common_class(c)]
    common.remove("·")  # its class depends on the version of Unicode
    classify = breaks.breaking.__wrapped__
    quick = list(map(classify, common))
    monkeypatch.setattr(breaks, "common_class", lambda character: None)
    assert quick == list(map(classify, common))
    assert regex.findall(r"\X", "".join(common)) == common


def test_a_wrapped_caption_in_common_characters_needs_no_regex():
    program = (
        "import sys, zui; pen = zui.UI().root.appearance.pen;"
        "pen.layout('Café × 2 — “привет” · 안녕…', width=40); print('regex' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split()[-1] == b"False"
