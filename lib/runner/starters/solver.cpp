// A hangman solver for Gallows. To score better, improve choose_guess.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

// A letter is a string, since ä is two bytes in UTF-8.
using Letter = std::string;
using Word = std::vector<Letter>;

// The untried letter with the highest count, or "!" if none is left.
Letter commonest(const std::map<Letter, int> &counts, const std::set<Letter> &tried) {
  Letter best = "!";
  int most = 0;
  for (const auto &[letter, count] : counts) {
    if (count > most && !tried.count(letter)) {
      best = letter;
      most = count;
    }
  }
  return best;
}

// Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word. The candidates are the
// listed words that still fit, at least one. The board is the word so far, such as ".a..a", and
// tried has this game's guesses.
std::string choose_guess(const std::vector<const Word *> &candidates,
                         [[maybe_unused]] const Word &board, const std::set<Letter> &tried) {
  std::map<Letter, int> counts;  // How many of the candidates have each letter.
  for (const Word *word : candidates) {
    for (const Letter &letter : std::set<Letter>(word->begin(), word->end())) counts[letter]++;
  }
  return commonest(counts, tried);
}

Word letters_of(const std::string &text) {
  Word letters;
  for (char byte : text) {
    bool continues_letter = (byte & 0xc0) == 0x80 && !letters.empty();
    if (continues_letter) letters.back() += byte;
    else letters.emplace_back(1, byte);
  }
  return letters;
}

bool fits(const Word &word, const Word &board, const std::set<Letter> &tried) {
  if (word.size() != board.size()) return false;
  for (size_t at = 0; at < word.size(); at++) {
    if (board[at] == "." ? tried.count(word[at]) > 0 : word[at] != board[at]) return false;
  }
  return true;
}

bool starts_with(const std::string &line, const std::string &start) {
  return line.compare(0, start.size(), start) == 0;
}

int main() {
  std::cout << "my-solver" << std::endl;  // std::endl flushes. Debug output belongs in std::cerr.

  std::string line;
  std::vector<Word> words;
  std::map<Letter, int> uses;
  while (std::getline(std::cin, line) && !line.empty()) {  // The list ends with an empty line.
    words.push_back(letters_of(line));
    for (const Letter &letter : words.back()) uses[letter]++;
  }
  std::vector<const Word *> all;
  for (const Word &word : words) all.push_back(&word);

  std::vector<const Word *> candidates = all;
  std::set<Letter> tried;
  Word last_guess;
  while (std::getline(std::cin, line)) {
    if (starts_with(line, "WIN ") || starts_with(line, "LOSE ")) {
      candidates = all;
      tried.clear();
      last_guess.clear();
    } else if (!starts_with(line, "HIT ") && !starts_with(line, "MISS ")) {
      Word board = letters_of(line);
      auto is_out = [&](const Word *word) {
        return !fits(*word, board, tried) || *word == last_guess;
      };
      candidates.erase(std::remove_if(candidates.begin(), candidates.end(), is_out),
                       candidates.end());
      // If no listed word fits, try the list's letters, the commonest first.
      std::string guess =
          candidates.empty() ? commonest(uses, tried) : choose_guess(candidates, board, tried);
      tried.insert(guess);
      last_guess = letters_of(guess);
      std::cout << guess << std::endl;
    }
  }
}
