"""lexcore analogy and lexcore scale"""

import click

import lexcore
from lexcore.cli.options import output_format, with_data_and_settings
from lexcore.cli.printing import print_table, say
from lexcore.cli.reading import read, reading_options, say_reading
from lexcore.cli.tune import tuned_vectors
from lexcore.data.settings import Settings


# A question may hold a word such as -man.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("question", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(min=1), default=10, help="How many answers to give.")
@click.option("--on", type=click.Choice(["original", "tuned"]), default="original", help="Which vectors to search.")
@output_format
@with_data_and_settings
def analogy(
    data: "lexcore.Workspace", settings: Settings, question: tuple[str, ...], top: int, on: str, style: str
) -> None:
    """Find the words nearest to a sum of words.

    \b
    Examples:
      lexcore analogy king - man + woman
      lexcore analogy "man : woman :: king : ?" --on tuned
    """
    unknown = [part for part in question if part.startswith("--")]
    if unknown:
        raise click.NoSuchOption(unknown[0])
    vectors = tuned_vectors(data, settings) if on == "tuned" else data.vectors
    found = lexcore.analogy(vectors, " ".join(question), top=top)
    say(found.note)
    print_table(found.table(), style)


@click.command()
@click.argument("positive")
@click.argument("negative")
@click.option("--words", metavar="WORDS", help="Score only these words.")
@click.option("--top", type=click.IntRange(min=1), help="Give only this many common words from each end.")
@click.option(
    "--on",
    type=click.Choice(["both", "original"]),
    default="both",
    help="With `both`, the tuned vectors help as far as the poles are opposites.",
)
@click.option("--ratings", metavar="FILE", help="Give Kendall's τ with this table of words and numbers instead.")
@reading_options("ratings", "--ratings", "the word and its rating, or only the rating")
@output_format
@with_data_and_settings
def scale(
    data: "lexcore.Workspace",
    settings: Settings,
    positive: str,
    negative: str,
    words: str | None,
    top: int | None,
    on: str,
    ratings: str | None,
    style: str,
) -> None:
    """Score words between two poles. A table shows the two ends; CSV and JSON hold every word.

    \b
    Example:
      lexcore scale "good, happy" "bad, sad" --format csv > sentiment.csv
    """
    from lexcore.language.matching import match_words, rows_of

    if sum(option is not None for option in (words, top, ratings)) > 1:
        raise click.UsageError("Give only one of --words, --top and --ratings.")
    known, unknown = match_words(data.vectors, words or [])
    rows = rows_of(data.vectors, known + unknown) if words else None
    rated = read("ratings", lexcore.load_ratings, ratings, on_reading=say_reading) if ratings else None
    tuned = tuned_vectors(data, settings) if on == "both" else None
    found = lexcore.scale(data.vectors, positive, negative, tuned)
    if rated:
        agreement = lexcore.agreement(found, rated)
        say(f"Scored on {len(agreement.words):,} of {len(rated):,} rated words: those with vectors, less the poles.")
        return print_table(agreement.table(), style)
    if rows is None and (top or style == "table"):
        rows = found.ends(top or 10)
    return print_table(found.table(rows), style)
