import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLogout, IconMenu2, IconMoon, IconSun } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, api } from '../api/client.js';
import { callerQuery } from './signed-in.js';

export function AccountMenu({ campaign, children }: { campaign?: string; children?: ReactNode }): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const [other, OtherIcon] =
    useComputedColorScheme() === 'dark' ? (['light', IconSun] as const) : (['dark', IconMoon] as const);
  const invitation = useQuery(callerQuery).data?.invitations.find((each) => each.campaign === campaign);

  async function signOut(): Promise<void> {
    await answerTo(api.DELETE('/api/session', { params: { query: { campaign: invitation?.campaign } } }));
    location.assign('/');
  }

  return (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label="Menu">
          <IconMenu2 size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {children}
        <Menu.Item leftSection={<OtherIcon size={16} />} onClick={() => setColorScheme(other)}>
          Use {other} colours
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => void signOut()}>
          Sign out{invitation && ` as ${invitation.name}`}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
