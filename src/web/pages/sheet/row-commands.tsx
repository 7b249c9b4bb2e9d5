import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Member } from '../../../common/sheet-rows.js';
import type { Api, Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { isFor, namingOf, type Table } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised } from '../../words.js';

const BUTTONS = 2;

interface Props {
  sheet: Sheet;
  table: Table;
  member: Member;
  prospects?: readonly Api['Prospect'][];
}

export function RowCommands({ sheet, table, member, prospects = [] }: Props): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { field = '', types = [] } = table.commands ?? {};
  const offered = types.filter((type) => campaign.may(type, sheet));
  const naming = namingOf(table, member);
  const own = prospects.filter((prospect) => isFor(prospect, table, member));
  const prospectOf = (type: string): Api['Prospect'] | undefined => own.find(({ command }) => command.type === type);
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
      ...naming,
    };
    const without = [...Object.keys(naming), ...(choice ? [by.field] : [])];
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
            {offered.slice(table.members ? 0 : BUTTONS).map((type) => (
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
