"""A hangman solver for Gallows. To score better, improve choose_guess."""
import sys
from collections import Counter
from itertools import takewhile


def choose_guess(candidates, board, tried):
    """Return a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word.

    candidates: the listed words that still fit, at least one
    board: the word so far, such as ".a..a"
    tried: this game's guesses
    """
    counts = Counter(letter for word in candidates for letter in set(word) - tried)
    return max(sorted(counts), key=counts.get)


def guess_unlisted(alphabet, tried):
    """No listed word fits, so try the list's letters, the commonest first."""
    return next((letter for letter in alphabet if letter not in tried), "!")


def fits(word, board, tried):
    return word not in tried and all(
        letter not in tried if shown == "." else letter == shown
        for letter, shown in zip(word, board)
    )


def main():
    sys.stdin.reconfigure(encoding="utf-8")
    sys.stdout.reconfigure(encoding="utf-8")
    lines = (line.strip() for line in sys.stdin)
    print("my-solver", flush=True)  # Debug output belongs on sys.stderr.
    words = list(takewhile(bool, lines))  # The list ends with an empty line.
    counts = Counter("".join(words))
    alphabet = sorted(sorted(counts), key=counts.get, reverse=True)

    tried = set()
    for line in lines:
        if line.startswith(("WIN ", "LOSE ")):
            tried = set()
        elif not line.startswith(("HIT ", "MISS ")):
            if tried:
                candidates = [word for word in candidates if fits(word, line, tried)]
            else:
                candidates = [word for word in words if len(word) == len(line)]
            if candidates:
                guess = choose_guess(candidates, line, tried)
            else:
                guess = guess_unlisted(alphabet, tried)
            tried.add(guess)
            print(guess, flush=True)


main()
