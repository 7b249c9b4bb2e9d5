import { Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { grouped } from '../../../common/grouped.js';
import { membersOf, rowsWithin, shownRows, type Member } from '../../../common/sheet-rows.js';
import type { Api } from '../../api/types.js';
import { About, commonTo, withoutCommon } from '../../parts/about.js';
import { Fold } from '../../parts/fold.js';
import { foundAmong } from '../../parts/found.js';
import { isFor, levelledIn, shown, type Table } from '../../parts/readings.js';
import { Search } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt, valueAt } from '../../values.js';
import { figure } from '../../words.js';
import { limitsOn } from './budget.js';
import { RankRow, type RankProps, type Row } from './rank-row.js';

const [SEARCHED_FROM, FIRST_ROWS] = [10, 40];

/** Every row on offer, by group, in an order that stays as ranks are added and taken back. */
export function RankGroups({
  prospects = [],
  ...props
}: RankProps & { prospects?: readonly Api['Prospect'][] }): ReactNode {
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
      ...limits.map(
        (limit) => `${shown(sheet, limit).replace(/^−/, '')} ${limit.label.replace(`${table.title} `, '')}`,
      ),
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
