/** Joins arguments into a line that a POSIX shell splits into the same arguments. */
export function shellLine(args: readonly string[]): string {
  return args.map((arg) =>
    /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`
  ).join(" ");
}
