"""The Python lines and the command that reproduce each kind of result."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from lexcore.data import Groups, Workspace
from lexcore.data.dictionary import GROUPS_NAME
from lexcore.data.settings import PRESETS, Settings, preset_name

_DICTIONARY_FILE = "lexcore-dictionary.csv"
PROJECT_FILE = "lexcore-project.zip"
_TUNE = "tuned = lexcore.tune(vectors, lexicon, settings).vectors"
_RUN = "tuning = lexcore.tune(vectors, lexicon, settings)"


@dataclass(frozen=True)
class Snippet:
    python: str
    command: str | None  # Some views have none.


@dataclass(frozen=True)
class Snippets:
    """For one setting. `project` is the visitor's data, which the lines read from a file, or None for the starter."""

    settings: Settings
    project: Workspace | None

    def tuning(self, word: str | None = None, irrelevant: Sequence[str] = ()) -> Snippet:
        lines = [_RUN, "lexcore.save_vectors(tuning.vectors, 'tuned.vec')"]
        arguments = ["tune", "--output", "tuned.vec"]
        if word is not None:
            lines.append(f"print(lexcore.word_map(tuning, {word!r}, {list(irrelevant)}).to_frame())")
            arguments += [f"--word={word}", *(f"--irrelevant={other}" for other in irrelevant)]
        return self._snippet(lines, arguments)

    def journey(
        self, words: Sequence[str], irrelevant: Sequence[str], most: int, axes: int, top: int, fold: bool
    ) -> Snippet:
        return self._python(
            f"shown = lexcore.word_map(tuning, {list(words)}, {list(irrelevant)}{_keywords(most=most, axes=axes)})",
            "figure = lexcore.plots.journey(shown, lexcore.sweep_points(tuning, shown))",
            "print(shown.summary())",
            "for table in (vectors, tuning.vectors):",
            f"    print(lexcore.expand(table, [{words[0]!r}], 'cosine'{_keywords(top=top, fold=fold)}).words)",
        )

    def reasons(self, word: str, compared: tuple[str, str], has_forces: bool) -> Snippet:
        first, second = compared
        lines = [f"print(lexcore.shift_shares(tuning, {word!r}))"]
        if has_forces:
            lines.append(f"print(lexcore.force_sizes(tuning, {word!r}))")
        return self._python(
            *lines,
            f"print(lexcore.pairs_behind(tuning, {word!r}))",
            "for table in (vectors, tuning.vectors):",
            f"    print(1 - lexcore.similarity(table, {first!r}, {second!r}))",
        )

    def overall_effect(self, top: int) -> Snippet:
        return self._python(
            "stages = lexcore.contrast(tuning)",
            "figures = [lexcore.plots.distance_distributions(one, stage) for stage, one in stages.items()]",
            "if len(stages['after'].margins):",
            "    figures.append(lexcore.plots.margin_curves(stages))",
            f"print(lexcore.moved_most(vectors, tuning.vectors, top={top}))",
        )

    def expansion(
        self, seeds: Sequence[str], method: str, on: str, rejected: Sequence[str] = (), **options: Any
    ) -> Snippet:
        keywords = _keywords(**options, rejected=list(rejected) or None) + self._priors
        if on == "both":
            keywords += ", tuned=tuned"
        table = "tuned" if on == "tuned" else "vectors"
        call = f"print(lexcore.expand({table}, {list(seeds)!r}, {method!r}{keywords}).words)"
        flags = _flags(method=method, on=on, **options)
        return self._snippet([_TUNE, call], ["expand", *flags, *(f"--reject={word}" for word in rejected)], seeds)

    def analogy(self, question: str) -> Snippet:
        lines = [_TUNE, f"print(lexcore.analogy(tuned, {question!r}).words)"]
        return self._snippet(lines, ["analogy", *_flags(on="tuned")], [question])

    def scale(self, positive: Sequence[str], negative: Sequence[str]) -> Snippet:
        lines = [_TUNE, f"print(lexcore.scale(vectors, {list(positive)}, {list(negative)}, tuned).to_frame())"]
        return self._snippet(lines, ["scale", *_flags(format="csv")], [", ".join(positive), ", ".join(negative)])

    def evaluation(self, distance: str, damage_words: int, against: Sequence[str] = ()) -> Snippet:
        own_tests = ", project.tuning_tests" if self.project and self.project.tuning_tests else ""
        arguments = own_tests + _keywords(distance=distance, damage_words=damage_words)
        lines = [f"print(lexcore.evaluate(vectors, lexicon, settings{arguments}).table())"]
        if against:
            lines = [
                f"others = {{name: (lexcore.PRESETS | lexcore.BASELINES)[name] for name in {list(against)}}}",
                f"compared = lexcore.compare(vectors, lexicon, others | {{'yours': settings}}{arguments})",
                "print(lexcore.comparison_table(compared))",
            ]
        flags = _flags(by=distance, damage_words=damage_words)
        return self._snippet(lines, ["evaluate", *flags, *(f"--against={name}" for name in against)])

    def expansion_scores(self, groups: Groups, most_groups: int) -> Snippet:
        arguments = f"lexicon=lexicon, settings=settings, most_groups={most_groups}{self._priors}"
        lines = [self._groups(groups), f"print(lexcore.evaluate_expansion(vectors, groups, {arguments}))"]
        return self._snippet(lines, ["evaluate", *_flags(groups=_groups_flag(groups), most_groups=most_groups)])

    def sweep(self, kind: str, axes: Sequence[str], gre: bool) -> Snippet:
        lines = [
            f"study = lexcore.Study(vectors, lexicon{', lexcore.gre_questions()' if gre else ''})",
            f"plan = lexcore.PLANS[{kind!r}]({', '.join(['settings', *map(repr, axes)])})",
            "print(lexcore.points_table(study.run(plan)))",
        ]
        return self._snippet(lines, ["sweep", kind, *axes, *_flags(gre=gre)])

    def expansion_sweep(self, groups: Groups) -> Snippet:
        lines = [
            self._groups(groups),
            "for parameter in ('dimensions', 'negatives', 'seeds'):",
            f"    print(list(lexcore.sweep_expansion(vectors, groups, parameter{self._priors})))",
        ]
        return self._snippet(lines, ["sweep", "expansion", *_flags(groups=_groups_flag(groups))])

    @property
    def _priors(self) -> str:
        return ", priors=project.priors" if self.project and self.project.priors else ""

    def _groups(self, groups: Groups) -> str:
        if groups.name == GROUPS_NAME:
            return f"groups = lexcore.load_dictionary({_DICTIONARY_FILE!r}).as_groups()  # from the Dictionary page"
        if self.project and groups in self.project.groups:
            return f"groups = project.test_sets[{groups.name!r}]"
        return f"groups = next(one for one in lexcore.public_groups() if one.name == {groups.name!r})"

    def _python(self, *lines: str) -> Snippet:
        return replace(self._snippet([_RUN, *lines], []), command=None)

    def _snippet(self, lines: list[str], arguments: list[str], words: Sequence[str] = ()) -> Snippet:
        loading = ["vectors, lexicon = lexcore.starter_vectors(), lexcore.starter_lexicon()"]
        if self.project:
            loading = [
                f"project = lexcore.load_project({PROJECT_FILE!r})",
                "vectors, lexicon = project.vectors, project.lexicon",
            ]
            arguments = [*arguments, *_flags(project=PROJECT_FILE)]
        settings, flags = self._settings_as_text()
        ending = ["--", *words] if any(word.startswith("-") for word in words) else words
        python = "\n".join(["import lexcore", "", *loading, f"settings = {settings}", *lines])
        return Snippet(python, shlex.join(["lexcore", *arguments, *flags, *ending]))

    def _settings_as_text(self) -> tuple[str, list[str]]:
        """In Python, and as a command's options."""
        preset = preset_name(self.settings)
        if preset:
            collection = "PRESETS" if preset in PRESETS else "BASELINES"
            return f"lexcore.{collection}[{preset!r}]", _flags(preset=preset)
        model = self.settings.model
        used = {field: getattr(self.settings, field) for field in self.settings.used}
        return f"lexcore.Settings({model!r}{_keywords(**used)})", _flags(model=model, **used)


def _keywords(**values: Any) -> str:
    return "".join(f", {name}={value!r}" for name, value in values.items() if value is not None)


def _groups_flag(groups: Groups) -> str:
    return _DICTIONARY_FILE if groups.name == GROUPS_NAME else groups.name


def _flags(**values: Any) -> list[str]:
    flags = []
    for name, value in values.items():
        flag = f"--{name.replace('_', '-')}"
        if value is True:
            flags.append(flag)
        elif value is not False:
            flags += [flag, str(value)]
    return flags
