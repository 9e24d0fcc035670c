"""Results go to standard output, and notes and progress to standard error."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from lexcore.data import Cell, Records, grid
from lexcore.errors import LexcoreError


def say(*notes: str) -> None:
    for note in notes:
        click.echo(_printable(note), err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bars:
        task = bars.add_task(label, total=1)
        yield lambda done: bars.update(task, completed=done)


def print_table(table: Records, style: str, columns: Sequence[str] = ()) -> None:
    """CSV and JSON hold every column. A table for the eye holds only `columns`, if any are named."""
    try:
        _print(table, style, columns)
    except BrokenPipeError:
        raise  # A reader such as `head` has seen enough, and click ends quietly.
    except OSError as error:
        sys.stdout = None  # Or Python would try once more on its way out.
        raise LexcoreError(f"Cannot write the result: {error.strerror}. Send it to another place.") from error


def _print(table: Records, style: str, columns: Sequence[str]) -> None:
    if style == "json":
        click.echo(json.dumps(table, indent=2, ensure_ascii=False).encode())
    elif style == "csv":
        from lexcore.io.tables.spreadsheet import csv_bytes

        click.echo(csv_bytes(*grid(table)).removeprefix(codecs.BOM_UTF8), nl=False)
    elif table:
        _print_aligned(*grid([{name: record[name] for name in columns or record} for record in table]))


def _print_aligned(header: list[str], rows: list[list[Cell]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table as Aligned

    columns = (
        Column(name, justify="left" if isinstance(cell, str) else "right")
        for name, cell in zip(header, rows[0], strict=True)
    )
    aligned = Aligned(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        aligned.add_row(
            *(
                f"{cell:.3f}" if isinstance(cell, float) else _printable("" if cell is None else str(cell))
                for cell in row
            )
        )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe cannot hold every letter.
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000).print(aligned)


def _printable(text: str) -> str:
    """A word from a file must not send commands to the terminal."""
    return text.translate(dict.fromkeys([*range(32), *range(127, 160)], "�"))
