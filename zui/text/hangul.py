"""Builds Korean syllables from single letters, for a keyboard that has no IME behind it."""

import unicodedata

_DIPHTHONGS = {
    "ㅗㅏ": "ㅘ",
    "ㅗㅐ": "ㅙ",
    "ㅗㅣ": "ㅚ",
    "ㅜㅓ": "ㅝ",
    "ㅜㅔ": "ㅞ",
    "ㅜㅣ": "ㅟ",
    "ㅡㅣ": "ㅢ",
}


def join(previous: str, letter: str) -> str:
    """Return what a character and the letter typed after it become: "하" and "ㄴ" give "한"."""
    parts = unicodedata.normalize("NFD", previous)
    if not ("ㄱ" <= letter <= "ㅣ" and ("ㄱ" <= previous <= "ㅎ" or "가" <= previous <= "힣")):
        return previous + letter
    names, name = [_name(part) for part in parts], _name(letter)
    if letter < "ㅏ":  # a consonant closes the syllable, alone or as the second of a pair
        joined = _syllable(*names[:2], "-".join([*names[2:], name])) if len(names) > 1 else ""
    elif len(names) == 1:
        joined = _syllable(names[0], name)
    elif len(names) == 2:
        both = _DIPHTHONGS.get(unicodedata.lookup(f"HANGUL LETTER {names[1]}") + letter)
        joined = _syllable(names[0], _name(both)) if both else ""
    else:  # a vowel takes the last consonant for a syllable of its own
        *kept, moved = names[2].split("-")
        joined = _syllable(*names[:2], *kept) + _syllable(moved, name)
    return joined or previous + letter


def letters(text: str) -> str:
    """Return text with each syllable spelt out in the letters that `join` builds it from."""
    halves = {both: pair for pair, both in _DIPHTHONGS.items()}
    return "".join(
        halves.get(letter, letter)
        for character in text
        for letter in (_spelt(character) if "가" <= character <= "힣" else character)
    )


def _spelt(syllable: str) -> list[str]:
    names = "-".join(map(_name, unicodedata.normalize("NFD", syllable))).split("-")
    return [unicodedata.lookup(f"HANGUL LETTER {name}") for name in names]


def _name(letter: str) -> str:
    return unicodedata.name(letter).split()[-1]


def _syllable(*names: str) -> str:
    """Return the syllable with these parts, or "" if there is none."""
    places = zip(("CHOSEONG", "JUNGSEONG", "JONGSEONG"), names, strict=False)
    try:
        parts = "".join(unicodedata.lookup(f"HANGUL {place} {name}") for place, name in places)
    except KeyError:
        return ""
    syllable = unicodedata.normalize("NFC", parts)
    return syllable if len(syllable) == 1 else ""
