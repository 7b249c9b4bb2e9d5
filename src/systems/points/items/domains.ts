import { levelReaching, spellKey } from '../casting.js';
import type { Item } from './item.js';

export const domainAccess: Item<'domain'> = {
  needs: ['domain'],
  name: ({ domain }) => `access to the ${domain} domain`,
  alsoWith: () => 'divine',
  single: () => true,
  held: ({ domains }, { domain }) => domains.names.some((name) => spellKey(name) === spellKey(domain)),
  gain({ domains }, { domain }, purchase) {
    purchase.needHitDice('a domain', levelReaching(1, purchase.rules));
    domains.names.push(domain);
  },
};

/** A domain feat that is taken once for each spell level. With xp, it comes no sooner than a cleric's spells do. */
const byLevel = (what: string, list: 'slots' | 'spontaneous'): Item<'level'> => ({
  needs: ['level'],
  name: ({ level }) => `${what} of level ${level}`,
  alsoWith: () => 'divine',
  single: () => true,
  held: ({ domains }, { level }) => domains[list].has(level),
  gain({ name, domains }, { level }, purchase) {
    if (domains.names.length === 0) purchase.breach('prerequisite', `${name} needs access to a domain first.`);
    purchase.needHitDice(`${what} of level ${level}`, levelReaching(level, purchase.rules));
    domains[list].add(level);
  },
});

export const domainSpellSlot = byLevel('the domain slot', 'slots');

export const domainSpontaneity = byLevel('domain spontaneity', 'spontaneous');
