import { ActionIcon, Button, Menu, VisuallyHidden } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Api, Figure, Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { membersOf, shown, type Member, type Table } from '../../parts/readings.js';
import { Search } from '../../parts/search.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt, valueAt } from '../../values.js';
import { humanised, matches } from '../../words.js';
import { Explainable } from './explainable.js';

const SEARCHED_FROM = 20;
const BUTTONS = 2;
/** A text longer than this goes under the name, as does one that only some rows have. */
const WORDY = 20;

interface Props {
  sheet: Sheet;
  table: Table;
  prospects?: readonly Api['Prospect'][];
  onExplain?: (path: string) => void;
}

function RowCommands({ sheet, table, member, prospects = [] }: Props & { member: Member }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { field = '', types = [] } = table.commands ?? {};
  const offered = types.filter((type) => campaign.may(type, sheet));
  const prospectOf = (type: string): Api['Prospect'] | undefined =>
    prospects.find(({ command }) => command.type === type && command[field] === member.id);
  const isReady = (type: string): boolean =>
    prospectOf(type)?.missing.length === 0 && prospectOf(type)!.levels.length > 0;

  /** The form starts from what the system itself suggests, such as the xp that the next level lacks. */
  const open = (type: string) => (): void => {
    const { by } = campaign.guide.forms?.[type] ?? {};
    const choice = by && Object.keys(by.cases).find((each) => by.cases[each]!.includes(field));
    const command = {
      ...(choice && { [by.field]: choice }),
      ...prospectOf(type)?.command,
      type,
      character: sheet.id,
      [field]: member.id,
    };
    const without = [field, ...(choice ? [by.field] : [])];
    ask({ title: `${humanised(type)}: ${member.name}`, command, without, plannable: true });
  };

  return (
    <>
      {offered.slice(0, BUTTONS).map((type) => (
        <Button
          key={type}
          variant={isReady(type) ? 'light' : 'subtle'}
          size="compact-sm"
          fw={500}
          aria-label={`${humanised(type)}: ${member.name}`}
          onClick={open(type)}
        >
          {humanised(type)}
        </Button>
      ))}
      {offered.length > BUTTONS && (
        <Menu>
          <Menu.Target>
            <ActionIcon variant="subtle" color="gray" size={26} aria-label={`More for ${member.name}`}>
              <IconDots size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {offered.slice(BUTTONS).map((type) => (
              <Menu.Item key={type} onClick={open(type)}>
                {humanised(type)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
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
  const { title, progress = [] } = table;
  const [search, setSearch] = useState('');
  const members = membersOf(sheet, table);
  if (table.columns.length + progress.length === 0) {
    return (
      <Panel title={title} className="of-figures">
        {members.map(({ name }) => name).join(', ')}
      </Panel>
    );
  }

  const isBarred = ({ path }: Figure): boolean => progress.some((bar) => bar.path === path);
  const filled = table.columns.filter(
    (column) => !isBarred(column) && members.some(({ values }) => shown(values, column)),
  );
  const asides = filled.filter((column) =>
    members.some(({ values }) => shown(values, column).length > WORDY || valueAt(values, column.path) === ''),
  );
  const flags = filled.filter(({ path }) => members.some(({ values }) => valueAt(values, path) === true));
  const columns = filled.filter((column) => !asides.includes(column) && !flags.includes(column));
  const isNumeric = ({ path }: Figure): boolean => members.some(({ values }) => numberAt(values, path) !== undefined);
  const hasBars = progress.some(({ outOf }) => members.some(({ values }) => numberAt(values, outOf)));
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

  return (
    <Panel title={title} actions={searching} className="of-rows">
      <table className="rows">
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
