/** Words a syntax error by its likely cause. `offset` is where the parser stopped. */
export function describeSyntaxError(message: string, text: string, offset: number): string {
  const found = text.charAt(offset);
  const before = text.slice(0, offset).trimEnd().at(-1) ?? '';
  if (message.startsWith('Unexpected token')) {
    if (before === ',' && '}]'.includes(found)) return 'a comma follows the last item';
    if (/["\w}\]]/.test(before) && /["\w{[-]/.test(found)) return 'a comma or a colon is missing before this';
    return found === '"' ? 'unexpected string' : `unexpected character '${found}'`;
  }
  if (message.startsWith('Unexpected character')) {
    if (found === '\\' && !message.includes("'\\'")) return 'a backslash in a string must be doubled; in a path, use /';
    if (/[^\S\0-\x7f]|\p{Cf}/u.test(found)) {
      const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      return `unexpected invisible character U+${code}; use an ordinary space`;
    }
  }
  // The parser quotes whole words of the input, which may be secret, so only a single character is kept.
  const reason = message
    .replace(/ ?\(\d+:\d+\)$/, '')
    .replace("character '\n'", 'line break')
    .replace("character '\uFFFF'", 'end of input')
    .replace(/ '[^]{2,}'/, '')
    .replace(/(?: found)?\.$/, '');
  return reason.charAt(0).toLowerCase() + reason.slice(1);
}
