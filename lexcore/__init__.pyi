from . import plots as plots
from .data.dictionary import Dictionary as Dictionary
from .data.documents import Documents as Documents
from .data.lexicon import Lexicon as Lexicon, Partners as Partners
from .data.priors import Priors as Priors
from .data.results import ScoredWords as ScoredWords
from .data.settings import BASELINES as BASELINES, PRESETS as PRESETS, Settings as Settings
from .data.testsets import (
    Analogies as Analogies,
    Groups as Groups,
    LabelledPairs as LabelledPairs,
    Question as Question,
    Questions as Questions,
    RatedPairs as RatedPairs,
)
from .data.vectors import Vectors as Vectors
from .data.word_lists import WordList as WordList
from .data.workspace import Workspace as Workspace
from .directions.agreement import Agreement as Agreement, agreement as agreement
from .directions.analogy import Analogy as Analogy, analogy as analogy, parallelograms as parallelograms
from .directions.association import Association as Association, association as association
from .directions.scales import Scale as Scale, scale as scale
from .errors import Cancelled as Cancelled, LexcoreError as LexcoreError
from .evaluation.expansion import evaluate_expansion as evaluate_expansion, sweep_expansion as sweep_expansion
from .evaluation.findings import influence as influence
from .evaluation.plans import PLANS as PLANS
from .evaluation.public_sets import gre_questions as gre_questions, public_groups as public_groups
from .evaluation.report import (
    Evaluation as Evaluation,
    compare as compare,
    comparison_table as comparison_table,
    evaluate as evaluate,
)
from .evaluation.study import Study as Study, points_table as points_table
from .evaluation.task import evaluate_task as evaluate_task
from .expansion.categories import Suggestions as Suggestions
from .expansion.components import Theme as Theme, themes as themes
from .expansion.expander import expand as expand
from .expansion.profiles import WordPriors as WordPriors, word_priors as word_priors
from .expansion.result import Expansion as Expansion
from .expansion.seed_map import seed_map as seed_map
from .inspection.contrast import contrast as contrast
from .inspection.movement import (
    force_sizes as force_sizes,
    moved_most as moved_most,
    pairs_behind as pairs_behind,
    shift_shares as shift_shares,
)
from .inspection.word_map import sweep_points as sweep_points, word_map as word_map
from .io.dictionaries import load_dictionary as load_dictionary, save_dictionary as save_dictionary
from .io.documents import load_documents as load_documents
from .io.lexicons import RelationNeeded as RelationNeeded, load_lexicon as load_lexicon, save_lexicon as save_lexicon
from .io.priors import load_priors as load_priors, priors_from_text as priors_from_text, save_priors as save_priors
from .io.ratings import load_ratings as load_ratings
from .io.reading import ChoiceNeeded as ChoiceNeeded, Reading as Reading
from .io.testsets import load_groups as load_groups, load_test_set as load_test_set
from .io.vectors import (
    ChooseMember as ChooseMember,
    from_keyed_vectors as from_keyed_vectors,
    load_vectors as load_vectors,
    save_vectors as save_vectors,
    to_keyed_vectors as to_keyed_vectors,
)
from .language.forms import with_forms as with_forms
from .lesson.drift import irrelevant_drift as irrelevant_drift
from .lesson.leakage import leakage as leakage
from .lesson.toy import longest_vectors as longest_vectors, toy_after as toy_after
from .maps.atlas import Atlas as Atlas, atlas as atlas
from .resources.hub import load_from_hub as load_from_hub
from .resources.project import load_project as load_project, save_project as save_project
from .resources.starter import (
    starter_lexicon as starter_lexicon,
    starter_priors as starter_priors,
    starter_vectors as starter_vectors,
)
from .space.distances import similarity as similarity
from .space.likely_pairs import likely_pairs as likely_pairs
from .space.neighbours import neighbours as neighbours
from .texts.averages import score_documents as score_documents
from .texts.counting import Tally as Tally, count as count, tally as tally
from .texts.suggesting import suggest as suggest
from .training import train_vectors as train_vectors
from .tuning.tuner import Tuner as Tuner, Tuning as Tuning, tune as tune

__version__: str
