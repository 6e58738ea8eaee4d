/* A solver that costs almost nothing: it guesses letters in one fixed order.
 * With an argument, it spins for that many microseconds before each guess. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char *LETTERS[] = {"a", "i", "t", "e", "s", "n", "l", "k", "u", "o", "ä", "m", "v",
                                "r", "j", "h", "y", "p", "d", "ö", "g", "b", "f", "c", "w", "z"};

static void spin(long microseconds) {
  clock_t until = clock() + microseconds * (CLOCKS_PER_SEC / 1000000);
  while (clock() < until) continue;
}

int main(int argc, char **argv) {
  static char line[4096];
  const size_t letters = sizeof LETTERS / sizeof *LETTERS;
  const long cost = argc > 1 ? atol(argv[1]) : 0;
  size_t next = 0;

  puts("fixed-order");
  fflush(stdout);
  while (fgets(line, sizeof line, stdin) && line[0] != '\n') continue;
  while (fgets(line, sizeof line, stdin)) {
    if (line[0] == 'W' || line[0] == 'L') next = 0;
    if (line[0] >= 'A' && line[0] <= 'Z') continue;
    if (cost > 0) spin(cost);
    puts(LETTERS[next++ % letters]);
    fflush(stdout);
  }
  return 0;
}
