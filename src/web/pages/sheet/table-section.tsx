import { Group, Text, VisuallyHidden } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { isTelling, shownRows, type Member } from '../../../common/sheet-rows.js';
import type { Api, Figure, Sheet } from '../../api/types.js';
import { Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { shown, type Table } from '../../parts/readings.js';
import { Search } from '../../parts/search.js';
import { numberAt, valueAt } from '../../values.js';
import { humanised, matches } from '../../words.js';
import { Explainable } from './explainable.js';
import { WORDY } from './one-page.js';
import { RowCommands } from './row-commands.js';

const SEARCHED_FROM = 20;
const COLUMNS_ON_A_PHONE = 4;

interface Props {
  sheet: Sheet;
  table: Table;
  prospects?: readonly Api['Prospect'][];
  onExplain?: (path: string) => void;
}

function Bar({ figure, member, onExplain }: Pick<Props, 'onExplain'> & { figure: Figure; member: Member }): ReactNode {
  const [done, most] = [numberAt(member.values, figure.path), numberAt(member.values, figure.outOf)];
  if (done === undefined || !(done || most)) return null;
  return (
    <div className="bar">
      <span>
        {most ? figure.label : humanised(figure.path)}{' '}
        <Explainable root={member.values} {...{ figure, member, onExplain }} />
      </span>
      {most ? (
        <progress
          value={Math.min(done, most)}
          max={most}
          data-full={done >= most}
          aria-label={`${member.name}: ${figure.label}`}
        />
      ) : null}
    </div>
  );
}

export function TableSection(props: Props): ReactNode {
  const { sheet, table, prospects, onExplain } = props;
  const { title, total, progress = [] } = table;
  const [search, setSearch] = useState('');
  const members = shownRows(sheet, table);
  if (table.columns.length + progress.length === 0) {
    return (
      <Panel title={title} className="of-figures">
        {members.map(({ name }) => name).join(', ')}
      </Panel>
    );
  }

  const isBarred = ({ path }: Figure): boolean => progress.some((bar) => bar.path === path);
  const filled = table.columns.filter(
    (column) => !isBarred(column) && isTelling(column, members) && members.some(({ values }) => shown(values, column)),
  );
  // A text that only some rows have goes under the name too.
  const asides = filled.filter((column) =>
    members.some(({ values }) => shown(values, column).length > WORDY || valueAt(values, column.path) === ''),
  );
  const flags = filled.filter(({ path }) => members.some(({ values }) => valueAt(values, path) === true));
  const columns = filled.filter((column) => !asides.includes(column) && !flags.includes(column));
  const isNumeric = ({ path }: Figure): boolean => members.some(({ values }) => numberAt(values, path) !== undefined);
  const hasBars = progress.some(({ outOf }) => members.some(({ values }) => numberAt(values, outOf)));
  const isGrouped = table.members !== undefined;
  const hasCommands = prospects !== undefined && table.commands !== undefined;
  const searching = members.length > SEARCHED_FROM && (
    <Search
      size="xs"
      className="unprinted"
      label={`Search ${title.toLowerCase()}`}
      value={search}
      onChange={setSearch}
    />
  );

  const actions = (
    <Group gap="sm">
      {searching}
      {total && Boolean(numberAt(sheet, total.path)) && (
        <Text size="sm" className="subtotal">
          <span data-tone="plain">{total.label}</span>{' '}
          <Explainable root={sheet} figure={{ ...total, label: `${title}: ${total.label}` }} onExplain={onExplain} />
        </Text>
      )}
    </Group>
  );

  return (
    <Panel title={title} actions={actions} className="of-rows">
      <table
        className="rows"
        data-grouped={isGrouped}
        data-compact={isGrouped && !hasBars && columns.length <= COLUMNS_ON_A_PHONE}
      >
        <thead className="eyebrow" hidden={columns.length === 0}>
          <tr>
            <th>
              <VisuallyHidden>Name</VisuallyHidden>
            </th>
            {columns.map((column) => (
              <th key={column.path} data-numeric={isNumeric(column)}>
                {column.label}
              </th>
            ))}
            {hasBars && (
              <th>
                <VisuallyHidden>Progress</VisuallyHidden>
              </th>
            )}
            {hasCommands && (
              <th className="unprinted">
                <VisuallyHidden>Commands</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.path} className={matches(member.name, search) ? undefined : 'only-printed'}>
              <th scope="row">
                {member.name}{' '}
                <span className="tags">
                  {flags.map(
                    (flag) =>
                      shown(member.values, flag) && (
                        <Tag key={flag.path} tone="warn">
                          {flag.label}
                        </Tag>
                      ),
                  )}
                </span>
                {asides.map((aside) => (
                  <small key={aside.path}>{shown(member.values, aside)}</small>
                ))}
              </th>
              {columns.map((figure) => (
                <td key={figure.path} data-label={figure.label} data-numeric={isNumeric(figure)}>
                  <Explainable root={member.values} {...{ figure, member, onExplain }} />
                </td>
              ))}
              {hasBars && (
                <td className="bars">
                  {progress.map((figure) => (
                    <Bar key={figure.path} {...{ figure, member, onExplain }} />
                  ))}
                </td>
              )}
              {hasCommands && (
                <td className="commands unprinted">
                  <div>
                    <RowCommands {...props} member={member} />
                  </div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
