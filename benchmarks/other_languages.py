"""Score a wordnet of another language: python -m benchmarks.other_languages VECTORS WORDNET RATED_PAIRS

For Italian: spaCy's it_core_news_md folder, wn-data-ita.tab and the Italian SimLex-999.
"""

import sys

import lexcore


def main(vector_path: str, wordnet_path: str, test_path: str) -> None:
    vectors, lexicon = lexcore.load_vectors(vector_path), lexcore.load_lexicon(wordnet_path)
    test_set = lexcore.load_test_set(test_path)
    print(vectors, lexicon)
    print(
        next(
            row
            for row in lexcore.evaluate(vectors, lexicon, test_sets=[test_set]).table()
            if row["test"] == test_set.name
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
