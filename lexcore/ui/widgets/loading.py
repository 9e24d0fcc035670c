"""The latest files of each uploader. They are kept with the visitor, so that they can be read in another way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import signature
from secrets import token_hex
from typing import Any, Literal, NamedTuple

from lexcore.compute import Progress, stage
from lexcore.data import Workspace
from lexcore.data.documents import distinct_names
from lexcore.errors import Cancelled, LexcoreError
from lexcore.io.reading import ChoiceNeeded, Reading
from lexcore.io.recognising import Content
from lexcore.io.sources import ChooseMember, Source, Upload, source_name
from lexcore.server.jobs.board import Priority
from lexcore.ui.shell import tasks
from lexcore.ui.shell.session import server, session, workspace
from lexcore.ui.widgets.misplaced import expecting
from lexcore.wording import counted

_KEPT_BYTES = 20_000_000  # for a visitor, besides the one latest upload that has still to be used


@dataclass(frozen=True)
class Loader:
    """What one uploader does with its files."""

    slot: str
    content: Content
    load: Callable[..., Any]  # The box offers whichever choices it takes by name.
    store: Callable[[dict[str, Any], Workspace], Workspace]  # gets what was loaded, by name
    stamp: Callable[[str, Workspace], object]  # changes when what was loaded under a name does, and is None without it
    files: Literal["each", "together", "one"] = "together"
    verb: str = "loading"
    columns: str = ""  # which to choose, in words
    menus: Mapping[str, tuple[str, Mapping[str, str]]] = field(default_factory=dict)  # further choices, with labels
    summary: Callable[[Any], str] | None = None  # for a reader that does not sum up by itself
    waits: bool = False  # for a button, and may be run again
    priority: Priority = Priority.HIGH

    @cached_property
    def options(self) -> set[str]:
        return set(signature(self.load).parameters)


class Question(NamedTuple):
    text: str
    option: str
    answers: Mapping[str, object]


@dataclass(eq=False)
class Kept:
    """One file, or several that are read together."""

    loader: Loader
    name: str
    sources: list[Source]  # empty once there is no room for them
    reading: Reading
    choices: dict[str, Any] = field(default_factory=dict)
    stamp: object = None
    refusal: str = ""
    question: Question | None = None
    is_open: bool = True
    view: str = "As understood"  # which rows the box shows
    key: str = field(default_factory=lambda: token_hex(4))

    @property
    def nbytes(self) -> int:
        return tasks.size_of([source for source in self.sources if isinstance(source, Upload)])

    def is_loaded(self, data: Workspace) -> bool:
        """After Undo, or another upload, it no longer is."""
        return self.stamp is not None and self.stamp == self.loader.stamp(self.name, data)


def kept_in(slot: str) -> list[Kept]:
    return session().visitor.uploads.get(slot, [])


def forget(slot: str) -> None:
    session().visitor.uploads.pop(slot, None)


def take(loader: Loader, sources: Sequence[Source], taken_names: Iterable[str] = ()) -> None:
    """Keep these in place of the uploader's last files, and read them. Call this from a widget's callback."""
    batches = [[source] for source in sources] if loader.files == "each" else [list(sources)]
    names = distinct_names([*taken_names, *map(_name_of, batches)])[-len(batches) :]
    # What was chosen for a file that was too large to keep serves its next upload.
    earlier = {old.name: old.choices for old in kept_in(loader.slot) if not old.sources}
    forget(loader.slot)
    session().visitor.uploads[loader.slot] = [
        Kept(loader, name, batch, Reading(name), earlier.get(name, {}))
        for name, batch in zip(names, batches, strict=True)
    ]
    if loader.waits:
        _make_room(session().visitor.uploads)
    else:
        read(loader.slot)


def read(slot: str) -> None:
    """Read the uploader's files with the present choices: all of them, or none if one is refused."""
    visitor = session().visitor
    files = [one for one in kept_in(slot) if one.sources and (one.stamp is None or one.is_loaded(workspace()))]
    files = files or [one for one in kept_in(slot) if one.sources]
    if not files:
        return
    loader = files[0].loader
    jobs = [(one, one.sources, dict(one.choices)) for one in files]

    def work(progress: Progress) -> tasks.Change:
        try:
            loaded = {
                one.name: _load(one, sources, choices, stage(progress, at, len(jobs)))
                for at, (one, sources, choices) in enumerate(jobs)
            }
        finally:
            _make_room(visitor.uploads)
        return lambda data: loader.store(loaded, data)

    def stamp() -> None:
        for one in files:
            one.stamp = loader.stamp(one.name, visitor.workspace)

    size = sum(one.nbytes for one in files)
    if size > server().upload_bytes:
        forget(slot)  # The task refuses them.
    action = f"{loader.verb} {', '.join(one.name for one in files)}"
    tasks.start(slot, action, work, size or None, then=stamp, priority=loader.priority)


def _name_of(sources: list[Source]) -> str:
    return " + ".join(map(source_name, sources)) if len(sources) <= 2 else counted(len(sources), "file")


def _load(kept: Kept, sources: list[Source], choices: dict[str, Any], progress: Progress) -> Any:
    loader = kept.loader
    readings = [Reading(kept.name)]
    offered = {"on_reading": readings.append, "progress": progress}
    options = choices | {name: value for name, value in offered.items() if name in loader.options}
    kept.refusal = ""
    kept.question = None
    if loader.files == "one" and len(sources) > 1:
        raise LexcoreError("Give one file at a time here.")
    try:
        with expecting(loader.content, sources):
            result = loader.load(*sources, **options)
    except Cancelled:
        raise
    except LexcoreError as error:
        _record_refusal(kept, error)
        kept.reading = readings[-1]
        raise
    kept.reading = readings[-1]
    if loader.summary and not kept.reading.summary:
        kept.reading.summary = loader.summary(result)
    return result


def _record_refusal(kept: Kept, error: LexcoreError) -> None:
    """Only its words are kept, since the error itself holds on to all that was read."""
    if isinstance(error, ChoiceNeeded):
        kept.question = Question(error.question, error.option, error.choices)
    elif isinstance(error, ChooseMember):
        members = {member: member for member in error.members}
        kept.question = Question("The archive holds several files. Which one?", "member", members)
    elif not isinstance(error, tasks.Misplaced) or error.refusal:
        kept.refusal = str(error)
    kept.is_open = True


def _make_room(uploads: dict[str, list[Kept]]) -> None:
    """The latest files stay. So does the latest upload, however large, that waits for an answer or a button."""
    room = _KEPT_BYTES
    may_spare = True
    for files in reversed(list(uploads.values())):
        size = sum(one.nbytes for one in files)
        if size <= room:
            room -= size
        elif may_spare and any(one.question or one.loader.waits for one in files):
            may_spare = False
        else:
            for one in files:
                one.sources = []
