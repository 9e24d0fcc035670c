import pytest

from lexcore.wording import percent


@pytest.mark.parametrize(
    ("share", "places", "expected"),
    [
        (0, 0, "0%"),
        (1, 0, "100%"),
        (0.586, 0, "59%"),
        (0.586, 1, "58.6%"),
        (11 / 6008, 0, "0.2%"),
        (0.996, 0, "99.6%"),
        (0.9996, 1, "99.96%"),
        (1e-6, 0, "under 0.01%"),
        (1 - 1e-6, 0, "over 99.99%"),
    ],
)
def test_only_none_is_0_and_only_all_is_100(share, places, expected):
    assert percent(share, places) == expected
