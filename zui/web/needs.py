"""Reads a game's files to tell what it needs, so that the rest stays out of the download."""

import ast
import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from zui.text import bmfont
from zui.text.library import BUNDLED, variant_files

ALWAYS_IMPORTED = ("pygame", "PIL", "platformdirs", "regex")
NUMPY_USERS = {"Stage", "mechanics", "surfarray", "sndarray", "BitmapFont"}
DATA_SUFFIXES = (".toml", ".json")
_QUOTED = re.compile(r"""["']\s*(\w+)\s*["']""")
_KEY = re.compile(r"\b(\w+)\s*=")


def package_folder(name: str) -> Path:
    """Return where one of the packages that come with zui is installed, without importing it."""
    spec = find_spec(name)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


class Needs:
    """The modules, names and quoted words in some files. Raises SyntaxError for a bad program."""

    def __init__(self, files: Iterable[Path], everything: bool) -> None:
        self._everything = everything
        self._modules: set[str] = set()
        self._names: set[str] = set()
        self._words: set[str] = set()
        self._seen: set[Path] = set()
        self._read(files)
        while unread := set(self._referred_to()) - self._seen:
            self._read(unread)

    @property
    def imports(self) -> list[str]:
        """The top-level modules that the game and zui import."""
        has_bmfont = any(file.suffix.lower() in bmfont.SUFFIXES for file in self._seen)
        has_sheet = "characters" in self._words  # which a font that is a sheet of glyphs must list
        uses_numpy = self._everything or has_bmfont or has_sheet or self._names & NUMPY_USERS
        numpy = ["numpy"] if uses_numpy else []
        own = (module.partition(".")[0] for module in self._modules)
        return sorted({*ALWAYS_IMPORTED, *numpy, *own})

    @property
    def unused_fonts(self) -> set[Path]:
        """The bundled font files that nothing names, by the font's name or a theme's."""
        if self._everything or "BUILT_IN" in self._names:
            return set()
        unused = (font for name in BUNDLED.keys() - self._words for font in BUNDLED[name])
        return {file.path for font in unused for file in variant_files(font).values()}

    @property
    def yields(self) -> bool:
        """Whether the program ever lets a browser draw, by `zui.run` or by awaiting."""
        return bool(self._names & {"run", "await"})

    def _referred_to(self) -> Iterator[Path]:
        """Yield the files of the built-in themes and the demos that the game names."""
        themes = (package_folder("zui") / "theme/builtin").glob("*.toml")
        yield from (theme for theme in themes if theme.stem in self._words)
        for module in self._modules:
            if module.startswith("zui_demos."):
                demo = package_folder("zui_demos") / module.split(".")[1]
                yield from filter(Path.is_file, (demo.with_suffix(".py"), *demo.rglob("*")))

    def _read(self, files: Iterable[Path]) -> None:
        for file in files:
            self._seen.add(file)
            if file.suffix.lower() in DATA_SUFFIXES:
                text = file.read_text(encoding="utf-8", errors="replace")
                self._words.update(_QUOTED.findall(text.lower()), _KEY.findall(text.lower()))
            elif file.suffix.lower() in (".py", ".pyw"):
                for node in ast.walk(ast.parse(file.read_bytes(), file)):
                    self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names):
                self._modules.update(alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                self._modules.update(f"{module}.{alias.name}" for alias in names)
                self._names.update(module.split("."))
            case ast.alias(name) | ast.Attribute(attr=name) | ast.Name(name):
                self._names.update(name.split("."))
            case ast.keyword(str(name)):
                self._words.add(name)
            case ast.Await():
                self._names.add("await")
            case ast.Constant(str(text)):
                self._words.update((text.strip().lower(), *_QUOTED.findall(text.lower())))
