import type { Api, Command, Schema, Sheet } from '../../api/types.js';
import type { Labels } from '../../forms/labels.js';
import { faultInNumber, type Typed } from '../../forms/numbers.js';
import type { Campaign } from '../../shell/campaign.js';
import { valueAt, withValueAt } from '../../values.js';
import { directOf, mistakeInShares, type Share } from './shares.js';

export type Attendance = 'present' | 'absent' | 'out';

/** A game session as the GM fills it in over an evening. */
export interface Plan {
  readonly title?: string;
  readonly date?: string;
  readonly attendance: Readonly<Record<string, Attendance>>;
  readonly xp?: Typed;
  readonly gold?: Typed;
  /** By id, the pools other than xp and money. */
  readonly pools?: Readonly<Record<string, Typed>>;
  readonly shares?: readonly Share[];
  readonly mode: 'each' | 'split';
  readonly absentShare?: Typed;
  readonly remainderTo?: string;
  /** Those whose training is broken off, so that the award need not wait for them. */
  readonly interrupted?: readonly string[];
  readonly days?: Typed;
  readonly note?: string;
  /** Checks, wounds and the like, in the order that they happened. */
  readonly events: readonly { readonly command: Command; readonly label: string }[];
}

export interface Editing {
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}

export const BLANK: Plan = { attendance: {}, mode: 'each', events: [] };

export const mayAttend = ({ status }: Sheet): boolean => status === 'active' || status === 'away';

export const attendanceOf = ({ attendance }: Plan, { id, status }: Sheet): Attendance =>
  Object.hasOwn(attendance, id) ? attendance[id]! : status === 'active' ? 'present' : 'out';

/** The date where the GM is, which in the evening may not be UTC's. */
export const dateOf = ({ date }: Plan): string => date ?? new Date().toLocaleDateString('en-CA');

const marked = (plan: Plan, sheets: readonly Sheet[], attendance: Attendance): string[] =>
  sheets.filter((sheet) => mayAttend(sheet) && attendanceOf(plan, sheet) === attendance).map(({ id }) => id);

interface Quantity {
  readonly label: string;
  readonly schema: Schema;
}

/** By their paths in the plan, which are those of their commands' fields. */
export type Quantities = Readonly<Record<string, Quantity>>;

/** The numbers that the page asks for as the plan stands. One that it does not ask for counts for nothing. */
export function quantitiesOf(plan: Plan, campaign: Campaign): Quantities {
  const { system, overview, sheets } = campaign;
  const schemaOf = (type: string, field: string): Schema => campaign.command(type)?.schema.properties?.[field] ?? {};
  const { xp, money } = system.purse;
  const anyPool = schemaOf('award', 'pools').additionalProperties;
  const prizes = Object.entries(overview.pools).flatMap(([id, { name, decimals }]): [string, Quantity][] => {
    const field = id === xp ? 'xp' : id === money ? 'gold' : undefined;
    const schema = field ? schemaOf('award', field) : anyPool;
    if (typeof schema !== 'object') return [];
    return [
      [
        field ?? `pools.${id}`,
        { label: id === xp ? 'Experience' : name, schema: { ...schema, 'x-decimals': decimals } },
      ],
    ];
  });
  const isShared = prizes.length > 0 && marked(plan, sheets, 'absent').length > 0;
  return {
    days: { label: 'Game days that pass', schema: { ...schemaOf('advance-time', 'days'), minimum: 0 } },
    ...Object.fromEntries(prizes),
    ...(isShared && { absentShare: { label: 'An absentee’s share, %', schema: schemaOf('award', 'absentShare') } }),
  };
}

export const typedAt = (plan: Plan, path: string): Typed => valueAt(plan, path) as Typed;

/** The award's amounts as its command takes them, if it has any. */
function prizesOf(plan: Plan, campaign: Campaign): Pick<Plan, 'xp' | 'gold' | 'pools'> | undefined {
  const { days, absentShare, ...prizes } = quantitiesOf(plan, campaign);
  const given = Object.keys(prizes).filter((path) => typedAt(plan, path));
  return given.length > 0
    ? given.reduce((all, path) => withValueAt(all, path.split('.'), typedAt(plan, path)), {})
    : undefined;
}

export const LABELS = {
  title: 'Title',
  date: 'Played on',
  note: 'What happened',
  remainderTo: 'The remainder goes to',
} as const;

export function labelsOf(plan: Plan, campaign: Campaign): Labels {
  const quantities = Object.entries(quantitiesOf(plan, campaign)).map(([field, { label }]) => [field, label] as const);
  const labels = new Map([...Object.entries(LABELS), ...quantities]);
  return (path) => labels.get(path);
}

/** What is wrong with the first number that is mistyped. */
export function mistakeIn(plan: Plan, campaign: Campaign): string | undefined {
  for (const [field, { label, schema }] of Object.entries(quantitiesOf(plan, campaign))) {
    const fault = faultInNumber(schema, typedAt(plan, field));
    if (fault) return `${label} ${fault}.`;
  }
  return mistakeInShares(plan.shares, Boolean(plan.xp), campaign);
}

/** Those at the table whom the plan's award would have to wait for. */
export const aheadOfAward = (plan: Plan, campaign: Campaign): Api['PartyMember'][] =>
  prizesOf(plan, campaign)
    ? campaign.members.filter(
        ({ sheet, ahead }) => ahead > 0 && mayAttend(sheet) && attendanceOf(plan, sheet) === 'present',
      )
    : [];

export const interruptedBy = (plan: Plan, campaign: Campaign): Api['PartyMember'][] =>
  aheadOfAward(plan, campaign).filter(({ sheet }) => plan.interrupted?.includes(sheet.id));

/** What comes before the events. */
export function openingOf(plan: Plan, campaign: Campaign): Command[] {
  const { title, note } = plan;
  const present = marked(plan, campaign.sheets, 'present');
  return [
    { type: 'start-session', title: title?.trim() || undefined, date: dateOf(plan), present, note: note || undefined },
    ...interruptedBy(plan, campaign).map(({ sheet }) => ({ type: 'interrupt-training', character: sheet.id })),
  ];
}

/** One batch, so that one undo takes it all back. */
export function commandsOf(plan: Plan, campaign: Campaign): Command[] {
  const { mode, events } = plan;
  const asked = quantitiesOf(plan, campaign);
  const [prizes, days] = [prizesOf(plan, campaign), plan.days];
  const [present, absent] = [marked(plan, campaign.sheets, 'present'), marked(plan, campaign.sheets, 'absent')];
  const funds = prizes?.gold ? campaign.party.funds.map(({ id }) => id) : [];
  const remainderTo = [...funds, ...present, ...absent].find((id) => mode === 'split' && id === plan.remainderTo);
  const award = {
    type: 'award',
    ...prizes,
    mode,
    present,
    absent,
    absentShare: asked.absentShare && plan.absentShare,
    remainderTo,
    direct: directOf(plan.shares),
  };
  return [
    ...openingOf(plan, campaign),
    ...events.map(({ command }) => command),
    ...(prizes ? [award] : []),
    ...(days ? [{ type: 'advance-time', days }] : []),
  ];
}
