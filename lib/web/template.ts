/** Puts each of the `parts`, which are HTML, where the template says `<!-- insert NAME -->`. */
export function fillTemplate(template: string, parts: Record<string, string>): string {
  return template.replace(/<!-- insert (\w+) -->/g, (_, name: string) => parts[name]);
}
