"""lexcore sweep"""

from dataclasses import asdict

import click

import lexcore
from lexcore.cli.options import find_groups, output_format, with_data_and_settings
from lexcore.cli.printing import print_table, progress_bar, say
from lexcore.data.settings import SYMBOLS, WEIGHTS, Settings, describe

_PARAMETERS = {
    "curves": (WEIGHTS, range(5)),
    "map": (tuple(SYMBOLS), (0, 2)),
    "search": ((), (0,)),
    "algorithms": ((), (0,)),
    "expansion": (("dimensions", "negatives", "seeds"), range(4)),
}


@click.command()
@click.argument("kind", type=click.Choice(list(_PARAMETERS)), default="curves")
@click.argument("parameters", nargs=-1)
@click.option("--gre", is_flag=True, help="Use the GRE questions instead of questions made from the lexicon.")
@click.option(
    "--most-damage",
    type=click.FloatRange(0, 1),
    default=0.35,
    help="For search: the share of neighbours that the chosen setting may lose.",
)
@click.option("--groups", metavar="NAME|FILE", help="For expansion: WordNet, Battig, AP or a file.")
@output_format
@with_data_and_settings
def sweep(
    data: "lexcore.Workspace",
    settings: Settings,
    kind: str,
    parameters: tuple[str, ...],
    gre: bool,
    most_damage: float,
    groups: str | None,
    style: str,
) -> None:
    """Score many settings, with the same numbers as the Sensitivity page.

    \b
      curves [WEIGHT...]     alpha, beta, gamma and delta, each from 0 to 10
      map [ACROSS UP]        11 × 11 over two of those or strength; gamma delta by default
      search                 a grid; chosen on development questions, reported on test questions
      algorithms             positive sampling and quasi-hierarchical softmax, over five seeds
      expansion [PARAMETER]  seed expansion against dimensions, negatives and seeds

    \b
    Example:
      lexcore sweep map gamma delta --preset paper --format csv > map.csv
    """
    from lexcore.evaluation import findings
    from lexcore.evaluation.expansion import SWEPT_GROUPS

    allowed, counts = _PARAMETERS[kind]
    if len(parameters) not in counts or not set(parameters) <= set(allowed):
        wanted = f"{'two' if kind == 'map' else 'any'} of {', '.join(allowed)}" if allowed else "no parameters"
        raise click.UsageError(f"`sweep {kind}` takes {wanted}.")
    if gre and kind == "expansion":
        raise click.UsageError("`sweep expansion` takes --groups, not --gre.")
    if groups and kind != "expansion":
        raise click.UsageError("Only `sweep expansion` takes --groups.")
    with progress_bar("Sweeping") as progress:
        if kind == "expansion":
            chosen = find_groups(data, groups)
            if len(chosen.groups) > SWEPT_GROUPS:
                say(f"Scored on an even sample of at most {SWEPT_GROUPS} of the {len(chosen.groups):,} groups.")
            runs = (
                lexcore.sweep_expansion(data.vectors, chosen, name, priors=data.priors or "auto", progress=progress)
                for name in parameters or allowed
            )
            table = [asdict(point) for run in runs for point in run]
        else:
            plan = lexcore.PLANS[kind](settings, *parameters)
            if plan[0].model != settings.model:
                say("Only the paper's model has these algorithms, so this uses the paper preset.")
            study = lexcore.Study(data.vectors, data.lexicon, lexcore.gre_questions() if gre else None)
            points = study.points(plan, progress=progress)
            table = lexcore.points_table(points)
    varied = ["algorithm", "seed", "seconds"] if kind == "algorithms" else list(SYMBOLS)
    print_table(table, style, [] if kind == "expansion" else [*varied, "development", "test", "damage", "diverged"])
    if kind == "search":
        best = findings.choose(points, most_damage)
        say(
            f"Chosen: {describe(best.settings)}. Test score {best.test:.3f}."
            if best
            else "No setting does so little damage."
        )
