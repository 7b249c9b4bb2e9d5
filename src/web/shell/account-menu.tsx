import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLogout, IconMenu2, IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { signOut, useSignIns } from './caller.js';

export function AccountMenu({ campaign, children }: { campaign?: string; children?: ReactNode }): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const [other, OtherIcon] =
    useComputedColorScheme() === 'dark' ? (['light', IconSun] as const) : (['dark', IconMoon] as const);
  const { invitation } = useSignIns(campaign);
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
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => void signOut(invitation, '/')}>
          Sign out{invitation && ` as ${invitation.name}`}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
