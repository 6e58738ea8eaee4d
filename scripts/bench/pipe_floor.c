/* The least that a turn can cost: two processes passing a line to and fro over pipes. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
  int down[2], up[2];
  char line[64];
  if (argc != 2 || pipe(down) || pipe(up)) return 2;
  if (fork() == 0) {
    close(down[1]);
    while (read(down[0], line, sizeof line) > 0 && write(up[1], "a\n", 2) > 0) continue;
    return 0;
  }
  for (long turns = atol(argv[1]); turns > 0; turns--) {
    if (write(down[1], "HIT 1/0 a\n.a..\n", 15) < 0 || read(up[0], line, sizeof line) <= 0) return 1;
  }
  return 0;
}
