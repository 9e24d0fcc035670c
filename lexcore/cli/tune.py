"""lexcore tune"""

import click

import lexcore
from lexcore.cli.options import output_format, with_data_and_settings
from lexcore.cli.overwriting import protect_side_file, save
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.data.settings import Settings


@click.command()
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    help="Save the tuned vectors. The suffix picks the format: .vec, .txt, .bin, .npz, .tsv or .model2vec.",
)
@click.option("--word", help="The word whose distances are printed.  [default: one with synonyms and antonyms]")
@click.option(
    "--irrelevant", multiple=True, help="A word to measure it against. Repeat for more.  [default: random ones]"
)
@output_format
@with_data_and_settings
def tune(
    data: "lexcore.Workspace",
    settings: Settings,
    output: str | None,
    word: str | None,
    irrelevant: tuple[str, ...],
    style: str,
) -> None:
    """Pull synonyms close and push antonyms far.

    Prints one word's cosine distances before and after, and saves the vectors with --output.

    \b
    Example:
      lexcore tune --vectors my.vec --lexicon pairs.csv --preset gentle -o tuned.vec
    """
    from lexcore.inspection.examples import example_row
    from lexcore.language.matching import row_of, rows_of

    protect_side_file(data.vectors, output)
    vectors = data.vectors
    tuner = lexcore.Tuner(vectors, data.lexicon)
    row = example_row(vectors, tuner.links) if word is None else row_of(vectors, word)
    others = rows_of(vectors, irrelevant)
    tuning = run_tuning(tuner, settings)
    if output:
        save(tuning.vectors, output)
    print_table(lexcore.word_map(tuning, [row], others).table(), style)


def run_tuning(tuner: "lexcore.Tuner", settings: Settings) -> "lexcore.Tuning":
    """How every command tunes: warnings are printed, and a run that diverged is refused."""
    from lexcore.tuning.collapse import collapse_warnings

    with progress_bar("Tuning") as progress:
        tuning = tuner.run(settings, progress=progress).converged()
    say(*tuning.warnings, *collapse_warnings(tuning))
    return tuning


def tuned_vectors(data: "lexcore.Workspace", settings: Settings) -> "lexcore.Vectors":
    return run_tuning(lexcore.Tuner(data.vectors, data.lexicon), settings).vectors
