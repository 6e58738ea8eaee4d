"""A hangman solver for Gallows. To score better, improve guess."""


# Gallows calls guess on every turn. Return a letter or a word.
#   board       the word, with dots for hidden letters: ".a..a"
#   tried       the set of your guesses in this game: {"a", "e"}
#   candidates  the listed words that still fit: ["pasta", "salsa"]
#   words       the whole word list
def guess(board, tried, candidates, words):
    # If no listed word fits, use the whole list.
    fitting = candidates or words

    # Count how many of these words have each letter.
    counts = {}
    for word in fitting:
        for letter in set(word):  # A set has each letter only once.
            counts[letter] = counts.get(letter, 0) + 1

    # Choose the most common letter that has not been tried.
    best_letter = "!"  # A sure miss, in case no letter is left.
    best_count = 0
    for letter in sorted(counts):
        if letter not in tried and counts[letter] > best_count:
            best_letter = letter
            best_count = counts[letter]
    return best_letter
