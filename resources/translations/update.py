"""Bring the Qt Linguist catalogues up to date with the source, and compile them.

    python resources/translations/update.py [core] [lessons] [window]

Translate what it calls unfinished, in Qt Linguist or a text editor, and run it again.
"""

import argparse
import ast
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree as xml

from fmviz.experiment.data_settings import BUILT_IN_DATA
from fmviz.experiment.declare import settings_of
from fmviz.experiment.file import TABLES, load_experiment
from fmviz.experiment.library import COURSES, LESSONS, SURFACES
from fmviz.experiment.settings import Experiment
from fmviz.experiment.view_settings import Stage
from fmviz.text import count_forms

FOLDER = Path(__file__).resolve().parent
PACKAGE = FOLDER.parents[1] / "fmviz"
LANGUAGE, CONTEXT = "zh_CN", "fmviz"
CATALOGUES = ("core", "lessons", "window")
WINDOW_PACKAGES = ("gui", "pictures")


def marked_texts(in_window: bool) -> Iterator[str]:
    """The literal first arguments of `tr` and `later`, and the nouns of `counted`."""
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        if (path.relative_to(PACKAGE).parts[0] in WINDOW_PACKAGES) != in_window:
            continue
        found = []
        for node in ast.walk(ast.parse(path.read_bytes(), path)):
            match node:
                case ast.Call(ast.Name("tr" | "later"), [ast.Constant(str(text)) as first, *_]):
                    found.append((first.lineno, first.col_offset, text))
                case ast.Call(ast.Name("counted"), [_, ast.Constant(str(noun))]):
                    found += [(node.lineno, node.col_offset, form) for form in count_forms(noun)]
        yield from (text for *_, text in sorted(found))


def declared_texts() -> Iterator[str]:
    """The optimizers' labels are among the choices."""
    for table in (Experiment, *TABLES.values(), Stage):
        for declared in settings_of(table).values():
            yield from (declared.label, declared.help, *(declared.choices or {}).values())
    yield from (*BUILT_IN_DATA.values(), *COURSES)


def lesson_texts() -> Iterator[str]:
    for path in (LESSONS | SURFACES).values():
        lesson = load_experiment(path)
        yield from (lesson.title, lesson.caption, lesson.try_this)
        yield from (run.name or "" for run in lesson.runs)
        yield from (stage.caption for stage in lesson.stages)


def gather() -> dict[str, list[str]]:
    """Each catalogue's texts. They share a context, so a text goes only in the first to use it."""
    used = {
        "core": [*declared_texts(), *marked_texts(in_window=False)],
        "lessons": lesson_texts(),
        "window": marked_texts(in_window=True),
    }
    homes: dict[str, str] = {}
    for name, texts in used.items():
        for text in filter(None, texts):
            homes.setdefault(text, name)
    return {name: [text for text, home in homes.items() if home == name] for name in used}


def path_of(name: str) -> Path:
    return FOLDER / f"{name}_{LANGUAGE}.ts"


def read(name: str) -> dict[str, str]:
    """A catalogue's translations by source text. One that is still to do is empty."""
    if not path_of(name).exists():
        return {}
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in xml.parse(path_of(name)).iter("message")
    }


def write(name: str, translations: dict[str, str]) -> None:
    root = xml.Element("TS", version="2.1", language=LANGUAGE, sourcelanguage="en")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = CONTEXT
    for source, translation in translations.items():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        xml.SubElement(message, "translation", state).text = translation
    xml.indent(root)
    body = xml.tostring(root, "unicode", short_empty_elements=False)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>'
    path_of(name).write_bytes(f"{head}\n{body}\n".encode())


def release(name: str) -> None:
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    source = path_of(name)
    subprocess.run([lrelease, "-silent", source, "-qm", source.with_suffix(".qm")], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=f"of {', '.join(CATALOGUES)} (default: all)")
    names = parser.parse_args().names or CATALOGUES
    if strangers := set(names) - set(CATALOGUES):
        parser.error(f"there is no catalogue {min(strangers)}")
    texts = gather()
    # From every catalogue, so that a text that moves between them keeps its translation.
    known = {text: done for name in CATALOGUES[::-1] for text, done in read(name).items() if done}
    for name in names:
        translations = {text: known.get(text, "") for text in texts[name]}
        write(name, translations)
        release(name)
        unfinished = list(translations.values()).count("")
        print(f"{path_of(name).name}: {len(translations)} texts, {unfinished} unfinished")


if __name__ == "__main__":
    main()
