// The parts of an award's xp that the GM directs, in a rule system whose `award` has the field `direct`.
import type { Schema } from '../../api/types.js';
import { faultInNumber, type Typed } from '../../forms/numbers.js';
import { memberOf } from '../../forms/schema.js';
import type { Campaign } from '../../shell/campaign.js';

export interface Share {
  readonly character?: string;
  readonly item?: string;
  readonly xp?: Typed;
}

export interface Directing {
  readonly catalogue: string;
  /** What one of its items is called. */
  readonly noun: string;
  readonly amount: Schema;
}

export function directingIn(campaign: Campaign): Directing | undefined {
  const direct = campaign.command('award')?.schema.properties?.direct;
  const own = direct && memberOf(direct);
  const catalogue = own?.['x-catalogue'];
  return catalogue
    ? { catalogue, noun: campaign.system.rules.catalogues[catalogue]!, amount: memberOf(own)! }
    : undefined;
}

const begun = (shares: readonly Share[] = []): Share[] => shares.filter(({ item, xp }) => item ?? xp);

export function mistakeInShares(
  shares: readonly Share[] | undefined,
  hasXp: boolean,
  campaign: Campaign,
): string | undefined {
  const directing = directingIn(campaign);
  if (!directing) return undefined;
  for (const { character, item, xp } of begun(shares)) {
    const fault = faultInNumber(directing.amount, xp);
    if (fault) return `Directed xp ${fault}.`;
    if (!character || !item || !xp) return `Directed xp needs a character, a ${directing.noun} and an amount.`;
    if (!hasXp) return 'Give the experience of which a part is directed.';
  }
  return undefined;
}

/** Two rows for one character and item add up. */
export function directOf(shares: readonly Share[] | undefined): object | undefined {
  const direct = new Map<string, Map<string, number>>();
  for (const { character = '', item = '', xp } of begun(shares)) {
    const own = direct.get(character) ?? new Map<string, number>();
    direct.set(character, own.set(item, (own.get(item) ?? 0) + Number(xp)));
  }
  return direct.size > 0
    ? Object.fromEntries(Array.from(direct, ([id, own]) => [id, Object.fromEntries(own)]))
    : undefined;
}
