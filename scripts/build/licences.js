import { readFileSync, readdirSync, writeFileSync } from 'node:fs';

/** Writes the licence of every package that has code in dist/. */
export function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^(?!builtin:).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  // Ajv writes the validators, and is not an input itself.
  const notices = [...folders.add('node_modules/ajv')].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const files = readdirSync(folder)
      .filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
      .sort();
    const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim());
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', `${[...new Set(notices)].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
