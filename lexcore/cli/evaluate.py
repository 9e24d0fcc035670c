"""lexcore evaluate"""

from typing import Any, Literal

import click

import lexcore
from lexcore.cli.options import find_groups, output_format, with_data_and_settings
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.cli.reading import read, reading_options, say_reading
from lexcore.compute import portion
from lexcore.data.settings import NAMED, Settings, preset_name

_FOR_THE_EYE = ["test", "measure", "coverage", "chance", "before", "nearest", "after", "held out", "unlisted"]


@click.command()
@click.option(
    "--test",
    "tests",
    metavar="FILE",
    multiple=True,
    help="A test set of your own: questions, labelled pairs, rated pairs or analogies. Repeatable.",
)
@click.option("--by", type=click.Choice(["cosine", "euclidean"]), default="cosine", help="The distance to score by.")
@click.option(
    "--show", type=click.Choice(["scores", "damage", "mistakes"]), default="scores", help="Which table to print."
)
@click.option(
    "--damage-words",
    type=click.IntRange(min=1),
    default=500,
    help="How many random words to check for lost neighbours.",
)
@click.option(
    "--against",
    type=click.Choice(list(NAMED)),
    multiple=True,
    help="Compare with another preset or method. Repeatable.",
)
@click.option(
    "--groups",
    metavar="NAME|FILE",
    help="Score seed expansion instead, on these groups: WordNet, Battig, AP or a file.",
)
@click.option("--most-groups", type=click.IntRange(min=1), help="Use only this many of the groups.")
@reading_options("test", "--test or --groups", "two words, then the label or ratings")
@click.option("--groups-layout", type=click.Choice(["rows", "columns"]), help="Whether a row or a column is a group.")
@output_format
@with_data_and_settings
def evaluate(
    data: "lexcore.Workspace",
    settings: Settings,
    groups: str | None,
    most_groups: int | None,
    groups_layout: str | None,
    style: str,
    **options: Any,
) -> None:
    """Score the vectors before and after tuning, or score seed expansion.

    `held out` comes from a run whose lexicon lacked the tested pairs. `lexcore download` adds the public test sets.
    CSV and JSON include 95% intervals.

    \b
    Examples:
      lexcore evaluate --preset contrast --against paper
      lexcore evaluate --groups WordNet
    """
    if options["against"] and options["show"] != "scores":
        raise click.UsageError("--against compares scores, so it cannot go with --show.")
    if groups and (options["tests"] or options["against"] or options["show"] != "scores"):
        raise click.UsageError("--groups scores expansion, so it cannot go with --test, --against or --show.")
    if groups is None:
        if most_groups or groups_layout:
            raise click.UsageError("--most-groups and --groups-layout need --groups.")
        return _evaluate_tuning(data, settings, style, **options)
    with progress_bar("Expanding each group") as progress:
        scores = lexcore.evaluate_expansion(
            data.vectors,
            find_groups(data, groups, layout=groups_layout),
            lexicon=data.lexicon,
            settings=settings,
            priors=data.priors or "auto",
            most_groups=most_groups,
            progress=progress,
        )
    say(scores.note)
    return print_table(scores.table(), style)


def _evaluate_tuning(
    data: "lexcore.Workspace",
    settings: Settings,
    style: str,
    tests: tuple[str, ...],
    by: Literal["cosine", "euclidean"],
    show: str,
    damage_words: int,
    against: tuple[str, ...],
) -> None:
    from lexcore.evaluation.damage import measure_damage
    from lexcore.evaluation.public_sets import public_tests
    from lexcore.evaluation.report import evaluations
    from lexcore.evaluation.scorer import Scorer

    own_tests = [read("test", lexcore.load_test_set, test, on_reading=say_reading) for test in tests]
    test_sets = [*data.tuning_tests, *own_tests]
    own_name = preset_name(settings) or "yours"
    with progress_bar("Evaluating") as progress:
        scorer = Scorer(
            lexcore.Tuner(data.vectors, data.lexicon), data.lexicon, test_sets, by, public_tests(data.vectors)
        )
        if show == "scores":
            named = {name: NAMED[name] for name in against} | {own_name: settings}
            evaluated = evaluations(scorer, named, damage_words, progress)
            notes = tuple(dict.fromkeys(note for one in evaluated.values() for note in one.notes))
        else:
            tuning = scorer.tuner.run(settings, progress=portion(progress, 0, 0.3))
            first = scorer.first_scores(tuning)
            notes = first.notes
            table = first.mistakes
            if show == "damage":
                table = measure_damage(tuning, damage_words, portion(progress, 0.3, 1)).table()
    say(*notes)
    if show != "scores":
        print_table(table, style)
    elif against:
        print_table(lexcore.comparison_table(evaluated), style)
    else:
        print_table(evaluated[own_name].table(), style, _FOR_THE_EYE)
        say(*evaluated[own_name].summary())
