"""A hangman solver for Gallows. To score better, improve guess."""


def guess(board, tried, candidates, words):
    """Return a letter or a whole word.

    board is like ".a..a", tried has this game's guesses, and candidates the listed words that fit.
    """
    fitting = candidates or words
    letters = sorted(set("".join(fitting)) - tried)
    return max(letters, key=lambda letter: len([1 for word in fitting if letter in word]))
