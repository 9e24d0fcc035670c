"""lexcore expand"""

from typing import Any

import click

import lexcore
from lexcore.cli.options import output_format, with_data_and_settings
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.cli.tune import tuned_vectors
from lexcore.data.settings import Settings


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option(
    "--method",
    type=click.Choice(["focused", "paper", "cosine", "averaged"]),
    default="focused",
    help="`paper` is the sub-space as published, and `cosine` plain neighbours.",
)
@click.option("--top", type=click.IntRange(min=1), default=10, help="How many words to find.")
@click.option(
    "--on",
    type=click.Choice(["both", "original", "tuned"]),
    default="both",
    help="Which vectors to search. With `both`, the tuned ones help the focused method.",
)
@click.option("--reject", "rejected", metavar="WORD", multiple=True, help="A word that does not belong. Repeatable.")
@click.option("--fold", is_flag=True, help="Put the inflections of a word in one row.")
@click.option("--dimensions", "-k", type=click.IntRange(min=1), help="K, the dimensions that the sub-space keeps.")
@click.option("--negatives", type=click.IntRange(min=2), help="How many negative samples the sub-space draws.")
@output_format
@with_data_and_settings
def expand(
    data: "lexcore.Workspace",
    settings: Settings,
    words: tuple[str, ...],
    method: str,
    on: str,
    style: str,
    **options: Any,
) -> None:
    """Grow seed words into a list.

    \b
    Example:
      lexcore expand acquire win gain --top 20 --format csv
    """
    from lexcore.expansion.expander import tables_for

    use = "original" if on == "both" and method != "focused" else on
    vectors, tuned = tables_for(data.vectors, use, lambda: tuned_vectors(data, settings))
    # Words that the shell has already split stay apart; one argument may be a pasted list.
    seeds = words[0] if len(words) == 1 else [word.rstrip(",") or word for word in words]
    given = {name: value for name, value in options.items() if value is not None}
    with progress_bar("Expanding") as progress:
        found = lexcore.expand(
            vectors, seeds, method, tuned=tuned, priors=data.priors or "auto", progress=progress, **given
        )
    say(*found.notes)
    print_table(found.table(), style, ["word", "score", "forms"] if any(found.forms) else ["word", "score"])
