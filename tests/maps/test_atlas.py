import numpy as np
import pytest
from scipy.spatial import KDTree, procrustes

import lexcore
from lexcore import LexcoreError, Lexicon, Settings, Vectors
from lexcore.maps.atlas import drafts, store_atlases, stored_atlas
from lexcore.maps.layout import aligned, place
from lexcore.maps.starter import starter_atlas


def neighbours_kept(vectors, points, every):
    """The share of ten true neighbours among the thirty nearest on the map."""
    rows = vectors.unit(slice(len(points)))
    true = np.argpartition(-rows[::every] @ rows.T, range(11), axis=1)[:, 1:11]
    near = KDTree(points).query(points[::every], 31)[1]
    return (true[:, :, None] == near[:, None]).any(axis=2).mean()


@pytest.fixture(scope="module")
def made(small_vectors):
    return list(drafts(small_vectors, 2400, None))


def test_drafts_sharpen_into_a_map_that_keeps_neighbours_together(made, small_vectors):
    assert [one.is_finished for one in made] == [False] * (len(made) - 1) + [True]
    assert made[-1].words == small_vectors.words[:2400] and made[-1].points.shape == (2400, 2)
    first, second, last = (neighbours_kept(small_vectors, made[at].points, 10) for at in (0, 1, -1))
    assert first < second < last and last > 0.5


def test_regions_are_named_by_words_that_lie_in_them(made):
    shown = made[-1]
    centres = KDTree([(one.x, one.y) for one in shown.regions])
    assert len(shown.regions) == 24
    for number, region in enumerate(shown.regions):
        assert {centres.query(shown.points[shown.words.index(word)])[1] for word in region.name.split(" · ")} == {
            number
        }


def test_a_word_beyond_the_map_is_placed_among_its_neighbours(made, small_vectors):
    shown = made[-1]
    own, placed = place(small_vectors, shown.points, np.array([5, small_vectors.words.index("shenzhen")]))
    assert own.tolist() == shown.points[5].tolist()
    assert "china" in [shown.words[row] for row in KDTree(shown.points).query(placed, 30)[1]]


def test_alignment_undoes_a_turn_a_mirror_and_a_change_of_size():
    target = np.random.default_rng(0).normal(size=(50, 2))
    np.testing.assert_allclose(aligned(3 * target @ [[0.6, 0.8], [0.8, -0.6]] + 7, target), target, atol=1e-9)


def test_a_map_like_another_lies_over_it(small_vectors):
    first = lexcore.atlas(small_vectors, top=300)
    second = lexcore.atlas(small_vectors, like=first)
    assert np.square(second.points - first.points).sum() < 0.2 * np.square(first.points - first.points.mean(0)).sum()
    with pytest.raises(LexcoreError, match="same words"):
        lexcore.atlas(Vectors(["a"], [[1]]), like=first)


@pytest.mark.parametrize("matrix", [[[1.0]], np.eye(3), np.ones((30, 4)), np.arange(1, 31)[:, None] - 9.5])
def test_tiny_and_flat_tables_get_finite_places(matrix):
    points = lexcore.atlas(Vectors(map(str, range(len(matrix))), matrix), top=1000).points
    assert points.shape == (len(matrix), 2) and np.isfinite(points).all()


def test_mapping_can_be_cancelled(small_vectors):
    def stop(done):
        raise lexcore.Cancelled

    with pytest.raises(lexcore.Cancelled):
        lexcore.atlas(small_vectors, progress=stop)


def test_a_stored_map_comes_back_only_for_its_stamp(made, tmp_path):
    store_atlases(tmp_path / "maps.npz", {"mine": made[-1]})
    back = stored_atlas(tmp_path / "maps.npz", "mine", made[-1].words)
    assert procrustes(back.points, made[-1].points)[2] < 1e-6 and back.regions == made[-1].regions
    assert stored_atlas(tmp_path / "maps.npz", "other", made[-1].words) is None


def test_the_starters_maps_are_not_given_for_other_data(starter_vectors, starter_lexicon):
    assert starter_atlas(starter_vectors.with_matrix(-starter_vectors.matrix)) is None
    assert starter_atlas(starter_vectors, (starter_lexicon, Settings(gamma=1))) is None
    assert starter_atlas(starter_vectors, (starter_lexicon | Lexicon([("cat", "paris")]), Settings())) is None


def test_the_starters_maps_are_up_to_date(starter_vectors, starter_lexicon):
    before, after = starter_atlas(starter_vectors), starter_atlas(starter_vectors, (starter_lexicon, Settings()))
    assert before and after, "Run python -m assets.recipes.atlas"
    tuned = lexcore.tune(starter_vectors, starter_lexicon).vectors
    assert len(before.points) == len(after.points) == len(starter_vectors)
    assert neighbours_kept(starter_vectors, before.points, 300) > 0.4
    assert neighbours_kept(tuned, after.points, 300) > 0.6
