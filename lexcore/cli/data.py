"""lexcore priors and lexcore download"""

import click

import lexcore
from lexcore.cli.options import output_format
from lexcore.cli.overwriting import protect_inputs
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.data import Records
from lexcore.errors import LexcoreError


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--output", "-o", metavar="FILE", required=True, help="Where to save the priors, as .npz.")
@click.option(
    "--spacy", "pipeline", metavar="PIPELINE", help="The files are plain text: tag them with this spaCy pipeline."
)
def priors(files: tuple[str, ...], output: str, pipeline: str | None) -> None:
    """Count priors for seed expansion, in CoNLL-U files or in plain text."""
    protect_inputs(output, files)
    with progress_bar("Counting") as progress:
        if pipeline:
            counts = lexcore.priors_from_text(*files, pipeline=pipeline, progress=progress)
        else:
            counts = lexcore.load_priors(*files, progress=progress)
    lexcore.save_priors(counts, output)
    say(*counts.notes, f"Saved {output}: {len(counts):,} words, {counts.tokens:,} tokens.")


@click.command()
@click.argument("keys", metavar="[KEY]...", nargs=-1)
@click.option(
    "--list", "only_list", is_flag=True, help="Show the catalogue with credit and terms, and download nothing."
)
@output_format
def download(keys: tuple[str, ...], only_list: bool, style: str) -> None:
    """Fetch public test sets and lexicons: those named, or else all but the wordnets of other languages."""
    from lexcore.resources import catalogue

    entries = {entry.key: entry for entry in catalogue.ENTRIES}
    unknown = [key for key in keys if key not in entries]
    if unknown:
        raise LexcoreError(f"The catalogue has no {unknown[0]}. Choose from {', '.join(entries)}.")
    usual = [key for key, entry in entries.items() if only_list or entry not in catalogue.WORDNETS]
    table: Records = []
    for entry in map(entries.__getitem__, keys or usual):
        with progress_bar(entry.name) as progress:
            path = catalogue.locate(entry) if only_list else catalogue.download(entry, progress)
        table.append(
            {
                "key": entry.key,
                "bytes": entry.bytes,
                "credit": entry.credit,
                "terms": entry.terms,
                "file": str(path or ""),
            }
        )
    print_table(table, style, [] if only_list else ["key", "file"])
