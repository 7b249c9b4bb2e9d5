import { ActionIcon } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Member } from '../../../common/sheet-rows.js';
import type { Api, Command, Sheet } from '../../api/types.js';
import { About } from '../../parts/about.js';
import { termsOf } from '../../parts/prospects.js';
import { namingOf, shown, type Table } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt } from '../../values.js';
import { undoneBy, type Draft } from './draft.js';

export interface Row {
  readonly table: Table;
  readonly member: Member;
  /** Its next rank, if it has one. */
  readonly next?: Api['Prospect'];
  readonly description?: string;
  /** It stands for a subject that is yet to be named. */
  readonly asks: boolean;
}

export interface RankProps {
  draft: Draft;
  sheet: Sheet;
  ranks: Api['Ranks'];
  /** Opens the form of a command. */
  open: (title: string, command: Command, without?: readonly string[]) => void;
}

export function RankRow({ draft, sheet, ranks, open, row }: RankProps & { row: Row }): ReactNode {
  const { pools } = useCampaign().overview;
  const { table, member, next, description, asks } = row;
  const naming = namingOf(table, member);
  const [more, less] = [ranks.more, ranks.less].map((command) => ({ ...command, ...naming })) as [Command, Command];
  const takingBack = { command: less, opposite: more, row: naming };
  const isHeld = Boolean(numberAt(member.values, ranks.rank.path));
  const mayTakeBack = undoneBy(takingBack, draft.steps) >= 0 || (isHeld && sheet.status === 'creating');
  const missing = next?.missing ?? [];
  // The budget shows what is left, so an empty pool is not told again in every row.
  const reason = missing.find(({ code }) => !Object.values(pools).some((pool) => pool.code === code));
  const notes = [...table.columns.filter(({ path }) => ranks.beside.includes(path)), ...(table.progress ?? [])].filter(
    (each) => shown(member.values, each),
  );

  function add(): void {
    if (asks || missing.length > 0) open(next!.label, { ...more, character: sheet.id }, Object.keys(naming));
    else draft.tap({ command: more, opposite: less, row: naming });
  }

  return (
    <div className="rank-row" data-held={isHeld && !asks}>
      <span className="label">
        <b>{asks ? `${member.name}: …` : member.name}</b>{' '}
        <span className="price">
          {[...notes.map((each) => `${each.label} ${shown(member.values, each)}`), next && termsOf(pools, next)]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <About text={description} />
        {reason && <small data-tone="warn">{reason.message}</small>}
      </span>
      {!asks && (
        <>
          <ActionIcon
            variant="default"
            aria-label={`Less: ${member.name}`}
            disabled={!mayTakeBack}
            onClick={() => draft.tap(takingBack)}
          >
            <IconMinus size={16} />
          </ActionIcon>
          <span className="rank">{shown(member.values, ranks.rank)}</span>
        </>
      )}
      <ActionIcon
        variant={missing.length === 0 ? 'light' : 'default'}
        aria-label={`${asks ? 'Add' : 'More'}: ${member.name}`}
        disabled={!next}
        onClick={add}
      >
        <IconPlus size={16} />
      </ActionIcon>
    </div>
  );
}
