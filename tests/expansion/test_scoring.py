import numpy as np
import pytest

import lexcore
from benchmarks import fit_weights
from lexcore import LexcoreError, evaluate_expansion, sweep_expansion
from lexcore.data import Groups
from lexcore.evaluation import expansion
from lexcore.expansion import weights
from lexcore.resources.starter import starter_groups


def on_a_circle(**degrees):
    angles = np.radians(list(degrees.values()))
    return lexcore.Vectors(degrees, np.stack([np.cos(angles), np.sin(angles)], axis=1))


def test_hit_rates_of_a_worked_example():
    # Six words lie between a and b, so each finds the other seventh. c and d find each other first.
    vectors = on_a_circle(a=0, b=7, c=90, d=91, **{f"x{angle}": angle for angle in range(1, 7)})
    groups = Groups("mine", "synonyms", (("a", "B"), ("c", "d", "unknown")))
    scores = evaluate_expansion(vectors, groups, methods=["cosine"])
    assert [(one.measure, one.value, one.ratio_to_cosine) for one in scores] == [("hit@5", 0.5, 1), ("hit@10", 1, 1)]
    assert (scores[0].queries, scores[0].coverage) == (4, 0.8)


def test_average_precision_of_a_worked_example():
    vectors = on_a_circle(a=0, b=1, first=2, wrong=3, third=4, far=90)
    trial = expansion.SeedTrial(expansion.Query(np.array([0, 1])), np.array([2, 4]))
    scores = expansion.score_trials(expansion.Ranker(vectors), "cosine", [trial], ["MAP@50"])
    assert scores.item() == pytest.approx((1 + 2 / 3) / 2)


def test_tuning_never_sees_a_groups_own_pairs(random_table, monkeypatch):
    seen, vectors = [], random_table("abcdef")
    monkeypatch.setattr(
        expansion, "tune", lambda table, lexicon, *_, **__: seen.append(lexicon) or lexcore.tune(table, lexicon)
    )
    lexicon = lexcore.Lexicon(synonyms=[("A", "b"), ("a", "e")], related=[("c", "b")])
    scores = evaluate_expansion(
        vectors, Groups("mine", "synonyms", (("a", "b", "c"),)), methods=["paper"], lexicon=lexicon
    )
    assert [*seen[0].synonyms, *seen[0].related] == [("a", "e")]
    assert [one.method for one in scores[::2]] == ["paper", "focused + tuned"]


def test_focused_beats_cosine_and_tuning_adds_to_it(starter_vectors, starter_lexicon):
    held_back = Groups("held back", "synonyms", starter_groups().groups[1::2])
    scores = evaluate_expansion(starter_vectors, held_back, methods=["focused"], lexicon=starter_lexicon)
    ratios = {one.method: one.ratio_to_cosine for one in scores if one.measure == "hit@10"}
    assert ratios["focused"] > 1.25 and ratios["focused + tuned"] > 1.7


CATEGORIES = """
    apple pear peach plum cherry mango banana grape lemon melon apricot papaya pineapple strawberry fig
    hammer wrench chisel screwdriver pliers drill saw mallet crowbar clamp axe shovel trowel
    violin cello flute oboe trumpet trombone clarinet harp banjo piano guitar tuba saxophone viola
    shirt jacket skirt sweater blouse trousers coat scarf vest socks jeans gloves hat dress
    doctor lawyer teacher nurse plumber carpenter dentist engineer farmer accountant architect pharmacist chef
    sparrow eagle robin crow hawk owl pigeon swallow falcon parrot heron finch woodpecker duck
    iron copper zinc gold silver nickel tin aluminum platinum titanium cobalt chromium tungsten
    oak maple birch pine elm willow cedar spruce poplar beech fir sycamore ash
    tennis soccer hockey golf rugby baseball cricket volleyball basketball boxing swimming badminton lacrosse
    carrot potato onion cabbage spinach broccoli celery turnip lettuce radish pea cucumber asparagus
"""  # model-labelled


@pytest.mark.parametrize("method", ["focused", "focused + tuned"])
def test_categories_gain_from_being_told_from_synonyms(starter_vectors, starter_lexicon, monkeypatch, method):
    # Each ten times, for 500 draws of seeds. With 50, the gain varies by a third of its size.
    kinds = 10 * [tuple(line.split()) for line in CATEGORIES.strip().splitlines()]
    groups = Groups("kinds", "categories", tuple(kinds))

    def ratio_to_cosine():
        scores = evaluate_expansion(starter_vectors, groups, methods=["focused"], lexicon=starter_lexicon)
        return next(one.ratio_to_cosine for one in scores if one.method == method)

    blended = ratio_to_cosine()
    monkeypatch.setattr(weights, "category_share", lambda traits: 0)
    assert blended > 1.1
    assert blended > 1.03 * ratio_to_cosine()


def test_the_fit_for_lists_finds_the_weights_that_chose_the_wanted_words():
    random = np.random.default_rng(0)
    true = {"seeds": 0.5, "spread": -0.3, "rarity": 0.2, "nearest": 0}
    examples = []
    for values in 0.3 * random.normal(size=(3000, len(true) + 1, 20)):
        clues = dict(zip([*true, "entity"], values, strict=True))
        scores = sum(weight * clues.get(name, 0) for name, weight in (true | weights.JUDGED).items())
        noisy = fit_weights.SHARPNESS * scores + random.gumbel(size=20)
        examples.append(fit_weights.Example(clues, noisy == noisy.max()))
    assert fit_weights.fit_softmax([examples], list(true)) == pytest.approx(true, abs=0.03)


def test_the_fit_for_dictionaries_finds_the_weights_that_chose_the_members():
    random = np.random.default_rng(0)
    true = {"seeds": 0.5, "verdicts": -0.3, "stem": 0}
    examples = []
    for values in random.normal(size=(300, len(true), 300)):
        log_odds = list(true.values()) @ values + random.normal()
        examples.append(fit_weights.Example(dict(zip(true, values, strict=True)), log_odds > random.logistic(size=300)))
    assert fit_weights.fit_logistic(examples) == pytest.approx(true, abs=0.05)


def test_tuned_vectors_keep_antonyms_out(starter_vectors, starter_lexicon):
    tuned = lexcore.tune(starter_vectors, starter_lexicon).vectors
    assert "lose" in lexcore.expand(starter_vectors, "acquire win gain").words
    assert "lose" not in lexcore.expand(starter_vectors, "acquire win gain", top=40, tuned=tuned).words


@pytest.mark.parametrize("kind", ["synonyms", "categories"])
def test_sweeps_vary_one_thing(random_table, kind):
    vectors = random_table(100)
    groups = Groups("mine", kind, tuple(vectors.words[start : start + 10] for start in range(0, 100, 10)))
    points = {(one.value, one.method): one.score for one in sweep_expansion(vectors, groups, "dimensions")}
    assert (
        points[12, "paper"] == points[2, "cosine"] == evaluate_expansion(vectors, groups, methods=["cosine"])[-1].value
    )
    assert points[2, "paper"] != points[12, "paper"]
    for parameter in ("negatives", "seeds"):
        assert len({one.score for one in sweep_expansion(vectors, groups, parameter, methods=["paper"])}) > 1


def test_unusable_groups_and_parameters_are_refused(random_table):
    groups = Groups("mine", "synonyms", (("x", "y"),))
    with pytest.raises(LexcoreError, match="No group"):
        evaluate_expansion(random_table(5), groups)
    with pytest.raises(LexcoreError, match="cannot be swept"):
        next(sweep_expansion(random_table(5), groups, "colour"))
