"""A classic hangman solver for Gallows. To score better, improve guess.

To use code of your own, paste it over one of these:
  a function guess(word, guessed_letters)  over the function guess
  a method guess(self, word)               over Solver.guess, with the methods that it calls
"""
import collections
import itertools
import os
import re
import sys

referee = sys.stdout
sys.stdout = sys.stderr  # Your own print calls reach the screen, and never count as guesses.

full_dictionary = []  # The words to learn from. The secret word may not be one of them.
common_letters = []  # Their letters, the commonest first.
words_by_length = collections.defaultdict(list)


def guess(word, guessed_letters):
    """Return the next letter.

    word: the board, such as "_ p p _ e "
    guessed_letters: this game's guesses so far, in order
    """
    board = word[::2]
    blank = "[^%s]" % re.escape("".join(guessed_letters)) if guessed_letters else "."
    pattern = re.compile("".join(blank if shown == "_" else re.escape(shown) for shown in board))
    fitting = filter(pattern.match, words_by_length[len(board)])
    counts = collections.Counter("".join(fitting))
    best_first = [letter for letter, _ in counts.most_common()] + common_letters
    return next((letter for letter in best_first if letter not in guessed_letters), "!")


class Solver:
    def __init__(self):
        self.full_dictionary = full_dictionary
        self.full_dictionary_common_letter_sorted = letter_counts(full_dictionary)
        # These three are set afresh for each game.
        self.guessed_letters = []
        self.current_dictionary = []
        self.tries_remains = 0
        # Whatever else your own __init__ learns or loads goes here.

    def guess(self, word):
        return guess(word, self.guessed_letters)


# The rest talks to Gallows, and needs no change.


def letter_counts(words):
    return collections.Counter("".join(words)).most_common()


def play(solver, first_board, lines):
    solver.guessed_letters = []
    solver.current_dictionary = list(full_dictionary)
    solver.tries_remains = int(os.environ.get("GALLOWS_LIVES") or 6)
    for line in itertools.chain([first_board], lines):
        if line.startswith(("WIN ", "LOSE ")):
            return
        if line.startswith("MISS "):
            solver.tries_remains -= 1
        elif not line.startswith("HIT "):
            letter = solver.guess("".join(shown + " " for shown in line.replace(".", "_")))
            if not isinstance(letter, str):
                sys.exit(f"guess returned {letter!r}, and not a letter. Is a return missing?")
            letter = letter.lower()  # As the referee reads it.
            if letter not in solver.guessed_letters:  # Pasted code may have added it already.
                solver.guessed_letters.append(letter)
            print(letter, file=referee, flush=True)


def main():
    sys.stdin.reconfigure(encoding="utf-8")
    referee.reconfigure(encoding="utf-8")
    lines = (line.strip() for line in sys.stdin)
    print("my-solver", file=referee, flush=True)
    full_dictionary.extend(itertools.takewhile(bool, lines))  # The list ends with an empty line.
    common_letters.extend(letter for letter, _ in letter_counts(full_dictionary))
    for word in full_dictionary:
        words_by_length[len(word)].append(word)
    solver = Solver()
    for board in lines:
        play(solver, board, lines)


if __name__ == "__main__":
    main()
