import { join } from 'node:path';
import envPaths from 'env-paths';
import { checked, Optional, text } from '../ledger/shape/index.js';

class Environment {
  @Optional(text(4_096), "A SQLite file's path, or a kurrentdb:// address") DAYBOOK_STORE?: string;
}

export interface Settings {
  readonly store: string;
}

export function settingsFrom(variables: NodeJS.ProcessEnv): Settings {
  const environment = checked(Environment, { DAYBOOK_STORE: variables.DAYBOOK_STORE || undefined }, 'The environment');
  return { store: environment.DAYBOOK_STORE ?? join(envPaths('daybook', { suffix: '' }).data, 'daybook.db') };
}
