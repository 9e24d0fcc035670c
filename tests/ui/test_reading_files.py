"""Uploads on the Data and Evaluate pages."""

GLOVE = b"hot 1 0 0\ncold 0 1 0\nwarm 1 1 0\ncool 0 1 1\n"


def test_tests_that_share_a_stem_all_survive(visit, small_vectors):
    visit.use(visit.open("Data").workspace.changed(vectors=small_vectors)).open("Evaluate", report="Test sets")
    for suffix, separator in {"txt": " ", "csv": ",", "tsv": "\t"}.items():
        visit.upload(
            "Your test of tuning", (f"mytest.{suffix}", "hot cold 1\nbig large 9".replace(" ", separator).encode())
        )
    assert [test.name for test in visit.workspace.test_sets.values()] == ["mytest", "mytest.csv", "mytest.tsv"]


def test_the_limit_on_words_is_noted_and_serves_one_upload(visit):
    visit.open("Data").app.number_input("first").set_value(2)
    assert visit.upload("Vector file", ("a.txt", GLOVE)).workspace.vectors.notes == ("Read only the first 2 words.",)
    assert len(visit.upload("Vector file", ("b.txt", GLOVE)).workspace.vectors) == 4


def test_the_columns_of_vectors_can_be_changed_without_another_upload(visit):
    visit.open("Data").upload("Vector file", ("a.txt", GLOVE)).app.text_input("columns-vectors").input("1,2,3")
    assert visit.run().workspace.vectors.dimensions == 2
