import pytest

TABLE = "word,a,b,c\nhot,0.51,-0.2,0.33\ncold,0.4,0.15,-0.7\nwarm,-0.12,0.9,0.25\n"


@pytest.mark.parametrize("label", ["Total", "Summe", ""])
def test_a_last_row_that_adds_up_the_others_is_left_out_and_noted(label, load):
    vectors = load(f"{TABLE}{label},0.79,0.85,-0.12\n".encode())
    assert vectors.words == ("hot", "cold", "warm")
    assert any("sum of the others" in note for note in vectors.notes)


@pytest.mark.parametrize("table", [f"{TABLE}total,0.7,0.8,0.1\n", "a,1,0,0\nb,0,1,0\nc,0,0,1\ntotal,1,1,1\n"])
def test_a_word_that_only_looks_like_one_is_kept(table, load):
    assert load(table.encode()).words[-1] == "total"
