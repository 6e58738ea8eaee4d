/** The command line that runs this program again with `args`, whether compiled or from source. */
export function selfCommand(...args: string[]): string[] {
  // Deno 1 does not say, but it only ever runs this program as an executable.
  const compiled = Deno.build.standalone ?? true;
  const source = ["run", "--quiet", "--allow-all", Deno.mainModule];
  return [Deno.execPath(), ...(compiled ? [] : source), ...args];
}
