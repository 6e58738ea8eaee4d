// A hangman solver for Gallows. To score better, improve choose_guess.
use std::collections::{BTreeMap, BTreeSet};
use std::io::{stdin, BufRead, BufReader};

/// Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word.
///
/// The candidates are the listed words that still fit, at least one. The board is the word so far,
/// such as ".a..a", and `tried` has this game's letters.
fn choose_guess(candidates: &[&str], _board: &str, tried: &[char]) -> String {
    let letters = candidates.iter().flat_map(|word| word.chars().collect::<BTreeSet<_>>());
    first_untried(&commonest_first(letters), tried)
}

fn commonest_first(letters: impl Iterator<Item = char>) -> Vec<char> {
    let mut counts = BTreeMap::new();
    for letter in letters {
        *counts.entry(letter).or_insert(0) += 1;
    }
    let mut sorted: Vec<char> = counts.keys().copied().collect();
    sorted.sort_by_key(|letter| -counts[letter]);
    sorted
}

fn first_untried(letters: &[char], tried: &[char]) -> String {
    letters.iter().find(|letter| !tried.contains(letter)).unwrap_or(&'!').to_string()
}

fn fits(word: &str, board: &str, tried: &[char]) -> bool {
    word.chars().count() == board.chars().count()
        && word.chars().zip(board.chars()).all(|(letter, shown)| match shown {
            '.' => !tried.contains(&letter),
            _ => letter == shown,
        })
}

fn main() {
    let mut lines = BufReader::new(stdin()).lines().map_while(Result::ok);
    println!("my-solver"); // This flushes. Debug output belongs in eprintln!.

    // The list ends with an empty line.
    let list: Vec<String> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
    let words: Vec<&str> = list.iter().map(String::as_str).collect();
    let alphabet = commonest_first(words.iter().flat_map(|word| word.chars()));

    let mut candidates = words.clone();
    let mut tried = Vec::new();
    for line in lines {
        if line.starts_with("WIN ") || line.starts_with("LOSE ") {
            candidates = words.clone();
            tried.clear();
        } else if !line.starts_with("HIT ") && !line.starts_with("MISS ") {
            candidates.retain(|word| fits(word, &line, &tried));
            let guess = if candidates.is_empty() {
                first_untried(&alphabet, &tried) // No listed word fits.
            } else {
                choose_guess(&candidates, &line, &tried)
            };
            if guess.chars().count() == 1 {
                tried.extend(guess.chars());
            }
            candidates.retain(|word| *word != guess);
            println!("{}", guess);
        }
    }
}
