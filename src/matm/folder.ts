// `.uai/matm/` is read from the disk and not through a tree, which would not see the part that git ignores.
import type { Change } from '../model/change.js';
import { GuardError } from '../model/errors.js';
import { MATM_FOLDER } from '../model/names.js';
import { childOf } from '../model/paths.js';
import { sha256 } from '../text/digest.js';
import { isRecord, prettyJson, parseOrUndefined } from '../text/json.js';
import { TextFile } from '../text/text-file.js';
import { Disk } from '../tree/disk.js';

export const FORMAT = 1;

/** Each holds files named `<id>.json`. Git ignores everything under `local`. */
export type Shelf = 'ops' | 'receipts' | 'conflicts' | 'local/events' | 'local/leases';

export interface Setup {
  /** Names the scope's default streams. */
  project: string;
  /** Undefined until the first sync. */
  tenant: string | undefined;
}

export const SETUP_FILE = 'setup.json';
export const TENANT_FILE = 'tenant.json';
export const LOCAL_FOLDER = 'local';

/** What an id from the server, or in a file that stands for one, may look like. */
export const HOSTED_ID = /^[\w-]{1,128}$/;

export function fileOn(shelf: Shelf, id: string): string {
  return `${shelf}/${id}.json`;
}

/** One scope's `.uai/matm/`. Names are relative to it. Each file is read once, so a plan expects what it saw. */
export class MatmFolder {
  readonly #disk: Disk;
  readonly #seen = new Map<string, Uint8Array | undefined>();

  /** `root` is the repository's real path, and `memoryFolder` the scope's `.uai` from there. */
  constructor(
    root: string,
    readonly memoryFolder: string,
  ) {
    this.#disk = new Disk(root);
  }

  pathOf(name: string): string {
    return childOf(this.memoryFolder, `${MATM_FOLDER}/${name}`);
  }

  get isSetUp(): boolean {
    return this.#disk.exists(this.pathOf(SETUP_FILE));
  }

  /** In order, which for operations is the order of time. */
  idsOn(shelf: Shelf): string[] {
    const names = this.#disk.namesIn(this.pathOf(shelf));
    return names.flatMap((name) => (name.endsWith('.json') ? name.slice(0, -'.json'.length) : [])).sort();
  }

  bytesOf(name: string): Uint8Array | undefined {
    if (this.#seen.has(name)) return this.#seen.get(name);
    const stored = this.#disk.read(this.pathOf(name));
    if (stored.kind !== 'file' && stored.kind !== 'absent')
      throw this.damaged(name, stored.kind === 'unreadable' ? stored.reason : 'is not a regular file');
    const bytes = stored.kind === 'file' ? stored.bytes : undefined;
    this.#seen.set(name, bytes);
    return bytes;
  }

  /** A small file of ours, whose fields are strings of the given forms. Undefined when it is absent. */
  fieldsOf<Key extends string>(name: string, forms: Record<Key, RegExp>): Record<Key, string> | undefined {
    const bytes = this.bytesOf(name);
    if (!bytes) return undefined;
    const value = parseOrUndefined(new TextFile(name, bytes).text);
    if (!isRecord(value)) throw this.damaged(name, 'is not a JSON object');
    this.requireFormat(name, value);
    for (const [key, form] of Object.entries<RegExp>(forms)) {
      if (typeof value[key] !== 'string' || !form.test(value[key])) throw this.damaged(name, `has no valid ${key}`);
    }
    return value as Record<Key, string>;
  }

  requireFormat(name: string, value: unknown): void {
    if (isRecord(value) && typeof value.format === 'number' && value.format > FORMAT)
      throw new GuardError(
        'refused',
        `${this.pathOf(name)} is in the newer format ${value.format}`,
        'Upgrade uai-guard.',
      );
  }

  readSetup(): Setup | undefined {
    const project = this.fieldsOf(SETUP_FILE, { project: /^\w[\w.-]{0,79}$/ })?.project;
    return project === undefined
      ? undefined
      : { project, tenant: this.fieldsOf(TENANT_FILE, { tenant_id: HOSTED_ID })?.tenant_id };
  }

  write(name: string, fields: object): Change {
    return this.#change(name, prettyJson({ format: FORMAT, ...fields }));
  }

  /** Nothing, when the file is absent. */
  remove(name: string): Change[] {
    return this.bytesOf(name) ? [this.#change(name, null)] : [];
  }

  /** Goes before any write under `local`. That folder ignores itself, so it needs no rule that a merge could lose. */
  ignoreLocal(): Change[] {
    const name = `${LOCAL_FOLDER}/.gitignore`;
    return this.bytesOf(name) ? [] : [this.#change(name, '*\n')];
  }

  damaged(name: string, reason: string): GuardError {
    return new GuardError('refused', `${this.pathOf(name)} ${reason}`, 'Restore the file from git, or delete it.');
  }

  #change(name: string, text: string | null): Change {
    const current = this.bytesOf(name);
    return {
      path: this.pathOf(name),
      lock: this.memoryFolder,
      expected: current ? sha256(current) : null,
      bytes: text === null ? null : Buffer.from(text),
    };
  }
}
