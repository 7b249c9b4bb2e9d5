import { createContext, use } from 'react';
import type { Api, CommandDescription, ReportData, Sheet } from '../api/types.js';
import { withValueAt, type Values } from '../values.js';

export const isGone = ({ status }: Pick<Sheet, 'status'>): boolean => status === 'dead' || status === 'retired';

export const fits = ({ statuses = ['creating', 'active', 'away'] }: CommandDescription, status: string): boolean =>
  statuses.includes(status);

/** The open campaign, and the user's place in it. */
export class Campaign {
  constructor(
    readonly membership: Api['Membership'],
    /** The name on the user's entries, unless they are the owner. */
    readonly actor: string | undefined,
    readonly overview: Api['Overview'],
    readonly system: Api['SystemDescription'],
    readonly rules: Values,
    readonly party: ReportData<'party'>,
  ) {}

  get members(): readonly Api['PartyMember'][] {
    return this.party.members;
  }

  /** Whoever can be given money: every character, even one whose sheet is private, and the funds. */
  get holders(): { readonly id: string; readonly name: string }[] {
    return [...this.party.funds, ...this.sheets, ...this.party.others];
  }

  get isArchived(): boolean {
    return this.overview.settings.archived;
  }

  get id(): string {
    return this.membership.id;
  }

  get isGm(): boolean {
    return this.membership.role === 'gm';
  }

  get isPlayer(): boolean {
    return this.membership.role === 'player';
  }

  /** Whether to offer what only a GM can record. */
  get actsAsGm(): boolean {
    return this.isGm && !this.isArchived;
  }

  get guide(): Api['Guide'] {
    return this.overview.layout.guide ?? {};
  }

  get sheets(): Sheet[] {
    return this.members.map(({ sheet }) => sheet);
  }

  /** The character of a player who has just one. */
  get ownSheet(): Sheet | undefined {
    const own = this.sheets.filter((sheet) => this.plays(sheet.id) && !isGone(sheet));
    return !this.isGm && own.length === 1 ? own[0] : undefined;
  }

  /** The ids that a player was invited with, and has yet to make characters of. */
  get unmade(): string[] {
    return this.isPlayer ? this.membership.characters.filter((id) => !this.sheetOf(id)) : [];
  }

  get mayCreate(): boolean {
    return !this.isArchived && (this.isGm || this.unmade.length > 0);
  }

  /** The address of one of the campaign's pages. */
  page(path = ''): string {
    return `/c/${this.id}/${path}`.replace(/\/$/, '');
  }

  sheetOf(character: unknown): Sheet | undefined {
    return this.sheets.find(({ id }) => id === character);
  }

  /** The rules with what is set for one character, such as an item that only they can have. */
  rulesOf(character: unknown): Values {
    const own = this.members.find(({ sheet }) => sheet.id === character)?.ownRules ?? [];
    return own.reduce((rules, { path, value }) => withValueAt(rules, path.split('.'), value), this.rules);
  }

  nameOf(character: string): string {
    return this.holders.find(({ id }) => id === character)?.name ?? character;
  }

  command(type: string): CommandDescription | undefined {
    return this.system.commands.find((command) => command.type === type);
  }

  plays(character: string): boolean {
    return this.isGm || (this.isPlayer && this.membership.characters.includes(character));
  }

  /** Whether to offer anything for a character. */
  actsFor(character: string): boolean {
    return this.plays(character) && !this.isArchived;
  }

  /** Whether to offer a command for a character. The server has the last word. */
  may(type: string, { id, status }: Pick<Sheet, 'id' | 'status'>): boolean {
    const command = this.command(type);
    return command !== undefined && this.actsFor(id) && (command.role !== 'gm' || this.isGm) && fits(command, status);
  }
}

export const CampaignContext = createContext<Campaign | undefined>(undefined);

export const useCampaign = (): Campaign => use(CampaignContext)!;
