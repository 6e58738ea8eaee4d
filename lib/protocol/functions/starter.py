"""A hangman solver for Gallows. To score better, improve guess."""
from collections import Counter
from itertools import chain


def guess(board, tried, candidates, words):
    """Return a letter or a whole word. board is like ".a..a", and candidates fit it."""
    fitting = candidates or words
    counts = Counter(chain.from_iterable(map(set, fitting)))  # How many words have each letter.
    return max(sorted(counts.keys() - tried), key=counts.get, default="!")
