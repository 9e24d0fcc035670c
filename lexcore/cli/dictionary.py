"""lexcore dictionary"""

from collections.abc import Iterator
from pathlib import Path

import click

import lexcore
from lexcore.cli.options import output_format, with_data_and_settings
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.cli.reading import chosen, read, reading_options
from lexcore.cli.tune import tuned_vectors
from lexcore.data.settings import Settings

_documents = click.argument("sources", metavar="DOCUMENTS...", nargs=-1, required=True)
_text_column = click.option("--text-column", metavar="NAME", help="In a table, the column with the texts.")
_text_options = reading_options("text", "the documents")
_file_options = reading_options(
    "dictionary",
    "FILE",
    "the category and the word, or the word and its score or ticks",
    layouts="pairs, columns, rows, words, ticks, scores or list",
)


@click.group()
def dictionary() -> None:
    """Grow categories of words, and count them in documents.

    FILE is a dictionary, or a project (.zip), which also remembers the words that you reject.

    \b
    Example:
      lexcore dictionary accept mine.zip risk risk "threat*" "credit crunch"
      lexcore dictionary suggest mine.zip risk
      lexcore dictionary count mine.zip reports.csv --format csv
    """


@dictionary.command()
@click.argument("file")
@click.argument("category")
@click.argument("entries", metavar="ENTRY...", nargs=-1, required=True)
@click.option("--forms/--no-forms", default=True, help="Add each word's other forms too.")
def accept(file: str, category: str, entries: tuple[str, ...], forms: bool) -> None:
    """Add entries to a category. The file and the category are made if they are new."""
    from lexcore.language.forms import accept_with_forms

    data = _opened_to_change(file) if Path(file).expanduser().exists() else _starter()
    old = data.dictionary
    new = accept_with_forms(data.vectors, old, category, entries) if forms else old.accept(category, entries)
    _save(data.changed(dictionary=new), file)
    added = [entry for entry in new.categories.get(category, ()) if category not in old.homes.get(entry, ())]
    say(f"Added {', '.join(added) or 'nothing'}.")


@dictionary.command()
@click.argument("file")
@click.argument("category")
@click.argument("entries", metavar="ENTRY...", nargs=-1, required=True)
def reject(file: str, category: str, entries: tuple[str, ...]) -> None:
    """Take entries out of a category, or keep them out."""
    data = _opened_to_change(file)
    _save(data.changed(dictionary=data.dictionary.reject(category, entries)), file)
    if not _is_project(file):
        say("This format cannot remember rejected words. Convert it to a project (.zip) to keep them.")


@dictionary.command()
@click.argument("file")
@click.argument("category")
@click.option("--top", type=click.IntRange(min=1), default=20, help="How many words to suggest.")
@click.option("--within", metavar="DOCUMENTS", help="Only words that these documents use.")
@_file_options
@_text_column
@_text_options
@output_format
@with_data_and_settings
def suggest(
    data: "lexcore.Workspace",
    settings: Settings,
    file: str,
    category: str,
    top: int,
    within: str | None,
    text_column: str | None,
    style: str,
) -> None:
    """List the likeliest further members of a category."""
    entries = _opened(file).dictionary
    documents = _read((within,), text_column) if within else None
    entries.category(category)
    tuned = tuned_vectors(data, settings)
    found = lexcore.suggest(
        data.vectors, entries, category, top=top, tuned=tuned, priors=data.priors or "auto", within=documents
    )
    print_table(found.table(), style)


@dictionary.command()
@click.argument("file")
@_documents
@click.option("--entries", "by_entry", is_flag=True, help="A row for each entry, not for each document.")
@_file_options
@_text_column
@_text_options
@output_format
def count(file: str, sources: tuple[str, ...], by_entry: bool, style: str, text_column: str | None) -> None:
    """Count each category in a table of texts, or in files, folders and zip archives."""
    from dataclasses import replace

    from lexcore.io.documents import MOST_BYTES
    from lexcore.io.documents.files import file_texts
    from lexcore.io.documents.tables import is_table
    from lexcore.io.reading import Choices, Reading

    entries = _opened(file).dictionary
    reading = Reading("", Choices.of(columns=[text_column] if text_column else None, **chosen("text")))
    names = []

    def one_at_a_time() -> Iterator[str]:
        for name, text in file_texts(sources, reading, MOST_BYTES):
            names.append(name)
            yield text
        say(f"Read {reading.summary}.", *reading.notes)

    if len(sources) == 1 and is_table(sources[0], reading.choices, MOST_BYTES):
        found = lexcore.tally(entries, _read(sources, text_column))
    else:
        found = replace(lexcore.tally(entries, one_at_a_time()), columns={"file": names})
    print_table(found.entries() if by_entry else found.table(), style)


@dictionary.command()
@click.argument("file")
@click.argument("target")
@_file_options
def convert(file: str, target: str) -> None:
    """Write a dictionary as .dic for LIWC, .yml for quanteda, .csv, or a project (.zip)."""
    _save(_opened(file), target)


@dictionary.command()
@_documents
@click.option("--high", required=True, metavar="WORDS", help="The words at the high end, separated by commas.")
@click.option("--low", required=True, metavar="WORDS", help="The words at the low end.")
@_text_column
@_text_options
@output_format
@with_data_and_settings
def score(
    data: "lexcore.Workspace",
    settings: Settings,
    sources: tuple[str, ...],
    high: str,
    low: str,
    style: str,
    text_column: str | None,
) -> None:
    """Place each document on a scale between two sets of words."""
    from lexcore.directions.scales import scale
    from lexcore.texts.averages import scores_table

    documents = _read(sources, text_column)
    words = scale(data.vectors, high, low, tuned=tuned_vectors(data, settings))
    print_table(scores_table(documents, lexcore.score_documents(data.vectors, words.scores, documents)), style)


@dictionary.command()
@_documents
@click.option("--label", required=True, metavar="NAME", help="The column to predict.")
@_text_column
@_text_options
@output_format
@with_data_and_settings
def classify(
    data: "lexcore.Workspace",
    settings: Settings,
    sources: tuple[str, ...],
    label: str,
    style: str,
    text_column: str | None,
) -> None:
    """Test whether tuning helps to predict a column of your documents."""
    documents = _read(sources, text_column)
    labels = documents.column(label)
    tuned = tuned_vectors(data, settings)
    with progress_bar("Classifying") as progress:
        scores = lexcore.evaluate_task(data.vectors, tuned, documents, labels, progress=progress)
    say(*scores.notes, scores.summary)
    print_table(scores.table(), style)


def _is_project(file: str) -> bool:
    return file.lower().endswith(".zip")


def _starter() -> "lexcore.Workspace":
    from lexcore.resources.starter import starter_workspace

    return starter_workspace()


def _opened(file: str) -> "lexcore.Workspace":
    if _is_project(file):
        return lexcore.load_project(file)
    entries = read("dictionary", lexcore.load_dictionary, file)
    say(*entries.notes)
    return _starter().changed(dictionary=entries)


def _opened_to_change(file: str) -> "lexcore.Workspace":
    """A file from elsewhere may hold comments, rules or columns that writing it again would lose."""
    from lexcore.io.dictionaries import dictionary_file

    data = _opened(file)
    path = Path(file).expanduser()
    if not _is_project(file) and dictionary_file(data.dictionary, path.suffix.lower()).content != path.read_bytes():
        raise lexcore.LexcoreError(
            f"{file} may hold more than Lexcore would write back. Convert it to a new file first."
        )
    return data


def _save(data: "lexcore.Workspace", file: str) -> None:
    if _is_project(file):
        lexcore.save_project(data, file)
    else:
        say(*lexcore.save_dictionary(data.dictionary, file, words=data.vectors.vocabulary.plain_words))


def _read(sources: tuple[str, ...], text_column: str | None) -> "lexcore.Documents":
    documents = read("text", lexcore.load_documents, *sources, text_column=text_column)
    say(*documents.notes)
    return documents
