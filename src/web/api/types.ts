import type { components, paths } from './generated/schema.js';

export type Api = components['schemas'];
export type Command = Api['AnyCommand'];
export type Schema = Api['Schema'];
export type Sheet = Api['Sheet'];
export type Figure = Api['Figure'];
export type Row = Api['Row'];
export type Preview = Api['PreviewWithOutcome'];
export type CommandDescription = Api['SystemDescription']['commands'][number];

type ReportPath<Name extends string> = `/api/campaigns/{campaign}/reports/${Name}`;
type NameIn<Path> = Path extends ReportPath<infer Name> ? Name : never;
type Reading<Name extends ReportName> = paths[ReportPath<Name>]['get'];

export type ReportName = NameIn<keyof paths>;
export type ReportQuery<Name extends ReportName> = NonNullable<Reading<Name>['parameters']['query']>;
/** Every sheet at once is only ever downloaded. */
export type ReportData<Name extends ReportName> = Exclude<
  Reading<Name>['responses'][200]['content']['application/json'],
  Api['Sheets']
>;
