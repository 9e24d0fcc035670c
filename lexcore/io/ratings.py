"""People's ratings of single words, to score a scale against."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean

from lexcore.arguments import checked
from lexcore.errors import LexcoreError
from lexcore.io.lexicons.markup import untagged
from lexcore.io.reading import SHOWN_ROWS, Choices, Columns, OnReading, recorded
from lexcore.io.sources import SourceOrFile, read_source
from lexcore.io.tables.labels import MEAN_HEADING
from lexcore.io.tables.limits import SMALL_FILE_BYTES
from lexcore.io.tables.loading import only_table, read_tables
from lexcore.io.tables.needs import WORD, Need, naming, pick
from lexcore.io.tables.table import Column
from lexcore.wording import counted, examples

_RATING_HEADING = r"(?:.* )?(?:mean|average|avg|rating|score)(?: .*)?|.+ m|value"
RATING = Need("the rating", (MEAN_HEADING, _RATING_HEADING), lambda column: column.holds_numbers)


class WordRatings(dict[str, float]):
    """A number for each word. `notes` say how the file was read."""

    def __init__(self, ratings: Mapping[str, float], notes: tuple[str, ...] = ()) -> None:
        super().__init__(ratings)
        self.notes = notes


@checked
def load_ratings(
    source: SourceOrFile,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    columns: Columns | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    on_reading: OnReading = None,
) -> WordRatings:
    """A number for each word of a table. `columns` are the word's and the rating's, or only the rating's."""
    name, content = read_source(source, SMALL_FILE_BYTES)
    with recorded(name, Choices.of(encoding, separator, columns, header, sheet), on_reading) as reading:
        table = only_table(read_tables(content, reading)).headed(naming(WORD, RATING))
        if not any(map(RATING.fits, table.columns)):
            raise LexcoreError(f"{table.place} holds no ratings. Each row should be a word and a number.")
        words, numbers = pick(table, WORD, RATING)
        ratings = mean_ratings(words, numbers)
        reading.summary = f"{counted(len(ratings), 'rating')}, from {numbers.name or f'column {numbers.label}'}"
        reading.rows = [{"word": word, "rating": ratings[word]} for word in list(ratings)[:SHOWN_ROWS]]
        return WordRatings(ratings, (f"Read {reading.summary}.", *reading.notes))


def mean_ratings(words: Column, numbers: Column) -> dict[str, float]:
    """A word that comes again gets the mean, and one with no number is left out."""
    table = words.table
    bare = untagged(words.cells, table.reading.notes)
    given = defaultdict(list)
    unrated = []
    for word, number in zip(words.cells, numbers.as_numbers(), strict=True):
        if word and number is not None:
            given[bare.get(word, word)].append(number)
        else:
            unrated.append(word)
    if not given:
        raise LexcoreError(f"Column {numbers.number + 1} of {table.place} holds no ratings. Choose another.")
    if unrated:
        table.reading.notes.append(f"Left out {counted(len(unrated), 'row')} with a gap: {examples(unrated)}.")
    repeated = [word for word, values in given.items() if len(values) > 1]
    if repeated:
        table.reading.notes.append(
            f"Took the mean for {counted(len(repeated), 'repeated word')}: {examples(repeated)}."
        )
    return {word: fmean(values) for word, values in given.items()}
