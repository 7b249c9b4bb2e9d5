// The entries that a history shows although no replay plays them: affairs, corrections, and what these struck out.
import { CORRECTIONS } from '../../ledger/entry-types.js';
import type { Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Standing } from '../../ledger/standing.js';
import { byPlace } from './steps.js';

/** By the character whom they name, if any. */
export type Margins = Map<string | undefined, Fact[]>;

function file(margins: Margins, fact: Fact): void {
  const facts = margins.get(fact.character);
  if (facts) facts.push(fact);
  else margins.set(fact.character, [fact]);
}

/** A standing lasts until the next correction, so only then is the whole record read again. */
const corrected = new WeakMap<Standing, Margins>();

function correctedIn(ledger: Ledger): Margins {
  const { standing } = ledger;
  let margins = corrected.get(standing);
  if (margins) return margins;
  corrected.set(standing, (margins = new Map()));
  for (const entry of ledger.entries()) {
    const { type, seq } = entry;
    if (CORRECTIONS.has(type) || standing.voided.has(seq) || standing.amended.has(seq)) file(margins, entry);
  }
  return margins;
}

const isCampaigns = ({ type, character }: Fact): boolean => character === undefined && !CORRECTIONS.has(type);

/** What stands beside a character's replay or, with no character, the entries that are about no one. */
export function marginOf(ledger: Ledger, character?: string): Fact[] {
  const live =
    character === undefined
      ? ledger.standing.live(ledger.entries().filter(isCampaigns), isCampaigns)
      : ledger.almanac.changes.filter((change) => change.character === character);
  return [...(correctedIn(ledger).get(character) ?? []), ...live].sort(byPlace);
}

/** A character read alone also needs the rule changes for everyone, which explain a new price. */
export const withSharedChanges = (ledger: Ledger, margin: Fact[]): Fact[] =>
  [...margin, ...ledger.almanac.changes.filter(({ character }) => character === undefined)].sort(byPlace);
