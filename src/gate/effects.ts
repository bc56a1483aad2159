import { type Facts, factsOf } from '../memory/facts.js';
import type { Memory, MemoryStore } from '../memory/memory.js';
import type { Entry } from '../memory/reader/entries.js';
import { ROOT } from '../model/paths.js';
import type { Effect, ListChange } from '../model/report.js';
import type { ResumeDocument } from '../resume/document.js';
import { Quoter } from '../resume/quoter.js';
import { statusOf } from '../resume/status.js';
import { inspectStored } from '../resume/stored.js';
import type { Base, CheckedScope } from '../rules/rule.js';
import type { TextFile } from '../text/text-file.js';

const LONGEST_ITEM = 400;

type Topic = Exclude<keyof Effect, 'scopes' | 'status' | 'stepsReordered'>;

/** What an agent is told. Each text maps to how it may be shown. */
interface Told {
  status: string;
  on(topic: Topic): ReadonlyMap<string, () => string>;
}

const NOTHING: Told = { status: 'no scope', on: () => new Map() };

/** What the change does to the next agent. It goes by the sources, so it holds even while the resume file is stale. */
export function effectsOf(store: MemoryStore, scopes: readonly CheckedScope[], base: Base): Effect[] {
  const now = new Map(scopes.map((checked) => [checked.scope.path, checked]));
  const removed = base.scopes.filter(({ path }) => !store.scopes.at(path)).map(({ path }) => path);
  const sameSettings = store.readsLike(base.store);
  const mask = (text: string) => store.hazards.maskKnownSecrets(base.store.hazards.maskKnownSecrets(text));
  const effects = [...now.keys(), ...removed].flatMap((path) => {
    const [earlier, checked] = [base.store.scopes.at(path), now.get(path)];
    const memory = earlier && base.store.memoryOf(earlier);
    const stored = memory && base.store.tree.read(memory.resumePath);
    let effect;
    if (checked?.parsed && speaksForItself(checked, stored?.file)) {
      const was = stored && inspectStored(stored);
      effect = compare(was?.kind === 'parsed' ? toldBy(was.document) : NOTHING, toldBy(checked.parsed.document), mask);
    } else if (!sameSettings || digestsOf(memory) !== digestsOf(checked?.memory)) {
      const before = memory ? toldFrom(base.store, factsOf(base.store, memory)) : NOTHING;
      effect = compare(before, checked ? toldFrom(store, checked.facts) : leftOf(before, store, path), mask);
    }
    return effect ? [{ path, effect }] : [];
  });
  const alike = Map.groupBy(effects, ({ effect }) => JSON.stringify(effect));
  return [...alike.values()].map((same) => ({ scopes: same.map(({ path }) => path), ...same[0]!.effect }));
}

/** No source vouches for another tool's file or for one that the change edited by hand, and agents obey it anyway. */
function speaksForItself({ state, parsed }: CheckedScope, inBase: TextFile | undefined): boolean {
  const isEdited = (state === 'not-derived' || state === 'invalid') && parsed?.file.digest !== inBase?.digest;
  return state === 'not-compared' || isEdited;
}

/** Of a removed scope, only the rules that the scope around it has too. */
function leftOf(removed: Told, store: MemoryStore, path: string): Told {
  const around = store.scopes.around(path);
  if (!around) return NOTHING;
  const outer = toldFrom(store, factsOf(store, store.memoryOf(around)));
  const kept = (topic: Topic) => {
    const inForce = outer.on(topic);
    return new Map([...removed.on(topic)].filter(([text]) => inForce.has(text)));
  };
  return { ...NOTHING, on: (topic) => (topic === 'approvals' || topic === 'constraints' ? kept(topic) : new Map()) };
}

function digestsOf(memory: Memory | undefined): string | undefined {
  return memory?.sources.map(({ path, file }) => `${path}\0${file?.digest}`).join();
}

function toldFrom(store: MemoryStore, facts: Facts): Told {
  const quoter = new Quoter(store, ROOT, facts);
  const approvals = new Set(facts.approvals);
  const entries: Record<Topic, readonly Entry[]> = {
    ...facts,
    objective: facts.objective ? [facts.objective] : [],
    constraints: facts.constraints.filter((entry) => !approvals.has(entry)),
  };
  return {
    status: statusOf(facts),
    on: (topic) => new Map(entries[topic].map((entry) => [entry.text, () => quoter.quote(entry, LONGEST_ITEM)])),
  };
}

function toldBy({ lifecycle, objective, next_loop, resume_context, security, checks }: ResumeDocument): Told {
  const texts: Record<Topic, readonly string[] | undefined> = {
    objective: [objective.summary],
    steps: next_loop.ordered_steps.map(({ instruction }) => instruction),
    blockers: resume_context.active_blockers,
    approvals: security?.approval_required_for,
    constraints: security?.hard_constraints,
    checks: checks?.required,
  };
  return { status: lifecycle.status, on: (topic) => new Map(texts[topic]?.map((text) => [text, () => text])) };
}

function compare(before: Told, after: Told, mask: (text: string) => string): Omit<Effect, 'scopes'> | undefined {
  const change = (topic: Topic): ListChange => {
    const [was, is] = [before.on(topic), after.on(topic)];
    const onlyIn = (side: typeof was, other: typeof was) =>
      [...side].flatMap(([text, show]) => (other.has(text) ? [] : [mask(show())]));
    return { added: onlyIn(is, was), removed: onlyIn(was, is) };
  };
  const lists = {
    objective: change('objective'),
    steps: change('steps'),
    blockers: change('blockers'),
    approvals: change('approvals'),
    constraints: change('constraints'),
    checks: change('checks'),
  };
  const [oldSteps, newSteps] = [before.on('steps'), after.on('steps')];
  const keptOrder = (side: typeof oldSteps, other: typeof oldSteps) =>
    [...side.keys()].filter((step) => other.has(step)).join('\n');
  const stepsReordered = keptOrder(oldSteps, newSteps) !== keptOrder(newSteps, oldSteps);
  const status = before.status === after.status ? undefined : { before: before.status, after: after.status };
  const isChanged =
    status || stepsReordered || Object.values(lists).some(({ added, removed }) => added.length + removed.length > 0);
  return isChanged ? { status, ...lists, stepsReordered } : undefined;
}
