import { ActionIcon, Stack, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { grouped } from '../../../common/grouped.js';
import { membersOf, rowsWithin, shownRows, type Member } from '../../../common/sheet-rows.js';
import type { Api, Command, Sheet } from '../../api/types.js';
import { About, commonTo, withoutCommon } from '../../parts/about.js';
import { Fold } from '../../parts/fold.js';
import { foundAmong } from '../../parts/found.js';
import { termsOf } from '../../parts/prospects.js';
import { isFor, levelledIn, namingOf, shown, type Table } from '../../parts/readings.js';
import { Search } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt, valueAt } from '../../values.js';
import { figure } from '../../words.js';
import { limitsOn } from './budget.js';
import { undoneBy, type Draft } from './draft.js';

const [SEARCHED_FROM, FIRST_ROWS] = [10, 40];

interface Row {
  readonly table: Table;
  readonly member: Member;
  /** Its next rank, if it has one. */
  readonly next?: Api['Prospect'];
  readonly description?: string;
  /** It stands for a subject that is yet to be named. */
  readonly asks: boolean;
}

interface Props {
  draft: Draft;
  sheet: Sheet;
  ranks: Api['Ranks'];
  /** Opens the form of a command. */
  open: (title: string, command: Command, without?: readonly string[]) => void;
}

function RankRow({ draft, sheet, ranks, open, row }: Props & { row: Row }): ReactNode {
  const { pools } = useCampaign().overview;
  const { table, member, next, description, asks } = row;
  const naming = namingOf(table, member);
  const [more, less] = [ranks.more, ranks.less].map((command) => ({ ...command, ...naming })) as [Command, Command];
  const takingBack = { command: less, opposite: more, row: naming };
  const [rank] = table.columns;
  const isHeld = Boolean(numberAt(member.values, rank!.path));
  const mayTakeBack = undoneBy(takingBack, draft.steps) >= 0 || (isHeld && sheet.status === 'creating');
  const missing = next?.missing ?? [];
  // The budget shows what is left, so an empty pool is not told again in every row.
  const reasons = missing.filter(({ code }) => !Object.values(pools).some((pool) => pool.code === code));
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
        {reasons.length > 0 && <small data-tone="warn">{reasons.map(({ message }) => message).join(' ')}</small>}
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
          <span className="rank">{shown(member.values, rank!)}</span>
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

/** Every row on offer, by group, in an order that stays as ranks are added and taken back. */
export function RankGroups({
  prospects = [],
  ...props
}: Props & { prospects?: readonly Api['Prospect'][] }): ReactNode {
  const { sheet, ranks } = props;
  const campaign = useCampaign();
  const [search, setSearch] = useState('');
  const offers = grouped(prospects, ({ command }) => command[ranks.field]);

  function rowsOf(table: Table): Row[] {
    const held = new Set(shownRows(sheet, table).map(({ key }) => key));
    return membersOf(sheet, table).flatMap((whole) => {
      const own = offers.get(whole.id) ?? [];
      const rowOf = (member: Member): Row => {
        const asks = member === whole && ranks.withSubjects.includes(whole.id);
        const next = own.find((each) => each.command.type === ranks.more.type && isFor(each, table, member));
        const description = valueAt(campaign.rules, `${whole.path}.description`) as string | undefined;
        return {
          table,
          member,
          next,
          asks,
          description: member === whole ? (own[0]?.description ?? description) : undefined,
        };
      };
      return [...rowsWithin(whole, table).filter(({ key }) => held.has(key)), whole].map(rowOf);
    });
  }

  function asideOf(table: Table): string {
    const limits = limitsOn(campaign.guide, table);
    const [count, spent] = [shownRows(sheet, table).length, numberAt(sheet, table.total?.path)];
    const isTold = (path?: string): boolean => limits.some((limit) => limit.path === path);
    return [
      limits.length === 0 && count > 0 && `${figure(count)} held`,
      spent && !isTold(table.total?.path) && `${figure(spent)} spent`,
      ...limits.map((limit) => `${shown(sheet, limit)} ${limit.label.replace(`${table.title} `, '')}`),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const groups = levelledIn(campaign.overview.layout).map((table) => ({ table, rows: rowsOf(table) }));
  const all = groups.flatMap(({ rows }) => rows);
  const found = foundAmong(all, search, ({ member, table, description }) => [member.name, table.title, description]);
  const list = (rows: readonly Row[]): ReactNode => (
    <Some items={rows} first={FIRST_ROWS} keyOf={({ member }) => member.key}>
      {(row) => <RankRow {...props} row={row} />}
    </Some>
  );
  return (
    <Stack gap={4} className="ranks">
      {all.length > SEARCHED_FROM && <Search label="Search the choices" value={search} onChange={setSearch} />}
      {search && list(found)}
      {search && found.length === 0 && (
        <Text size="sm" c="dimmed">
          Nothing matches.
        </Text>
      )}
      <div hidden={search !== ''}>
        {groups.map(({ table, rows }, index) => (
          <Fold
            key={table.members?.[0]}
            title={table.title}
            aside={asideOf(table)}
            startsOpen={index === 0 || all.length <= SEARCHED_FROM}
          >
            <About text={commonTo(rows)} />
            {!search && list(withoutCommon(rows))}
          </Fold>
        ))}
      </div>
    </Stack>
  );
}
