// What a repository shows about itself, for filling in the files that it lacks.
import { childOf, nameOf, relativeTo } from '../../model/paths.js';
import { findHiddenText } from '../../text/hidden-text.js';
import { isRecord, parseJson } from '../../text/json.js';
import { holdsSecret } from '../../text/secrets.js';
import type { Tree } from '../../tree/tree.js';

export interface Survey {
  name: string | undefined;
  description: string | undefined;
  /** The most used first. */
  languages: string[];
  /** The top folders, each with its number of files. */
  layout: [folder: string, files: number][];
  /** Files that configure a formatter or a linter. */
  styleFiles: string[];
  checks: string[];
}

const LANGUAGES = new Map(
  Object.entries({
    TypeScript: 'ts tsx mts cts',
    JavaScript: 'js jsx mjs cjs',
    Python: 'py',
    Go: 'go',
    Rust: 'rs',
    Java: 'java',
    Kotlin: 'kt',
    'C#': 'cs',
    C: 'c',
    'C++': 'cpp cc cxx',
    Ruby: 'rb',
    PHP: 'php',
    Swift: 'swift',
    Dart: 'dart',
    Elixir: 'ex',
    Scala: 'scala',
    Shell: 'sh',
    PowerShell: 'ps1',
    Terraform: 'tf',
  }).flatMap(([language, extensions]) => extensions.split(' ').map((extension) => [extension, language])),
);

const STYLE_FILE =
  /^(?:\.editorconfig|\.?(?:eslint|prettier|oxlint|biome|ruff|flake8|pylint|rustfmt|clippy|golangci|rubocop|clang-format)[\w.-]*)$/;

/** A file, what it must hold, and the command that it implies. */
const TEST_COMMANDS: readonly (readonly [file: RegExp, content: RegExp | undefined, command: string])[] = [
  [/^Cargo\.toml$/, undefined, 'cargo test'],
  [/^go\.mod$/, undefined, 'go test ./...'],
  [/^(?:pytest\.ini|conftest\.py)$/, undefined, 'pytest'],
  [/^(?:pyproject\.toml|setup\.cfg|tox\.ini|requirements[\w-]*\.txt)$/, /\bpytest\b/, 'pytest'],
  [/^pom\.xml$/, undefined, 'mvn test'],
  [/^gradlew$/, undefined, './gradlew test'],
  [/\.slnx?$/, undefined, 'dotnet test'],
  [/^mix\.exs$/, undefined, 'mix test'],
  [/^\.rspec$/, undefined, 'bundle exec rspec'],
  [/^Package\.swift$/, undefined, 'swift test'],
  [/^(?:GNUm|[Mm])akefile$/, /^test:/m, 'make test'],
];

const RUNNERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

export function survey(tree: Tree, folder: string): Survey {
  const files = tree.filesUnder(folder).map((path) => relativeTo(folder, path));
  const top = files.filter((path) => !path.includes('/'));
  const textOf = (name: string) => tree.text(childOf(folder, name))?.text ?? '';
  const manifest = packageJsonIn(tree, folder);
  const named =
    /^name ?= ?"([^"\n]+)"/m.exec(textOf('pyproject.toml') + textOf('Cargo.toml')) ??
    /^module (\S+)/m.exec(textOf('go.mod')) ??
    /^# +([\w .-]+)$/m.exec(textOf('README.md').slice(0, 2000));
  const implied = TEST_COMMANDS.filter(([file, content]) =>
    top.some((name) => file.test(name) && (content?.test(textOf(name)) ?? true)),
  );
  const byCount = <T>(groups: Map<T, unknown[]>) =>
    [...groups].map(([key, all]): [T, number] => [key, all.length]).sort((a, b) => b[1] - a[1]);
  const folders = files.flatMap((path) => /^(\w[\w.-]*)\//.exec(path)?.[1] ?? []);
  return {
    name: copyable(manifest.name) ?? copyable(named?.[1]),
    description: copyable(manifest.description),
    languages: byCount(
      Map.groupBy(
        files.flatMap((path) => LANGUAGES.get(nameOf(path).split('.').slice(1).pop() ?? '') ?? []),
        String,
      ),
    )
      .slice(0, 5)
      .map(([language]) => language),
    layout: byCount(Map.groupBy(folders, String)).slice(0, 12),
    styleFiles: top.filter((name) => STYLE_FILE.test(name)),
    checks: [...new Set([...scriptChecks(tree, folder, manifest.scripts), ...implied.map(([, , command]) => command)])],
  };
}

function packageJsonIn(tree: Tree, folder: string): Record<string, unknown> {
  const file = tree.text(childOf(folder, 'package.json'));
  const parsed = file && parseJson(file, 'jsonc');
  return parsed && !parsed.fault && isRecord(parsed.value) ? parsed.value : {};
}

function scriptChecks(tree: Tree, folder: string, scripts: unknown): string[] {
  if (!isRecord(scripts)) return [];
  const runner =
    Object.entries(RUNNERS).find(
      ([lockFile]) => tree.hasFile(childOf(folder, lockFile)) || tree.hasFile(lockFile),
    )?.[1] ?? 'npm';
  const isReal = (script: unknown) => typeof script === 'string' && !script.includes('no test specified');
  return ['test', 'lint', 'typecheck', 'build'].flatMap((name) =>
    isReal(scripts[name]) ? [`${runner} ${name === 'test' && runner !== 'bun' ? '' : 'run '}${name}`] : [],
  );
}

function copyable(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.replace(/\s+/g, ' ').trim().toWellFormed() : '';
  return text === '' || text.length > 300 || holdsSecret(text) || findHiddenText(text).length > 0 ? undefined : text;
}
