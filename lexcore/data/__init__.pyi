from .lexicon import RELATIONS as RELATIONS, Lexicon as Lexicon, Pair as Pair, Relation as Relation
from .links import Links as Links
from .priors import LABELS as LABELS, Feature as Feature, Label as Label, Priors as Priors
from .records import Cell as Cell, Record as Record, Records as Records, grid as grid
from .results import ResultDict as ResultDict, ResultList as ResultList, ScoredWords as ScoredWords, Tabular as Tabular
from .testsets import (
    Analogies as Analogies,
    Groups as Groups,
    LabelledPairs as LabelledPairs,
    Question as Question,
    Questions as Questions,
    RatedPairs as RatedPairs,
    TestSet as TestSet,
)
from .vectors import Vectors as Vectors
from .vocabulary import Vocabulary as Vocabulary
from .word_lists import Verdict as Verdict, WordList as WordList
from .workspace import Workspace as Workspace
