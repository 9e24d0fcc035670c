"""A file in the wrong uploader is told where it belongs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lexcore.errors import Cancelled, LexcoreError
from lexcore.io.reading import ChoiceNeeded
from lexcore.io.recognising import Content, evident_content, likely_content
from lexcore.io.sources import ChooseMember, Source, Upload
from lexcore.ui.shell.tasks import Misplaced
from lexcore.wording import quoted

_ADVICE = {
    Content.PROJECT: "Open it under Project, on the Data page.",
    Content.PRIORS: "Load it under Priors, on the Data page.",
    Content.DICTIONARY: "Open it under “Open and save”, on the Dictionary page.",
    Content.VECTORS: "Load it under Vectors, on the Data page.",
    Content.RATINGS: "Load it under Scales, on the Map page: choose “Against your ratings”.",
    Content.TEST: "Load it under “Test sets”, on the Evaluate page.",
    Content.LEXICON: "Load it under Lexicon, on the Data page.",
    Content.TEXT: "Train vectors on it on the Data page, or load it under Documents, on the Dictionary page.",
}
# A flawed file of one of these passes for another, so its own reader's advice is the better.
_ALIKE = ({Content.LEXICON, Content.TEST, Content.DICTIONARY, Content.TEXT}, {Content.PRIORS, Content.TEST})


def _misplaced(file: Upload, found: Content, wanted: Content, refusal: str = "") -> Misplaced:
    verb = "looks like" if refusal else "is"
    return Misplaced(f"{quoted(file.name)} {verb} {found.value}, not {wanted.value}. {_ADVICE[found]}", refusal)


@contextmanager
def expecting(wanted: Content, sources: Sequence[Source]) -> Iterator[None]:
    """Wrap the reading of `sources` in this."""
    files = [source for source in sources if isinstance(source, Upload)]
    evident = list(map(evident_content, files))
    for file, found in zip(files, evident, strict=True):
        if found and found is not wanted:
            raise _misplaced(file, found, wanted)
    try:
        yield
    except (Cancelled, ChooseMember, ChoiceNeeded):
        raise
    except LexcoreError as error:
        # Among several files, there is no telling which one was refused.
        likely = likely_content(files[0]) if len(sources) == len(files) == 1 and not any(evident) else None
        if likely is None or likely is wanted or any({likely, wanted} <= alike for alike in _ALIKE):
            raise
        raise _misplaced(files[0], likely, wanted, str(error)) from error
