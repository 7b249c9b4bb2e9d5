// What the menus of a sheet offer.
import type { CommandDescription, Sheet } from '../../api/types.js';
import type { Question } from '../../forms/question.js';
import { isRequired, isTypeable, propertiesOf } from '../../forms/schema.js';
import { inUnits } from '../../parts/forecast.js';
import { fits, type Campaign } from '../../shell/campaign.js';
import { membersIn, type Values } from '../../values.js';
import { titleOf } from '../../words.js';

export interface Offer {
  readonly label: string;
  readonly summary: string;
  readonly question: Question;
}

/** Corrections, rule changes and plans start from their own pages, which supply what nobody types. */
const isAboutOneCharacter = ({ type, schema }: CommandDescription): boolean =>
  type !== 'create-character' &&
  'character' in (schema.properties ?? {}) &&
  propertiesOf(schema).every(([, field]) => isTypeable(field));

/** A game with no exchanges has no use for the command that makes one. */
const hasItems = ({ schema }: CommandDescription, rules: Values): boolean =>
  propertiesOf(schema).every(
    ([name, { 'x-catalogue': catalogue }]) =>
      !catalogue || !isRequired(schema, name) || Object.keys(membersIn(rules[catalogue])).length > 0,
  );

const offered = (campaign: Campaign, { id, name }: Sheet, test: (command: CommandDescription) => boolean): Offer[] =>
  campaign.system.commands
    .filter(
      (command) => isAboutOneCharacter(command) && command.type !== campaign.guide.rolls?.command && test(command),
    )
    .filter((command) => hasItems(command, campaign.rulesOf(id)))
    .sort((a, b) => Number(a.shared) - Number(b.shared))
    .map(({ type, summary }) => ({
      label: titleOf(type),
      summary,
      question: { title: `${titleOf(type)}: ${name}`, lead: summary, command: { type, character: id } },
    }));

/** Everything that this user can record for a character. */
export const recordable = (campaign: Campaign, sheet: Sheet): Offer[] =>
  offered(campaign, sheet, ({ type }) => campaign.may(type, sheet));

export const givingMoney = ({ id }: Sheet): Question => ({
  title: 'Give money',
  command: { type: 'transfer', character: id },
  verb: 'Give',
});

function moneyToAskFor({ system, party, overview }: Campaign, { id, name }: Sheet): Offer[] {
  const { money } = system.purse;
  if (!money || !overview.pools[money]) return [];
  const offer = (label: string, summary: string, question: Omit<Question, 'title'>): Offer => ({
    label,
    summary,
    question: { title: label, lead: summary, ...question },
  });
  return [
    offer('Money', `What ${name} has found or earned`, {
      command: { type: 'adjust-gold', character: id },
      proposed: true,
    }),
    ...party.funds.map((fund) =>
      offer(`Money from ${fund.name}`, `It holds ${inUnits(overview.pools, money, fund.balance)}`, {
        command: { type: 'transfer', character: fund.id, to: id },
        without: ['to'],
      }),
    ),
  ];
}

/** What only a GM could give a character, and so a player asks for. An award is the party's. */
export const proposable = (campaign: Campaign, sheet: Sheet): Offer[] => [
  ...moneyToAskFor(campaign, sheet),
  ...offered(
    campaign,
    sheet,
    (command) => command.role === 'gm' && command.type !== 'award' && fits(command, sheet.status),
  ),
];
