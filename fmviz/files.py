"""Reading and writing the files that users keep, with errors that they can act on."""

import contextlib
import shutil
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from fmviz.errors import InputError
from fmviz.language import tr

MAX_DOCUMENT_BYTES = 2_000_000_000

_temporaries: set[Path] = set()


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_DOCUMENT_BYTES:
            raise InputError(
                tr(
                    "{name} is over the limit of {limit:g} GB.",
                    name=path.name,
                    limit=MAX_DOCUMENT_BYTES / 1e9,
                )
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            tr("Cannot read {path}: {reason}.", path=path, reason=error.strerror)
        ) from None


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path that becomes `path` only if the block ends well."""
    target = path.resolve()
    temporary = target.with_name(f".{uuid.uuid4().hex[:12]}{target.suffix}")
    _temporaries.add(temporary)
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            yield path  # a pipe or a device, such as /dev/stdout, must be written and not replaced
            return
        yield temporary
        if target.is_file():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise InputError(
            tr("Cannot write {path}: {reason}.", path=path, reason=error.strerror or error)
        ) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
        _temporaries.discard(temporary)


def abandon_writing() -> None:
    """Remove the files that are half written, before the process ends without unwinding."""
    for temporary in list(_temporaries):
        with contextlib.suppress(OSError):
            temporary.unlink()


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str]) -> None:
    """Refuse, before any work, an output that has no folder or would replace an input."""
    taken = {Path(name).resolve() for name in inputs}
    for path in filter(None, outputs):
        if not path.absolute().parent.is_dir():
            raise InputError(
                tr(
                    "Cannot write {path}: there is no folder {folder}.",
                    path=path,
                    folder=path.parent,
                )
            )
        if path.resolve() in taken:
            raise InputError(
                tr("Cannot write {path}: that file is already in use here.", path=path)
            )
        taken.add(path.resolve())


def check_format(found: object, newest: int, name: str) -> None:
    if not isinstance(found, int) or found < 1:
        raise InputError(
            tr("{name}: format must be a whole number, such as {newest}.", name=name, newest=newest)
        )
    if found > newest:
        raise InputError(
            tr(
                "{name} has format {found}, from a newer fmviz. This one reads up to format "
                "{newest}: upgrade fmviz to open it.",
                name=name,
                found=found,
                newest=newest,
            )
        )
