export interface Output {
  readonly json?: boolean;
}

export const JSON_OPTION = ['--json', 'Print JSON, for programs'] as const;
