import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { parse } from 'yaml';

const NOTE = '<!-- Written by `npm run bundle`. Edit the source that it describes. -->';

/** Writes the pages that list rules, commands, inputs and config keys from the code, so that they cannot drift. */
export async function writeReference() {
  writeFileSync('docs/rules.md', await rulesPage());
  writeFileSync(
    'docs/reference.md',
    [`${NOTE}\n\n# CLI, Action and config reference`, cliPart(), actionPart(), configPart()].join('\n\n'),
  );
}

function table(headers, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(headers), `|${'---|'.repeat(headers.length)}`, ...rows.map(line)].join('\n');
}

async function rulesPage() {
  const rules = (await import('../../dist/index.js')).listRules();
  const { outputFiles } = await build({ entryPoints: ['src/report/rule-text.ts'], format: 'esm', write: false });
  const { anchorOf, describeSeverity, formatRule } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const rows = rules.map((rule) => [`[\`${rule.id}\`](#${anchorOf(rule)})`, describeSeverity(rule), rule.summary]);
  const intro =
    '`uai-guard explain RULE` prints a section of this page. To change a severity or allow one finding, see [the config](reference.md#config).';
  return `${NOTE}\n\n# Rules\n\n${intro}\n\n${table(['Rule', 'Default', 'Fires when'], rows)}\n\n${rules.map(formatRule).join('\n')}`;
}

function helpPages(command = []) {
  const help = execFileSync(process.execPath, ['dist/cli.js', ...command, '--help'], { encoding: 'utf8' });
  const names = [...(help.split('\nCommands:\n')[1] ?? '').matchAll(/^ {2}(?!help )([a-z-]+)/gm)].map(
    ([, name]) => name,
  );
  if (names.length > 0) return names.flatMap((name) => helpPages([...command, name]));
  return [
    `### ${command.join(' ')}\n\n\`\`\`text\n${help.replace(/^ +-h, --help .*\n/m, '').replace(/\nOptions:\n$/, '')}\`\`\``,
  ];
}

function cliPart() {
  const intro =
    'Exit status: 0 passed, 1 failed or blocked, 2 wrong usage or could not run. In `shadow` and `warn`, `check` exits 0 unless its usage is wrong.';
  return ['## CLI', intro, ...helpPages()].join('\n\n');
}

function actionPart() {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
  const inputRows = Object.entries(inputs).map(([name, input]) => [
    `\`${name}\``,
    input.default ? `\`${input.default}\`` : '',
    input.description,
  ]);
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]);
  return [
    '## Action',
    table(['Input', 'Default', 'Meaning'], inputRows),
    table(['Output', 'Meaning'], outputRows),
  ].join('\n\n');
}

function configRows(schema, prefix = '') {
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    const values = (property.enum ?? property.items?.enum)?.map((value) => `\`${value}\``).join(', ') ?? property.type;
    const keys =
      name === 'sections'
        ? ` Keys: ${Object.keys(property.properties)
            .map((key) => `\`${key}\``)
            .join(', ')}.`
        : '';
    const row = property.description
      ? [[`\`${prefix}${name}\``, values, property.description.replaceAll('\n', ' ') + keys]]
      : [];
    return [...row, ...configRows(property.items ?? property, `${prefix}${name}${property.items ? '[]' : ''}.`)];
  });
}

function configPart() {
  const intro =
    '`uai-guard.json`, at the root of the repository, is optional. It may hold comments and trailing commas. An unknown key or rule is an error. Its schema is [schemas/config.schema.json](../schemas/config.schema.json).';
  const rows = configRows(JSON.parse(readFileSync('schemas/config.schema.json', 'utf8')));
  return `## Config\n\n${intro}\n\n${table(['Key', 'Value', 'Meaning'], rows)}\n`;
}
