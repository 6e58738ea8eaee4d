/* A hangman solver for Gallows. To score better, improve choose_guess. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { MAX_LINE = 1024, CODE_POINTS = 0x110000 };

/* Returns a letter or a whole word. The candidates are the listed words that still fit, the board
 * is the word so far, such as ".a..a", and tried has this game's letters. */
static const wchar_t *choose_guess(wchar_t **candidates, size_t count, const wchar_t *board,
                                   const wchar_t *tried) {
  static size_t having[CODE_POINTS];
  static wchar_t best[2];
  size_t most = 0;
  (void)board;
  for (size_t i = 0; i < count; i++)
    for (const wchar_t *c = candidates[i]; *c; c++) having[*c] = 0;
  for (size_t i = 0; i < count; i++)
    for (const wchar_t *c = candidates[i]; *c; c++) {
      if (wcschr(tried, *c) || wcschr(candidates[i], *c) != c) continue;
      size_t words = ++having[*c];
      if (words > most || (words == most && *c < best[0])) most = words, best[0] = *c;
    }
  return best;
}

static int fits(const wchar_t *word, const wchar_t *board, const wchar_t *tried) {
  for (; *word && *board; word++, board++)
    if (*board == L'.' ? wcschr(tried, *word) != NULL : *word != *board) return 0;
  return !*word && !*board;
}

static int read_line(wchar_t *line) {
  if (!fgetws(line, MAX_LINE, stdin)) return 0;
  line[wcscspn(line, L"\r\n")] = 0;
  return 1;
}

static void say(const wchar_t *line) { /* Debug output belongs on stderr. */
  wprintf(L"%ls\n", line);
  fflush(stdout);
}

int main(void) {
  wchar_t line[MAX_LINE], tried[MAX_LINE] = L"", **words = NULL;
  size_t size = 0, count;
  if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
    setlocale(LC_CTYPE, ".UTF8");

  say(L"my-solver");
  while (read_line(line) && line[0]) { /* The list ends with an empty line. */
    words = realloc(words, (size + 1) * sizeof *words);
    words[size++] = wcscpy(calloc(wcslen(line) + 1, sizeof *line), line);
  }

  /* The first `count` words are the candidates. */
  const wchar_t *guess = NULL;
  for (count = size; read_line(line);) {
    if (!wcsncmp(line, L"WIN ", 4) || !wcsncmp(line, L"LOSE ", 5)) {
      count = size, tried[0] = 0, guess = NULL;
    } else if (wcsncmp(line, L"HIT ", 4) && wcsncmp(line, L"MISS ", 5)) {
      for (size_t i = count; i-- > 0;) {
        wchar_t *word = words[i];
        if (fits(word, line, tried) && (!guess || wcscmp(word, guess))) continue;
        words[i] = words[--count], words[count] = word;
      }
      guess = choose_guess(words, count, line, tried);
      if (wcslen(guess) == 1) wcscat(tried, guess);
      say(guess);
    }
  }
  return 0;
}
