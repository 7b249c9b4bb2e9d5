import { Button, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Api, Command, Row } from '../../api/types.js';
import { inUnits, totalOf } from '../../parts/forecast.js';
import { Panel } from '../../parts/page.js';
import { useCampaign, type Campaign } from '../../shell/campaign.js';
import { withValueAt } from '../../values.js';
import { capitalised } from '../../words.js';
import type { Draft, Step } from './draft.js';

const LEVELS = ['lowest', 'average', 'highest'] as const;

interface Start {
  /** By pool, what the character would have been given in all. */
  readonly amounts: readonly (readonly [string, number])[];
  readonly fields: Readonly<Record<string, number>>;
  readonly award?: Step;
}

/** A pool starts at the creation's field of its name. Without such a field, an award makes it up. */
function startAt(
  level: (typeof LEVELS)[number],
  campaign: Campaign,
  usual: Api['Amounts'] | undefined,
  isRecorded: boolean,
): Start {
  const { party, system, overview } = campaign;
  const own = isRecorded ? {} : (campaign.command('create-character')?.schema.properties ?? {});
  const hasPools = campaign.command('award')?.schema.properties?.pools !== undefined;
  const earned = Object.entries(party.earnings)
    .filter(([pool]) => !campaign.guide.creationPools?.includes(pool))
    .map(([pool, spread]) => [pool, spread[level]] as const);
  const inFields = earned.filter(([pool]) => Object.hasOwn(own, pool));
  const prizes = earned.flatMap(([pool, amount]) => {
    const field = pool === system.purse.xp ? 'xp' : pool === system.purse.money ? 'gold' : undefined;
    const lacking = Number((amount - (usual?.[pool] ?? 0)).toFixed(overview.pools[pool]?.decimals));
    return (field ?? hasPools) && usual && !Object.hasOwn(own, pool) && lacking > 0
      ? { pool, amount, field, lacking }
      : [];
  });
  const sums = prizes.map(({ pool, lacking }) => inUnits(overview.pools, pool, lacking)).join(' and ');
  const command = prizes.reduce<Command>(
    (award, { field, pool, lacking }) => withValueAt(award, field ? [field] : ['pools', pool], lacking),
    { type: 'award' },
  );
  return {
    amounts: [...inFields, ...prizes.map(({ pool, amount }) => [pool, amount] as const)],
    fields: Object.fromEntries(inFields),
    award: prizes.length > 0 ? { command, sentence: `Awarded ${sums}, for joining late` } : undefined,
  };
}

/** All that a character has been given, which their balances show until they spend some. */
const givenIn = (rows: readonly Row[]): Api['Amounts'] | undefined =>
  rows.every(({ moved }) => Object.values(moved).every((amount) => amount >= 0)) ? totalOf(rows) : undefined;

interface Props {
  draft: Pick<Draft, 'character' | 'creation' | 'steps' | 'revise'>;
  /** What creating them, or placing their rolls, would do. Nothing, until that is known. */
  toCome?: readonly Row[];
}

export function LateJoiner({ draft, toCome }: Props): ReactNode {
  const campaign = useCampaign();
  const { pools, sessions, today } = campaign.overview;
  const { character, creation, steps } = draft;
  const history = useReport('history', campaign.isGm && !creation ? { character, live: true } : undefined);
  const past = creation ? [] : history.data?.rows;
  const usual = past && toCome && givenIn([...past, ...toCome]);
  const offers = LEVELS.map((level) => ({ level, ...startAt(level, campaign, usual, !creation) }));
  const isEven = new Set(offers.map(({ amounts }) => amounts.join())).size === 1;
  const starts = offers.slice(0, isEven ? 1 : undefined).filter(({ amounts }) => amounts.length > 0);
  if (!campaign.isGm || sessions + today === 0 || starts.length === 0) return null;
  const awarded = steps.find(({ command }) => command.type === 'award');
  const isTaken = ({ fields, award }: Start): boolean =>
    award?.sentence === awarded?.sentence &&
    Object.entries(fields).every(([field, amount]) => creation?.[field] === amount);
  const taken = starts.find(isTaken);

  /** A second tap goes back to the usual start. */
  function choose(start: Start): void {
    const isOff = isTaken(start);
    const fields = Object.fromEntries(
      Object.entries(start.fields).map(([field, amount]) => [field, isOff ? undefined : amount]),
    );
    draft.revise(fields, [
      ...(start.award && !isOff ? [start.award] : []),
      ...steps.filter((step) => step !== awarded),
    ]);
  }

  return (
    <Panel title="Joining late?" lead="Start them with what the party has earned so far.">
      <SimpleGrid cols={starts.length} spacing="xs">
        {starts.map((start) => (
          <Button
            key={start.level}
            variant={start === taken ? 'filled' : 'default'}
            aria-pressed={start === taken}
            h="auto"
            p={6}
            styles={{
              label: {
                display: 'block',
                whiteSpace: 'normal',
                overflow: 'visible',
                textBoxTrim: 'none',
                lineHeight: 1.3,
              },
            }}
            onClick={() => choose(start)}
          >
            {isEven ? 'The same as the others' : capitalised(start.level)}
            {start.amounts.map(([pool, amount]) => (
              <Text key={pool} span size="sm" display="block">
                {' '}
                {inUnits(pools, pool, amount)}
              </Text>
            ))}
          </Button>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
