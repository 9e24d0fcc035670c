"""What Tune and Explore say of particular words."""

import json
from dataclasses import replace

import numpy as np
import pytest

import lexcore
from lexcore import PRESETS, Lexicon, Vectors, Workspace, plots
from lexcore.inspection.movement import followed_lemma
from lexcore.inspection.partners import edited_partners, shared_partners, weightiest_partner
from lexcore.language.matching import with_entry_replaced
from lexcore.plots.words import strength_frames
from lexcore.snippets import Snippets
from lexcore.tuning.collapse import collapse_warnings
from lexcore.ui.widgets.examples import example_seeds

WORDS = ["hot", "warm", "cold", "icy", *(f"w{number}" for number in range(40))]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 8)))
LEXICON = Lexicon([("Hot", "warm"), ("cold", "icy")], [("Hot", "cold"), ("Hot", "icy")])


@pytest.fixture(scope="module")
def tuning(small_vectors, starter_lexicon):
    return lexcore.tune(small_vectors, starter_lexicon)


def roles(shown):
    return dict(zip(shown.chosen.words, shown.chosen.roles, strict=True))


def test_a_listed_word_given_as_irrelevant_has_its_own_relation_and_stays_out_of_that_mean():
    run = lexcore.tune(VECTORS, LEXICON | Lexicon.of({"contrasting": [("Hot", "w0")]}))
    shown = lexcore.word_map(run, "hot", ["cold", "icy", "w0", "w1"], most=1)
    assert [roles(shown)[word] for word in ("cold", "icy", "w0", "w1")] == [
        *("antonym", "antonym", "contrasting", "irrelevant")
    ]
    expected = [1 - lexcore.similarity(table, "hot", "w1") for table in (VECTORS, run.vectors)]
    assert shown.means()["irrelevant"] == pytest.approx(expected, abs=1e-5)


def test_an_edit_leaves_the_sample_of_irrelevant_words_as_it_was():
    def sample(lexicon):
        shown = lexcore.word_map(lexcore.tune(VECTORS, lexicon), "hot")
        return [word for word, role in roles(shown).items() if role == "irrelevant"]

    more = LEXICON | Lexicon([("Hot", word) for word in WORDS[4:] if word not in sample(LEXICON)])
    assert sample(LEXICON) == sample(more) != []


def test_the_sample_of_irrelevant_words_takes_no_neighbour_away():
    few = Vectors(WORDS[:12], VECTORS.matrix[:12])
    chosen = lexcore.word_map(lexcore.tune(few, LEXICON), "w0").chosen
    assert [chosen.words[at] for at in chosen.having("neighbour")] == lexcore.neighbours(few, "w0", top=6).words


def test_example_seeds_hold_no_opposites():
    vectors = Vectors(WORDS[:6], [[1, 0], [1, 0.5], [1, 0.1], [1, 0.2], [1, 1], [-1, 0]])
    assert example_seeds(vectors, lexcore.Tuner(vectors, LEXICON).links) == ("hot", "warm", "w0")


def test_typed_antonyms_are_measured_to_each_other_and_no_antonym_lands_on_them(tuning):
    shown = lexcore.word_map(tuning, ["hot", "cold", "big", "small"], most=3)
    assert "antonym" not in shown.chosen.roles
    opposed = {(one["from"], one["to"]): one["after"] for one in shown.table() if one["relation"] == "antonym"}
    pairs = [("hot", "cold"), ("big", "small")]
    assert opposed == pytest.approx({pair: 1 - lexcore.similarity(tuning.vectors, *pair) for pair in pairs}, abs=1e-5)


def test_among_several_words_an_antonym_names_its_own(tuning):
    drawn = plots.journey(lexcore.word_map(tuning, ["hot", "winter"]), {})
    assert "cold ≠ hot" in next(trace.text for trace in drawn.data if trace.mode == "text")


@pytest.mark.parametrize("preset", ["balanced", "paper"])
def test_each_strengths_frame_is_what_the_server_draws_for_it(tuning, preset):
    run = tuning.tuner.run(PRESETS[preset])
    held = json.loads(strength_frames(lexcore.word_map(run, "hot"), 500, 270))
    assert len(held["frames"]) == 21
    for strength in ("0", "0.35", "1"):
        shown = lexcore.word_map(run.at_strength(float(strength)), "hot")
        rows = run.at_strength(float(strength)).rows(shown.chosen.rows)
        assert shown.projection.points[1] == pytest.approx(shown.projection.place(rows), abs=1e-5)
        figures = {
            "after": plots.word_panel(shown, "After", height=500),
            "distances": plots.distance_slopes(shown, height=270),
        }
        for name, figure in figures.items():
            assert figure.layout.meta == held["fingerprint"]
            for trace, frame in zip(json.loads(figure.to_json())["data"], held["frames"][strength][name], strict=True):
                assert trace | frame == trace


@pytest.mark.parametrize(
    ("changes", "remedy"),
    [
        ({"distance": "plain"}, "sampling"),
        ({"delta": 10}, "Lower δ"),
        ({"distance": "plain", "algorithm": "sampling"}, None),
    ],
)
def test_a_collapsed_space_is_named_with_its_remedy(tuning, changes, remedy):
    warnings = collapse_warnings(tuning.tuner.run(replace(PRESETS["paper"], **changes)))
    assert [remedy in warning for warning in warnings] == ([True] if remedy else [])


def test_the_papers_own_settings_do_not_collapse_the_starter(starter_vectors, starter_lexicon):
    assert not collapse_warnings(lexcore.tune(starter_vectors, starter_lexicon, PRESETS["paper"]))


def test_only_a_form_without_a_shift_of_its_own_is_put_down_to_its_lemma(tuning):
    row = tuning.original.vocabulary.index
    assert followed_lemma(tuning, row["cities"]) == row["city"]
    assert followed_lemma(tuning, row["city"]) is None


@pytest.mark.parametrize("word", ["increase", "east", "hot"])
def test_removing_the_offered_pair_shows_in_the_digits_on_screen(tuning, starter_lexicon, word):
    vectors = tuning.original
    pair = word, vectors.words[weightiest_partner(tuning, vectors.vocabulary.index[word])]
    edited = lexcore.tune(vectors, starter_lexicon.without([pair]))
    assert abs(np.vecdot(*edited.rows(pair)) - np.vecdot(*tuning.rows(pair))) > 0.02


def test_shared_partners_are_those_that_the_model_heeds():
    assert shared_partners(lexcore.tune(VECTORS, LEXICON), 0, 2) == {"apart": ["icy"]}
    assert shared_partners(lexcore.tune(VECTORS, LEXICON), 2, 3) == {"together": ["hot"]}
    assert not shared_partners(lexcore.tune(VECTORS, LEXICON, lexcore.BASELINES["retrofitting"]), 0, 2)


def test_edits_are_found_in_the_lexicons_own_spelling():
    edited = Workspace("mine", VECTORS, {"file": LEXICON}).edited(Lexicon([("hot", "zzz")]), [("Hot", "cold")])
    assert edited_partners(edited, 0) == {2: [("Hot", "cold")]}


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("happ, happiness, joy", "happy, happiness, joy"),
        ("happiness happ mishapp", "happiness happy mishapp"),
        ("so happ,\n happ ,happ", "so happ,\n happy ,happy"),
    ],
)
def test_a_suggestion_replaces_whole_entries_only(typed, mended):
    assert with_entry_replaced(typed, "happ", "happy") == mended


def test_the_lines_for_each_view_print_what_it_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lexcore.save_project(project := Workspace("mine", VECTORS, {"file": LEXICON}), "lexcore-project.zip")
    snippets, run = Snippets(PRESETS["gentle"], project), lexcore.tune(VECTORS, LEXICON, PRESETS["gentle"])
    shown = {
        snippets.tuning("hot", ["w1"]): lexcore.word_map(run, "hot", ["w1"]).to_frame(),
        snippets.journey(["hot", "cold"], [], 3, 3, 5, fold=True): lexcore.word_map(
            run, ["hot", "cold"], most=3
        ).summary(),
        snippets.reasons("hot", ("hot", "cold"), True): lexcore.pairs_behind(run, "hot"),
        snippets.overall_effect(5): lexcore.moved_most(VECTORS, run.vectors, top=5),
    }
    for snippet, result in shown.items():
        exec(snippet.python, {})
        assert str(result) in capsys.readouterr().out
