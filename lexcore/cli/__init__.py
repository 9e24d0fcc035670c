"""The `lexcore` command. Each subcommand imports its libraries when it runs, so that --help answers at once."""

import signal
import sys

import click

from lexcore.cli.app import app
from lexcore.cli.data import download, priors
from lexcore.cli.dictionary import dictionary
from lexcore.cli.directions import analogy, scale
from lexcore.cli.evaluate import evaluate
from lexcore.cli.expand import expand
from lexcore.cli.sweep import sweep
from lexcore.cli.train import train
from lexcore.cli.tune import tune
from lexcore.errors import LexcoreError


@click.group(
    commands=[app, tune, expand, dictionary, analogy, scale, evaluate, sweep, train, priors, download],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100, "show_default": True},
)
def lexcore() -> None:
    """Tune word vectors with a lexicon, and grow seed words into lists.

    Commands work on the starter data unless --vectors, --lexicon or --project is given.
    """


def main() -> None:
    # Leaving by an exception lets a file that is half written be removed.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(lexcore.main(prog_name="lexcore", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()), error.exit_code)
    except LexcoreError as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("Cancelled.", 130)
    finally:
        signal.signal(signal.SIGTERM, usual)


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {message}", err=True)
    sys.exit(status)
