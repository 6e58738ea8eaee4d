"""A hangman solver for Gallows. To score better, improve guess."""
from collections import Counter
from itertools import chain


def guess(board, tried, candidates, words):
    """Return a letter or a word. The board is like ".a..a"."""
    fitting = candidates or words
    # How many of the fitting words have each letter.
    counts = Counter(chain.from_iterable(map(set, fitting)))
    untried = sorted(counts.keys() - tried)
    return max(untried, key=counts.get, default="!")
