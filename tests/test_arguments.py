import numpy as np
import pytest
from typing_extensions import TypeAliasType

from lexcore import LexcoreError
from lexcore.arguments import checked

Rows = TypeAliasType("Rows", np.ndarray)


def test_a_type_alias_stands_for_its_value():
    @checked
    def count(rows: Rows | None) -> int:
        return len(rows)

    assert count(np.arange(3)) == 3
    with pytest.raises(LexcoreError, match="must be a ndarray or None"):
        count("abc")
