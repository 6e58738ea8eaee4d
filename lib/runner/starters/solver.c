/* A hangman solver for Gallows. To score better, improve choose_guess. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = 1024, CODE_POINTS = 0x110000 };

/* A Unicode code point. A word is an array of them that ends in 0. */
typedef uint32_t Letter;

static size_t length(const Letter *word) {
  size_t letters = 0;
  while (word[letters]) letters++;
  return letters;
}

/* Where the letter first is in the word, or NULL. */
static const Letter *find(const Letter *word, Letter letter) {
  for (; *word; word++)
    if (*word == letter) return word;
  return NULL;
}

/* Returns a letter or, unless GALLOWS_LETTERS_ONLY is 1, a whole word. The candidates are the
 * listed words that still fit, at least one. The board is the word so far, such as ".a..a", and
 * tried has this game's letters. */
static const Letter *choose_guess(Letter **candidates, size_t count, const Letter *board,
                                  const Letter *tried) {
  static size_t having[CODE_POINTS];
  static Letter best[2];
  size_t most = 0;
  (void)board;
  for (size_t i = 0; i < count; i++)
    for (const Letter *c = candidates[i]; *c; c++) having[*c] = 0;
  for (size_t i = 0; i < count; i++)
    for (const Letter *c = candidates[i]; *c; c++) {
      if (find(tried, *c) || find(candidates[i], *c) != c) continue;
      size_t words = ++having[*c];
      if (words > most || (words == most && *c < best[0])) most = words, best[0] = *c;
    }
  return best;
}

/* How often each letter is in the list, and the highest letter there. */
static size_t uses[CODE_POINTS];
static Letter last_letter;

/* No listed word fits, so try the list's letters, the commonest first. */
static const Letter *guess_unlisted(const Letter *tried) {
  static Letter best[2];
  best[0] = '!';
  for (Letter letter = 1; letter <= last_letter; letter++)
    if (uses[letter] > uses[best[0]] && !find(tried, letter)) best[0] = letter;
  return best;
}

static int fits(const Letter *word, const Letter *board, const Letter *tried) {
  for (; *word && *board; word++, board++)
    if (*board == '.' ? find(tried, *word) != NULL : *word != *board) return 0;
  return !*word && !*board;
}

static int same(const Letter *a, const Letter *b) {
  while (*a && *a == *b) a++, b++;
  return *a == *b;
}

/* Reads a line as bytes and as letters. The C library decodes UTF-8 only on some systems. */
static int read_line(char *bytes, Letter *letters) {
  if (!fgets(bytes, MAX_LINE, stdin)) return 0;
  size_t count = 0;
  for (const unsigned char *b = (unsigned char *)bytes; *b && *b != '\r' && *b != '\n'; b++) {
    if ((*b & 0xc0) == 0x80 && count) letters[count - 1] = letters[count - 1] << 6 | (*b & 0x3f);
    else letters[count++] = *b & (*b < 0x80 ? 0x7f : *b < 0xe0 ? 0x1f : *b < 0xf0 ? 0x0f : 0x07);
  }
  letters[count] = 0;
  return 1;
}

/* Writes a guess in UTF-8. Debug output belongs on stderr. */
static void say(const Letter *guess) {
  static const int first_byte[] = {0x00, 0xc0, 0xe0, 0xf0};
  for (; *guess; guess++) {
    int more = (*guess >= 0x80) + (*guess >= 0x800) + (*guess >= 0x10000);
    putchar(first_byte[more] | *guess >> 6 * more);
    while (more--) putchar(0x80 | (*guess >> 6 * more & 0x3f));
  }
  putchar('\n');
  fflush(stdout);
}

int main(void) {
  char bytes[MAX_LINE];
  Letter line[MAX_LINE], tried[MAX_LINE] = {0}, **words = NULL;
  size_t size = 0, count;

  puts("my-solver");
  fflush(stdout);
  while (read_line(bytes, line) && line[0]) { /* The list ends with an empty line. */
    size_t room = (length(line) + 1) * sizeof *line;
    if (size % 1024 == 0) words = realloc(words, (size + 1024) * sizeof *words);
    words[size++] = memcpy(malloc(room), line, room);
    for (const Letter *c = line; *c; c++) {
      uses[*c]++;
      if (*c > last_letter) last_letter = *c;
    }
  }

  /* The first `count` words are the candidates. */
  const Letter *guess = NULL;
  for (count = size; read_line(bytes, line);) {
    if (!strncmp(bytes, "WIN ", 4) || !strncmp(bytes, "LOSE ", 5)) {
      count = size, guess = NULL;
      memset(tried, 0, sizeof tried);
    } else if (strncmp(bytes, "HIT ", 4) && strncmp(bytes, "MISS ", 5)) {
      for (size_t i = count; i-- > 0;) {
        Letter *word = words[i];
        if (fits(word, line, tried) && !(guess && same(word, guess))) continue;
        words[i] = words[--count], words[count] = word;
      }
      guess = count > 0 ? choose_guess(words, count, line, tried) : guess_unlisted(tried);
      if (length(guess) == 1) tried[length(tried)] = guess[0];
      say(guess);
    }
  }
  return 0;
}
