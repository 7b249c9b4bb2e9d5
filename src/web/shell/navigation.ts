import {
  IconArchive,
  IconCalendarWeek,
  IconDice5,
  IconFileImport,
  IconHistory,
  IconHome,
  IconInbox,
  IconScale,
  IconSettings,
  IconUser,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import type { Campaign } from './campaign.js';

export interface Destination {
  readonly path: string;
  readonly label: string;
  readonly icon: Icon;
  /** Not in a phone's bar, which has room for five, but in its menu. */
  readonly aside?: boolean;
  /** How many things wait there. */
  readonly count?: number;
}

export function destinationsIn(campaign: Campaign): Destination[] {
  const { isGm, isPlayer, ownSheet } = campaign;
  const party = { path: '', label: 'Party', icon: IconUsers };
  const forGm = (...destinations: Destination[]): Destination[] => (isGm ? destinations : []);
  return [
    isPlayer ? { path: '', label: 'Home', icon: IconHome } : party,
    ...(ownSheet ? [{ path: `characters/${ownSheet.id}`, label: 'My sheet', icon: IconUser }] : []),
    ...(isPlayer ? [{ ...party, path: 'party' }] : []),
    ...forGm({ path: 'inbox', label: 'Inbox', icon: IconInbox, count: campaign.overview.proposals }),
    ...(campaign.actsAsGm ? [{ path: 'session', label: 'Session', icon: IconDice5 }] : []),
    { path: 'history', label: 'History', icon: IconHistory },
    { path: 'calendar', label: 'Calendar', icon: IconCalendarWeek, aside: isGm || isPlayer || undefined },
    { path: 'rules', label: isGm ? 'Rebalance' : 'Rules', icon: IconScale },
    ...forGm({ path: 'import', label: 'Import', icon: IconFileImport, aside: true }),
    ...forGm({ path: 'backups', label: 'Backups', icon: IconArchive, aside: true }),
    ...forGm({ path: 'settings', label: 'Campaign', icon: IconSettings, aside: true }),
  ];
}
