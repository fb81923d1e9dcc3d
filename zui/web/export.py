"""Writes the static folder: a page, the game's files, zui, and if asked Pyodide itself."""

import html
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from zui.base.files import FilePath
from zui.web.needs import Needs, package_folder

PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v0.29.5/full/"
PYODIDE_BYTES = 16_000_000  # about what it sends, for the progress bar
LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
MARK = '<meta name="generator" content="zui-web">'
SKIPPED_FOLDERS = ("__pycache__", "node_modules", "build", "dist")
MOST_FILES, MOST_BYTES = 20_000, 500 << 20


class ExportError(ValueError):
    """A game cannot be exported. The message names the cause and the cure."""


def export(
    script: FilePath,
    output: FilePath,
    files: Iterable[FilePath] = (),
    *,
    title: str | None = None,
    pyodide: FilePath | None = None,
    everything: bool = False,
) -> str:
    """Write a folder that runs `script` in a browser, and return a report. Raises ExportError.

    `files` are its other files and folders: by default all beside it. `pyodide` is a folder to copy
    Pyodide from, or a URL to load it from. `everything` ships fonts and numpy that seem unused.
    """
    script, output = Path(os.path.abspath(script)), Path(os.path.abspath(output))
    title = title or script.parent.name or script.stem
    place = PYODIDE_URL if pyodide is None else os.fspath(pyodide)
    try:
        _check(script, output)
        game = _game_files(script, [Path(os.path.abspath(each)) for each in files], output)
        needs = Needs(game.values(), everything)
        if not needs.yields:
            raise ExportError(
                f"{script.name} never lets a browser draw, so it would freeze the tab. Use "
                "zui.run, or put `await asyncio.sleep(0)` in each turn of its loop."
            )
        copies = [] if "://" in place else _runtime_files(Path(place), needs.imports)
        (output / "pyodide" if copies else output).mkdir(parents=True, exist_ok=True)
        for file in copies:
            if not file.parent.samefile(output / "pyodide"):
                shutil.copyfile(file, output / "pyodide" / file.name)
        archives = [_zip(output / "zui.zip", _library(needs)), _zip(output / "game.zip", game)]
        size = sum(file.stat().st_size for file in (*archives, *copies))
        settings = {
            "title": title,
            "script": script.name,
            "imports": [name for name in needs.imports if name not in _own_modules(game)],
            "pyodide": "pyodide/" if copies else place.rstrip("/") + "/",
            # A new address for new contents, or a browser would go on with what it has cached.
            "archives": [f"{each.name}?{crc32(each.read_bytes()):08x}" for each in archives],
            "bytes": size + (0 if copies else PYODIDE_BYTES),
        }
        _write_page(output / "index.html", title, settings)
    except SyntaxError as error:
        raise ExportError(f"{error.filename}, line {error.lineno}: {error.msg}.") from error
    except OSError as error:
        raise ExportError(f"Cannot use {error.filename}: {error.strerror}.") from error
    names = ", ".join(sorted({name.partition("/")[0] for name in game}))
    return (
        f"Wrote {output}: {size / 1e6:.1f} MB{'' if copies else f', and Pyodide from {place}'}\n"
        f"Whoever plays can read these files: {names}\n"
        f'To try it: {Path(sys.executable).stem} -m http.server --bind localhost -d "{output}"'
    )


def _check(script: Path, output: Path) -> None:
    if not script.is_file() or script.suffix.lower() not in (".py", ".pyw"):
        raise ExportError(f"There is no Python file {script}. Name the one that starts the game.")
    if script.is_relative_to(output):
        raise ExportError(f"{output} holds the game itself. Choose another folder for the output.")
    if not output.is_dir() or _is_export(output):
        return
    ours = ("index.html", "game.zip", "zui.zip")
    if taken := [name for name in ours if (output / name).exists()]:
        raise ExportError(f"{output} has a {taken[0]} of its own. Choose another folder.")
    is_beside = output.is_relative_to(script.parent)
    is_skipped = is_beside and output.relative_to(script.parent).parts[0] in SKIPPED_FOLDERS
    if is_beside and not is_skipped and (file := next(_walk(output, output / "pyodide"), None)):
        raise ExportError(
            f"{output} holds {file.name}, which the game would lose. Choose another folder."
        )


def _is_export(folder: Path) -> bool:
    page = folder / "index.html"
    return page.is_file() and MARK.encode() in page.read_bytes()


def _game_files(script: Path, chosen: list[Path], output: Path) -> dict[str, Path]:
    """Return each file by its path from the script's folder."""
    found, size = {script.name: script}, 0
    for path in chosen or [script.parent]:
        if not path.exists() or not path.is_relative_to(script.parent):
            raise ExportError(f"There is no {path} within {script.parent}. Move it there.")
        for file in _walk(path, output) if path.is_dir() else [path]:
            found[file.relative_to(script.parent).as_posix()] = file
            size += file.stat().st_size
            if len(found) > MOST_FILES or size > MOST_BYTES:
                raise ExportError(
                    f"{path} has over {MOST_FILES:,} files or {MOST_BYTES >> 20} MiB. Name the "
                    "game's own files and folders after its script."
                )
    return found


def _walk(folder: Path, output: Path) -> Iterator[Path]:
    """Yield a folder's files, but for hidden ones, environments and what has been built."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and path.name not in SKIPPED_FOLDERS and path != output:
            is_environment = (path / "pyvenv.cfg").exists() or (path / "conda-meta").exists()
            loops = path.is_symlink() and folder.resolve().is_relative_to(path.resolve())
            if not (is_environment or loops or _is_export(path)):
                yield from _walk(path, output)


def _own_modules(game: Iterable[str]) -> set[str]:
    """Return the game's top-level modules, which must not bring Pyodide's of the same name."""
    return {name.partition("/")[0].removesuffix(".py") for name in game if name.endswith(".py")}


def _library(needs: Needs) -> dict[str, Path]:
    extras = {"zui_widgets", "zui_demos"} & {*needs.imports}
    packages = ("zui", "zui_fonts", *(sorted({"zui_widgets", *extras}) if extras else ()))
    unused = needs.unused_fonts
    return {
        file.relative_to(folder.parent).as_posix(): file
        for folder in map(package_folder, packages)
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.parent.name != "__pycache__" and file not in unused
    }


def _runtime_files(folder: Path, imports: Iterable[str]) -> list[Path]:
    """Return Pyodide's own files, and those of the packages that give these imports."""
    try:
        packages = json.loads((folder / LOCK).read_bytes())["packages"]
        wanted = [name for name, about in packages.items() if {*about["imports"]} & {*imports}]
        for name in wanted:  # which grows as it is read
            needed = (each.lower().replace("_", "-") for each in packages[name]["depends"])
            wanted += [each for each in needed if each not in wanted]
        names = [*RUNTIME, *(packages[name]["file_name"] for name in wanted)]
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        names = None
    if missing := [name for name in names if not (folder / name).is_file()] if names else [LOCK]:
        raise ExportError(
            f"{folder} has no usable {missing[0]}. Give the folder of Pyodide's full release."
        )
    return [folder / name for name in names or ()]


def _zip(path: Path, files: Mapping[str, Path]) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file, name)
    return path


def _write_page(path: Path, title: str, settings: Mapping[str, object]) -> None:
    before, between, after = Path(__file__).with_name("index.html").read_text("utf-8").split("@@")
    data = json.dumps(settings).replace("<", "\\u003c")  # so that no name can end the script
    path.write_text(before + html.escape(title) + between + data + after, "utf-8")
