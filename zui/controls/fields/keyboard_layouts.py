"""The on-screen keyboard's layouts."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from zui.base.spelling import hint

# The keys that type nothing themselves, and their widths in ordinary keys.
SPECIAL = {
    "shift": 1.5,
    "backspace": 1.5,
    "next": 1.5,
    "space": 4,
    "left": 1,
    "right": 1,
    "enter": 1.5,
    "done": 2,
}
MOST_KEYS = 200
BOTTOM = "{next} {left} {space} {right} {enter} {done}"


class KeyFace(NamedTuple):
    """One key: a name from `SPECIAL`, or else what it types without and with Shift."""

    special: str
    plain: str = ""
    shifted: str = ""


@dataclass(frozen=True)
class KeyboardLayout:
    """One page of keys. `label` is on the key that leads to it.

    `keys` has a line for each row, with spaces between keys. A key is its text, such as `a`, or
    `ㄱ|ㄲ` to say what Shift gives, or a special key such as `{backspace}`.
    """

    label: str
    keys: str

    def __post_init__(self) -> None:
        if not isinstance(self.keys, str) or not 0 < len(self.keys.split()) <= MOST_KEYS:
            raise ValueError(
                f'A layout takes 1 to {MOST_KEYS} keys in one string, such as "a b c".'
            )
        if KeyFace("done") not in [face for row in self.rows for face in row]:
            raise ValueError(f"The layout {self.label!r} has no way to finish. Add a {{done}} key.")

    @property
    def rows(self) -> list[list[KeyFace]]:
        """The keys, row by row."""
        lines = map(str.split, self.keys.splitlines())
        return [[_face(word) for word in words] for words in lines if words]


def _face(word: str) -> KeyFace:
    if len(word) > 2 and word[0] + word[-1] == "{}":
        if (name := word[1:-1].lower()) not in SPECIAL:
            raise ValueError(f"There is no special key {word}. {hint(name, SPECIAL)}")
        return KeyFace(name)
    plain, _, shifted = word.partition("|")
    if plain and shifted:
        return KeyFace("", plain, shifted)
    return KeyFace("", word, word.upper() if len(word.upper()) == len(word) else word)


def _page(label: str, first: str, second: str, third: str) -> KeyboardLayout:
    return KeyboardLayout(label, f"{first}\n{second}\n{{shift}} {third} {{backspace}}\n{BOTTOM}")


LAYOUTS = {
    "qwerty": _page("ABC", "q w e r t y u i o p", "a s d f g h j k l", "z x c v b n m"),
    "qwertz": _page("ABC", "q w e r t z u i o p ü", "a s d f g h j k l ö ä", "y x c v b n m ß"),
    "azerty": _page("ABC", "a z e r t y u i o p", "q s d f g h j k l m", "w x c v b n é"),
    "symbols": _page(
        "123",
        "1|[ 2|] 3|{ 4|} 5|# 6|% 7|^ 8|* 9|+ 0|=",
        "-|\\ /|| :|~ ;|< (|> )|€ $|£ &|¥ @|` _|°",
        ".|… ,|· ?|¿ !|¡ '|« \"|» #|§",
    ),
    "accents": _page("ÁÑÜ", "á à â ä ã å æ ç é è ê", "ë í ì î ï ñ ó ò ô ö õ", "ø œ ú ù û ü ß ł"),
    "russian": _page(
        "АБВ", "й ц у к е н г ш щ з х ъ", "ф ы в а п р о л д ж э ё", "я ч с м и т ь б ю"
    ),
    "korean": _page(
        "한글",
        "ㅂ|ㅃ ㅈ|ㅉ ㄷ|ㄸ ㄱ|ㄲ ㅅ|ㅆ ㅛ ㅕ ㅑ ㅐ|ㅒ ㅔ|ㅖ",
        "ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ",
        "ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ",
    ),
    "numbers": KeyboardLayout(
        "123", "7 8 9 {backspace}\n4 5 6 {left}\n1 2 3 {right}\n- 0 . {done}"
    ),
}


def layouts(value: Any) -> tuple[KeyboardLayout, ...]:
    """Check for a layout or its name, or several to page through, or None for no keyboard."""
    pages = [value] if isinstance(value, str | KeyboardLayout) else value or ()
    return tuple(page if isinstance(page, KeyboardLayout) else _named(page) for page in pages)


def _named(name: object) -> KeyboardLayout:
    if str(name).lower() not in LAYOUTS:
        raise ValueError(f"There is no keyboard layout {name!r}. {hint(name, LAYOUTS)}")
    return LAYOUTS[str(name).lower()]


DEFAULT_LAYOUTS = layouts(("qwerty", "symbols", "accents"))
