import { hotSources } from '../../memory/memory.js';
import { omittedFrom, readOrderOf } from '../../memory/read-order.js';
import { chainOf } from '../../memory/scopes.js';
import { childOf, nameOf, relativeTo } from '../../model/paths.js';
import { listSome } from '../../text/words.js';
import type { Observation, Rule } from '../rule.js';

export const readOrder: Rule = {
  id: 'files/read-order',
  summary: "A scope's own startup packet omits a hot file, or names an absent one.",
  severity: 'warning',
  suppressedBy: ['files/missing', 'files/empty', 'files/conflict', 'resume/missing'],
  why: 'Agents read what the packet lists. A file that it omits is never loaded, and an absent one stops the start-up.',
  example: '`.uai/decisions.uai` exists, and the read order in `.uai/startup-packet.uai` does not name it.',
  fix: 'Add the file to the read order, or take out the absent one.',
  *run({ scopes, store, tree }) {
    const absent: { named: string; observation: Observation }[] = [];
    for (const { scope, memory } of scopes) {
      const hot = hotSources(memory);
      const packet = hot.find(({ role }) => role === 'startup-packet');
      if (!packet?.file) continue;
      const place = { path: packet.path, scope: scope.path };
      const order = readOrderOf(store, packet);
      const omitted = omittedFrom(
        packet,
        hot.map(({ path }) => path),
      );
      if (omitted.length > 0) {
        const message = `the read order omits ${listSome(omitted.map((path) => relativeTo(scope.path, path)))}`;
        yield {
          ...place,
          line: order[0]?.entry.section?.line,
          message,
          help: 'Add each hot file to the read order.',
          key: omitted.join(),
        };
      }
      tree.load(order.flatMap(({ candidates }) => candidates));
      for (const { candidates, entry } of order) {
        const [first] = candidates;
        if (first === undefined || /[*<{]/.test(first) || /\b(?:if|when|optional|never|not|no)\b/i.test(entry.text))
          continue;
        const inherited = chainOf(scope.parent).map(({ folder }) => childOf(folder, nameOf(first)));
        if ([...candidates, ...inherited].some((path) => tree.hasFile(path))) continue;
        const message = `the read order names ${nameOf(first)}, which does not exist`;
        const help = 'Take it out of the read order, or create it.';
        absent.push({ named: first, observation: { ...place, line: entry.line, message, help, causes: candidates } });
      }
    }
    const ignored = tree.ignoredAmong(absent.map(({ named }) => named));
    for (const { named, observation } of absent) if (!ignored.has(named)) yield observation;
  },
};
