import type { Command } from 'commander';
import type { Shell } from '../shell.js';

export interface Family {
  /** The subcommands that it adds. A name that no family lists loads them all. */
  readonly names: readonly string[];
  load(): Promise<{ register(program: Command, shell: Shell): void }>;
}

/** In the order of the help. Each is loaded only when it is called for, so that the command starts quickly. */
export const FAMILIES: readonly Family[] = [
  { names: ['new', 'demo', 'list', 'systems', 'templates'], load: () => import('./campaigns.js') },
  { names: ['do'], load: () => import('./do.js') },
  { names: ['amend'], load: () => import('./amend.js') },
  { names: ['rules', 'rebalance', 'schema'], load: () => import('./rules.js') },
  { names: ['proposals', 'approve', 'decline', 'funds', 'configure'], load: () => import('./table.js') },
  { names: ['party', 'sheet'], load: () => import('./sheets.js') },
  { names: ['log'], load: () => import('./log.js') },
  { names: ['history', 'explain', 'compare', 'findings', 'plan'], load: () => import('./reports.js') },
  { names: ['import'], load: () => import('./import.js') },
  { names: ['audit'], load: () => import('./audit.js') },
  { names: ['export', 'restore', 'verify'], load: () => import('./archive.js') },
  { names: ['backup', 'recover'], load: () => import('./backup.js') },
  { names: ['serve', 'invite', 'invitations', 'assign', 'revoke', 'owner-key'], load: () => import('./access.js') },
];
