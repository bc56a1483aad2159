// Decides which package.json a command means, and whether any that it could mean has the script.
import { remember } from '../../model/collections.js';
import { ROOT, childOf, lineage, nameOf, resolveWithin } from '../../model/paths.js';
import type { Tree } from '../../tree/tree.js';
import type { MemoryStore } from '../memory.js';
import { foldersNamedAround } from './absent-paths.js';
import { type Document, homeOf, wordsOfFile } from './document.js';
import { PACKAGE_FILE, PROGRAM_FIELDS, type Package, indexOf, mayHave, packageIn, packagesUnder } from './packages.js';
import { type ScriptMention, scriptMentionsIn } from './script-mentions.js';
import { type Setting, settingOf } from './setting.js';
import { claimOf } from './wording.js';

export interface DeadScript {
  document: Document;
  mention: ScriptMention;
  /** The package that the command would run in. */
  owner: Package;
}

interface Suspect {
  document: Document;
  mention: ScriptMention;
  setting: Setting;
  /** The packages at and above the document's home, nearest first. */
  chain: Package[];
}

const PNPM_WORKSPACE = 'pnpm-workspace.yaml';
const STAND_IN =
  /^(?:foo|bar|x+|scripts?|name|command|task|(?:script|task|command)[-_]?name|(?:my|your|some)[-_:].*)$|:x+$/i;

export function deadScriptsIn(store: MemoryStore, documents: readonly Document[]): DeadScript[] {
  const { tree } = store;
  const suspects = suspectsIn(tree, documents).map((each) => ({
    ...each,
    claim: claimOf(each.setting, store.vocabulary),
  }));
  const keyOf = ({ document, mention }: Suspect) => `${document.scope.path}\0${mention.script}`;
  const planned = new Set(
    suspects
      .filter(
        ({ claim, setting }) => claim === 'planned' || (claim === 'foreseen' && /\bscripts?\b/.test(setting.nearby)),
      )
      .map(keyOf),
  );
  const claimed = suspects.filter(
    (each) => each.claim !== 'absent' && each.claim !== 'doubtful' && !planned.has(keyOf(each)),
  );
  tree.prefetch(
    claimed.flatMap((each) =>
      foldersInPlay(each).flatMap((folder) => [childOf(folder, PACKAGE_FILE), childOf(folder, PNPM_WORKSPACE)]),
    ),
  );
  const listed = new Map<string, Package[]>();
  const under = (folder: string) => remember(listed, folder, () => packagesUnder(tree, folder));
  return claimed.flatMap((suspect) => {
    const { document, mention } = suspect;
    const meant = packagesMeant(tree, suspect, under);
    const isDead = meant[0] !== undefined && !meant.some((each) => provides(tree, each, mention));
    return isDead ? [{ document, mention, owner: meant[0]! }] : [];
  });
}

/** The commands that the nearest package does not settle. */
function suspectsIn(tree: Tree, documents: readonly Document[]): Suspect[] {
  const found = documents
    .map((document) => ({ document, home: homeOf(document), mentions: scriptMentionsIn(document.file) }))
    .filter(({ mentions }) => mentions.length > 0);
  // Most commands are settled at home, and reading further up may cost a call to git.
  tree.prefetch(found.map(({ home }) => childOf(home, PACKAGE_FILE)));
  const open = found.flatMap(({ document, home, mentions }) => {
    const atHome = packageIn(tree, home);
    return mentions.filter((mention) => !settles(atHome, mention)).map((mention) => ({ document, home, mention }));
  });
  tree.prefetch([...new Set(open.flatMap(({ home }) => lineage(home)))].map((each) => childOf(each, PACKAGE_FILE)));
  return open.flatMap(({ document, home, mention }) => {
    const chain = lineage(home).flatMap((folder) => packageIn(tree, folder) ?? []);
    const setting = settles(chain[0], mention) ? undefined : settingOf(document.file, mention);
    return setting && isCommand(mention, setting) ? [{ document, mention, setting, chain }] : [];
  });
}

function settles(nearest: Package | undefined, { selector, script }: ScriptMention): boolean {
  return selector === undefined && nearest !== undefined && mayHave(nearest, 'scripts', script);
}

/** "We npm run everything" is prose. */
function isCommand({ script }: ScriptMention, { code, before, after }: Setting): boolean {
  if (STAND_IN.test(script) || /^[:*<{[/-]\S/.test(after)) return false;
  return code !== undefined || /[:-]/.test(script) || (/(?:^\W*|: |\b[Rr]un )$/.test(before) && /^\W*$/.test(after));
}

function foldersInPlay({ document, setting }: Suspect): string[] {
  return [...lineage(homeOf(document)), ...foldersNamedAround(setting, document)];
}

/** Every package that the command could be run in, the likeliest first. None when that cannot be known. */
function packagesMeant(tree: Tree, suspect: Suspect, under: (folder: string) => Package[]): Package[] {
  const { document, mention, setting, chain } = suspect;
  const entered = [...setting.nearby.matchAll(/\bcd ([^\s`;&]+)/g)].at(-1)?.[1];
  const selector = mention.selector ?? entered;
  const [nearest, ...above] = chain;
  if (selector !== undefined) {
    const { byFolder, byName } = indexOf(under(ROOT));
    const folders = lineage(homeOf(document)).flatMap((from) => resolveWithin(from, selector) ?? []);
    const selected = [...folders.flatMap((folder) => byFolder.get(folder) ?? []), ...(byName.get(selector) ?? [])];
    if (mention.selector !== undefined || selected.length === 0) return selected;
  }
  if (mention.isAnyPackage || entered !== undefined)
    return nearest ? [nearest, ...anyProviderOf(tree, under(ROOT), mention)] : [];
  const words = wordsOfFile(document.file);
  const isWorkspaceRoot = ({ folder, manifest }: Package) =>
    manifest?.workspaces !== undefined || tree.hasFile(childOf(folder, PNPM_WORKSPACE));
  const below = under(document.scope.path);
  if (!nearest) return below;
  return [
    nearest,
    ...above.filter((each) => words.has('root') || isWorkspaceRoot(each)),
    ...below.filter(({ folder }) => words.has(nameOf(folder))),
    ...foldersNamedAround(setting, document).flatMap((folder) => packageIn(tree, folder) ?? []),
  ];
}

function anyProviderOf(tree: Tree, packages: readonly Package[], mention: ScriptMention): Package[] {
  const { byCommand, unreadable } = indexOf(packages);
  // Only `start` can be run without an entry of its name.
  const candidates = mention.script === 'start' ? packages : byCommand.get(mention.script);
  const provider = unreadable ?? candidates?.find((each) => provides(tree, each, mention));
  return provider ? [provider] : [];
}

function provides(tree: Tree, owner: Package, { script, mayBeProgram }: ScriptMention): boolean {
  if (mayHave(owner, 'scripts', script)) return true;
  if (script === 'start' && tree.hasFile(childOf(owner.folder, 'server.js'))) return true;
  return mayBeProgram && PROGRAM_FIELDS.some((field) => mayHave(owner, field, script));
}
