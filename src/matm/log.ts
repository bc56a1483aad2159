import validate from 'validator:matm-event';
import type { Change } from '../model/change.js';
import { GuardError } from '../model/errors.js';
import { parseJson } from '../text/json.js';
import { schemaFault } from '../text/schema.js';
import { TextFile } from '../text/text-file.js';
import type { MatmEvent } from './event-schema.js';
import { payloadHashOf } from './event.js';
import { HOSTED_ID, type MatmFolder, type Shelf, fileOn } from './folder.js';
import type { Problem } from './results.js';

/** What became of an operation. It holds no time and no sender, so every clone writes the same bytes. */
export interface Receipt {
  outcome: 'stored' | 'withdrawn';
  /** The server's id for the event or revision. Empty when it was withdrawn. */
  record_id: string;
}

export interface Conflict {
  /** The server's reason. */
  code: string;
  /** The stream's revision at the time, which a person must look at. */
  head_revision: string;
}

const ID_OR_NOTHING = new RegExp(`^$|${HOSTED_ID.source}`);

/** One scope's operations as the disk holds them. A file that cannot be trusted is set aside, and the rest go on. */
export class OpLog {
  /** Queued now or earlier, oldest first. */
  readonly ops: Map<string, MatmEvent>;
  readonly receipts: Map<string, Receipt>;
  readonly conflicts: Map<string, Conflict>;
  readonly damaged: Problem[] = [];

  constructor(readonly folder: MatmFolder) {
    this.ops = this.#load('ops', (name, id) => this.#readEvent(name, id));
    this.receipts = this.#load(
      'receipts',
      (name) => folder.fieldsOf(name, { outcome: /^(?:stored|withdrawn)$/, record_id: ID_OR_NOTHING }) as Receipt,
    );
    this.conflicts = this.#load('conflicts', (name) =>
      folder.fieldsOf(name, { code: HOSTED_ID, head_revision: ID_OR_NOTHING }),
    );
  }

  get queued(): MatmEvent[] {
    return [...this.ops.values()].filter(({ op_id }) => !this.receipts.has(op_id));
  }

  /** The events that stay on this machine. One that an interrupted review left in both places counts as queued. */
  readLocalEvents(): MatmEvent[] {
    const events = this.#load('local/events', (name, id) => (this.ops.has(id) ? undefined : this.#readEvent(name, id)));
    return [...events.values()];
  }

  #load<T>(shelf: Shelf, read: (name: string, id: string) => T | undefined): Map<string, T> {
    const loaded = new Map<string, T>();
    for (const id of this.folder.idsOn(shelf)) {
      try {
        const value = read(fileOn(shelf, id), id);
        if (value) loaded.set(id, value);
      } catch (error) {
        if (!(error instanceof GuardError)) throw error;
        this.damaged.push({ kind: 'damaged', id, message: error.message, help: error.help });
      }
    }
    return loaded;
  }

  #readEvent(name: string, id: string): MatmEvent | undefined {
    const bytes = this.folder.bytesOf(name);
    if (!bytes) return undefined;
    const file = new TextFile(name, bytes);
    const parsed = parseJson(file);
    if (parsed.fault) throw this.folder.damaged(name, `is not valid JSON: ${parsed.fault.reason}`);
    this.folder.requireFormat(name, parsed.value);
    if (!validate(parsed.value))
      throw this.folder.damaged(
        name,
        `is not an event: ${schemaFault(validate.errors![0]!, parsed.value, file).reason}`,
      );
    const event = parsed.value as MatmEvent;
    if (event.payload_hash !== payloadHashOf(event))
      throw this.folder.damaged(name, 'was edited: its payload hash does not match');
    if (event.op_id !== id) throw this.folder.damaged(name, 'is not named after its op id');
    return event;
  }
}

/** A queued event is tracked by git, and any other is ignored. */
export function planEvent(folder: MatmFolder, event: MatmEvent): Change[] {
  const local = fileOn('local/events', event.op_id);
  return event.promotion_state === 'candidate-hosted'
    ? [folder.write(fileOn('ops', event.op_id), event), ...folder.remove(local)]
    : [...folder.ignoreLocal(), folder.write(local, event)];
}

export function planReceipt(folder: MatmFolder, id: string, receipt: Receipt): Change[] {
  return [folder.write(fileOn('receipts', id), receipt), ...folder.remove(fileOn('conflicts', id))];
}
