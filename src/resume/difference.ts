import { type JsonPath, isRecord } from '../text/json.js';

export interface Difference {
  path: JsonPath;
  /** `added` and `dropped` are said of the stored file. */
  kind: 'changed' | 'added' | 'dropped';
}

/** The first place where a stored value differs from the derived one. A derived `undefined` means absent. */
export function firstDifference(stored: unknown, derived: unknown, path: JsonPath = []): Difference | undefined {
  if (stored === derived) return undefined;
  if (derived === undefined) return { path, kind: 'added' };
  if (stored === undefined) return { path, kind: 'dropped' };
  if (Array.isArray(stored) && Array.isArray(derived)) {
    for (let index = 0; index < Math.max(stored.length, derived.length); index++) {
      if (!differs(stored[index], derived[index])) continue;
      if (stored.length !== derived.length)
        return { path: [...path, index], kind: stored.length > derived.length ? 'added' : 'dropped' };
      return firstDifference(stored[index], derived[index], [...path, index]);
    }
    return undefined;
  }
  if (!isRecord(stored) || !isRecord(derived)) return { path, kind: 'changed' };
  const keys = [...new Set([...Object.keys(stored), ...Object.keys(derived)])].filter((key) =>
    differs(own(stored, key), own(derived, key)),
  );
  // What a file tells the agent to do matters more than the bookkeeping that changed along with it.
  const key =
    keys.find((each) =>
      ['next_loop', 'resume_context', 'instruction', 'summary', 'active_blockers', 'ordered_steps'].includes(each),
    ) ?? keys[0];
  return key === undefined ? undefined : firstDifference(own(stored, key), own(derived, key), [...path, key]);
}

export function differs(stored: unknown, derived: unknown): boolean {
  if (stored === derived) return false;
  if (Array.isArray(stored) && Array.isArray(derived)) {
    return stored.length !== derived.length || stored.some((item, index) => differs(item, derived[index]));
  }
  if (!isRecord(stored) || !isRecord(derived)) return true;
  let keys = 0;
  for (const key in derived) {
    const value = derived[key];
    if (value === undefined) continue;
    if (stored[key] !== value && differs(stored[key], value)) return true;
    keys++;
  }
  return keys !== Object.keys(stored).length;
}

function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
