import { monotonicFactory } from 'ulid';
import { canonicalJson } from '../text/canonical-json.js';
import { sha256 } from '../text/digest.js';
import type { MatmEvent } from './event-schema.js';
import { FORMAT, type Setup } from './folder.js';

export const MAX_SUMMARY = 4000;
export const OP_ID = /^[0-7][0-9A-HJKMNP-TV-Z]{25}$/;
export const STREAM_ID = /^\w[\w./-]{0,127}$/;
/** Starts a `parent_revision` that names an operation, whose revision the server has yet to choose. */
export const OP_PREFIX = 'op:';

/** Ids rise within a process, so events that share a millisecond keep their order. */
export const nextOpId = monotonicFactory();

export type EventDraft = Pick<MatmEvent, 'memory_class' | 'summary'> & Partial<MatmEvent>;

/** A new, unreviewed event, unless the draft says otherwise. */
export function newEvent({ project, tenant }: Setup, now: Date, draft: EventDraft): MatmEvent {
  return sealed({
    format: FORMAT,
    op_id: nextOpId(now.getTime()),
    tenant_id: draft.tenant_id ?? tenant ?? null,
    agent_id: draft.agent_id ?? null,
    memory_class: draft.memory_class,
    authority_layer: 'local-hot',
    stream_id: draft.stream_id ?? `project/${project}/${draft.memory_class}`,
    parent_revision: draft.parent_revision ?? null,
    occurred_at_utc: now.toISOString(),
    local_file_refs: draft.local_file_refs ?? [],
    summary: draft.summary,
    payload_hash: '',
    evidence_refs: draft.evidence_refs ?? [],
    review_state: draft.review_state ?? 'unreviewed',
    promotion_state: draft.promotion_state ?? 'observed',
    ...(draft.retires !== undefined && { retires: draft.retires }),
  });
}

export function sealed(event: MatmEvent): MatmEvent {
  return { ...event, payload_hash: payloadHashOf(event) };
}

export function payloadHashOf({ payload_hash: _hash, ...payload }: MatmEvent): string {
  return `sha256:${sha256(canonicalJson(payload))}`;
}
