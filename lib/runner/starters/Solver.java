// A hangman solver for Gallows. To score better, improve chooseGuess.
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;

class Solver {
    /**
     * Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word.
     *
     * @param candidates the listed words that still fit, at least one
     * @param board the word so far, such as ".a..a"
     * @param tried this game's guesses
     */
    static String chooseGuess(List<String> candidates, String board, Set<String> tried) {
        IntStream letters = candidates.stream().flatMapToInt(word -> word.codePoints().distinct());
        return firstUntried(commonestFirst(letters), tried);
    }

    static List<String> commonestFirst(IntStream letters) {
        Map<String, Integer> counts = new TreeMap<>();
        letters.forEach(letter -> counts.merge(Character.toString(letter), 1, Integer::sum));
        List<String> sorted = new ArrayList<>(counts.keySet());
        sorted.sort(Comparator.comparing(letter -> -counts.get(letter)));
        return sorted;
    }

    static String firstUntried(List<String> letters, Set<String> tried) {
        return letters.stream().filter(letter -> !tried.contains(letter)).findFirst().orElse("!");
    }

    static boolean fits(String word, int[] board, Set<String> tried) {
        if (word.codePointCount(0, word.length()) != board.length) return false;
        int[] letters = word.codePoints().toArray();
        for (int at = 0; at < board.length; at++) {
            boolean wasTried = tried.contains(Character.toString(letters[at]));
            if (board[at] == '.' ? wasTried : letters[at] != board[at]) return false;
        }
        return !tried.contains(word);
    }

    public static void main(String[] args) throws IOException {
        // System.in and System.out use the system's encoding, which need not be UTF-8.
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);

        out.println("my-solver"); // This flushes. Debug output belongs on System.err.
        List<String> words = new ArrayList<>();
        String line; // The list ends with an empty line.
        while ((line = in.readLine()) != null && !line.isEmpty()) words.add(line);
        List<String> alphabet = commonestFirst(String.join("", words).codePoints());

        List<String> candidates = new ArrayList<>(words);
        Set<String> tried = new HashSet<>();
        while ((line = in.readLine()) != null) {
            if (line.startsWith("WIN ") || line.startsWith("LOSE ")) {
                candidates = new ArrayList<>(words);
                tried.clear();
            } else if (!line.startsWith("HIT ") && !line.startsWith("MISS ")) {
                int[] board = line.codePoints().toArray();
                candidates.removeIf(word -> !fits(word, board, tried));
                String guess = candidates.isEmpty()
                    ? firstUntried(alphabet, tried) // No listed word fits.
                    : chooseGuess(candidates, line, tried);
                tried.add(guess);
                out.println(guess);
            }
        }
    }
}
