/** The code spans that are plainly a relative file path, with forward slashes. */
export function pathsNamedIn(text: string): string[] {
  return [...text.matchAll(/`([^`]{1,500})`/g)]
    .map(([, code]) => code!.replaceAll('\\', '/').replace(/^\.\//, ''))
    .filter((path) => path.length < 200 && /^[\w@.-]+(?:\/[\w@.[\]-]+)+$/.test(path) && /\.[a-z]\w{0,7}$/i.test(path));
}
