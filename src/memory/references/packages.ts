import { memoize, remember } from '../../model/collections.js';
import { childOf, nameOf, parentOf } from '../../model/paths.js';
import { isRecord, parseOrUndefined } from '../../text/json.js';
import type { TextFile } from '../../text/text-file.js';
import type { Tree } from '../../tree/tree.js';

export const PACKAGE_FILE = 'package.json';

/** What these install can be run as a script can. */
export const PROGRAM_FIELDS = ['dependencies', 'devDependencies'];

export interface Package {
  folder: string;
  /** Undefined when the file cannot be read, so that nothing is known of its scripts. */
  manifest: Record<string, unknown> | undefined;
}

/** As lenient as the package managers, which take a repeated key. */
const manifestOf = memoize((file: TextFile): Package['manifest'] => {
  const value = parseOrUndefined(file.text);
  return isRecord(value) ? value : undefined;
});

export function packageIn(tree: Tree, folder: string): Package | undefined {
  const content = tree.read(childOf(folder, PACKAGE_FILE));
  return content.kind === 'absent' ? undefined : { folder, manifest: content.file && manifestOf(content.file) };
}

export function packagesUnder(tree: Tree, folder: string): Package[] {
  const paths = tree.filesUnder(folder).filter((path) => path.endsWith(PACKAGE_FILE) && nameOf(path) === PACKAGE_FILE);
  tree.prefetch(paths);
  return paths.flatMap((path) => packageIn(tree, parentOf(path)) ?? []);
}

export function namesIn({ manifest }: Package, field: string): string[] {
  const entries = manifest?.[field];
  return isRecord(entries) ? Object.keys(entries) : [];
}

export function mayHave({ manifest }: Package, field: string, name: string): boolean {
  const entries = manifest?.[field];
  return manifest === undefined || (isRecord(entries) && Object.hasOwn(entries, name));
}

/** A list of packages, to be looked up without a pass over it for each command. */
export const indexOf = memoize((packages: readonly Package[]) => {
  const by = (keysOf: (each: Package) => string[]) => {
    const index = new Map<string, Package[]>();
    for (const each of packages) for (const key of new Set(keysOf(each))) remember(index, key, () => []).push(each);
    return index;
  };
  return {
    byFolder: by(({ folder }) => [folder]),
    // pnpm's `--filter` takes a name with or without its `@scope/`.
    byName: by(({ manifest }) => (typeof manifest?.name === 'string' ? [manifest.name, nameOf(manifest.name)] : [])),
    byCommand: by((each) => ['scripts', ...PROGRAM_FIELDS].flatMap((field) => namesIn(each, field))),
    unreadable: packages.find(({ manifest }) => manifest === undefined),
  };
});
