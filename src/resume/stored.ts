import { conflictLineOf } from '../memory/hazards.js';
import { type JsonFault, isRecord, parseJson } from '../text/json.js';
import { schemaFault } from '../text/schema.js';
import type { TextFile } from '../text/text-file.js';
import type { Content } from '../tree/tree.js';
import { checksumOf } from './checksum.js';
import { GENERATOR_VERSION, PROFILE, type ResumeDocument } from './document.js';
import { resumeSchemaError } from './schema-check.js';
import type { Predecessor } from './stamp.js';

/** The resume file as it was found. */
export type Stored =
  | { kind: 'absent' }
  | { kind: 'hand-written'; file: TextFile }
  /** Unreadable, blank or conflicted, which the `files/*` rules report. */
  | { kind: 'damaged'; file: TextFile | undefined }
  | { kind: 'syntax' | 'schema'; file: TextFile; fault: JsonFault }
  | ParsedResume;

export interface ParsedResume {
  kind: 'parsed';
  file: TextFile;
  document: ResumeDocument;
  /** The checksum matches the content. */
  isIntact: boolean;
  /** The N of `uai-guard/N`, or undefined when another tool wrote the file. */
  version: number | undefined;
}

export function inspectStored(content: Content): Stored {
  if (content.kind === 'absent') return content;
  const { file } = content;
  if (file && isProse(file)) return { kind: 'hand-written', file };
  if (content.kind !== 'text' || content.file.isBlank || conflictLineOf(content.file) !== undefined)
    return { kind: 'damaged', file };
  const parsed = parseJson(content.file);
  if (parsed.fault) return { kind: 'syntax', file: content.file, fault: parsed.fault };
  const error = resumeSchemaError(withoutPolicyFlag(parsed.value));
  if (error) return { kind: 'schema', file: content.file, fault: schemaFault(error, parsed.value, content.file) };
  const document = parsed.value as ResumeDocument;
  const isIntact = document.integrity?.checksum === checksumOf(document);
  return {
    kind: 'parsed',
    file: content.file,
    document,
    isIntact,
    version: versionOf(document.provenance?.generated_by),
  };
}

export function isOurVersion(stored: ParsedResume): boolean {
  return stored.version === GENERATOR_VERSION;
}

/** The counter and checksum to go on from. A broken or conflicted file still shows its highest counter. */
export function predecessorOf(stored: Stored): Predecessor | undefined {
  if (stored.kind === 'parsed')
    return { attempt: stored.document.lifecycle.attempt, checksum: stored.document.integrity?.checksum };
  if (stored.kind === 'absent' || stored.kind === 'hand-written' || !stored.file) return undefined;
  const { text } = stored.file;
  const attempt = [...text.matchAll(/"attempt": ?(\d{1,15})\b/g)].reduce(
    (most, match) => Math.max(most, Number(match[1])),
    0,
  );
  return { attempt, checksum: /"RFC8785-JCS",[^{]{0,200}?"checksum": ?"([^"]{71})"/.exec(text)?.[1] };
}

/** Words that a person wrote, as against JSON, whole or broken. */
function isProse({ text }: TextFile): boolean {
  if (
    text.includes('\0') ||
    /^\s*(?:\{|\[\s*(?:[[{"\d\]]|$)|(?:null|true|false|\d+)\s*$|$)/.test(text.slice(0, 4096).trimStart())
  )
    return false;
  return !(text.includes(`"${PROFILE}"`) && text.includes('"source_digests"'));
}

/** Whatever is wrong with `local_policy_wins` is a policy conflict, and not a matter of form. */
function withoutPolicyFlag(value: unknown): unknown {
  if (!isRecord(value) || !isRecord(value.security) || value.security.local_policy_wins === true) return value;
  return { ...value, security: { ...value.security, local_policy_wins: false } };
}

function versionOf(generator: string | undefined): number | undefined {
  const version = /^uai-guard\/(0|[1-9]\d{0,8})$/.exec(generator ?? '')?.[1];
  return version === undefined ? undefined : Number(version);
}
