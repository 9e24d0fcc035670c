from itertools import product

import numpy as np
import pytest

from lexcore.io.tables.cells import Cells

TABLES = {
    "full": [["a", "b"], ["c", "a"], ["d", "e"], ["b", "f"]],
    "with gaps": [["a", ""], ["", "a"], ["", ""], ["b", "f"]],
    "ragged": [["a"], [], ["d", "", "e"], ["b", "f"]],
    "wide": [list(map(str, range(256)))] * 4,
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_any_choice_of_rows_keeps_each_cell_in_its_place(table):
    whole = Cells.from_rows(table, str.strip, "a table")
    for kept in product([False, True], repeat=len(table)):
        cells = whole.in_rows(np.array(kept))
        expected = [row if keep else [""] * len(row) for row, keep in zip(table, kept, strict=True)]
        counts = [sum(map(bool, row)) for row in expected]
        assert [cells.row(number) for number in range(len(table))] == expected
        assert cells.counts.tolist() == counts
        assert cells.places.tolist() == [place for count in counts for place in range(count)]
        assert not len(cells.in_columns([256, 1000]))
