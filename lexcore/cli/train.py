"""lexcore train"""

from pathlib import Path
from typing import Any

import click

import lexcore
from lexcore.cli.overwriting import protect_inputs, protect_side_file, save
from lexcore.cli.printing import progress_bar, say
from lexcore.cli.reading import read


@click.command()
@click.argument("text", metavar="FILE")
@click.option(
    "--output", "-o", metavar="FILE", required=True, help="Where to save the vectors, in the suffix's format."
)
@click.option("--algorithm", type=click.Choice(["skip-gram", "cbow"]), default="skip-gram")
@click.option("--dimensions", default=100, help="How many numbers each word gets.")
@click.option("--window", default=5, help="How many words on each side are context.")
@click.option("--min-count", default=2, help="Leave out words that occur less often.")
@click.option("--epochs", default=5, help="How many times to go through the text.")
@click.option("--seed", default=0, help="The same seed gives the same vectors.")
@click.option("--phrases", is_flag=True, help="Join words that mostly come together, as in new_york.")
@click.option("--text-column", metavar="NAME", help="In a table, the column with the texts.")
@click.option("--header/--no-header", default=None, help="Whether a table's first row is a header.")
@click.option("--sheet", metavar="NAME", help="In a workbook, the sheet to read.")
@click.option("--encoding", help="The text's encoding, such as cp1251.")
def train(text: str, output: str, **options: Any) -> None:
    """Train word2vec vectors on documents: a file, a table, a folder or a zip archive.

    \b
    Example:
      lexcore train reports.txt --phrases -o reports.vec
    """
    from lexcore.io.vectors.saving import format_of

    protect_inputs(output, [text])
    format_of(Path(output))  # A wrong suffix is better refused before the training than after it.
    with progress_bar("Training") as progress:
        vectors = read("text", lexcore.train_vectors, text, progress=progress, **options)
    say(*vectors.notes)
    protect_side_file(vectors, output)
    save(vectors, output)
