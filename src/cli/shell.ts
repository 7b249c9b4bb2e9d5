import { userInfo } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { openDaybook, type Daybook } from '../app/daybook.js';
import { settingsFrom, type Settings } from '../app/settings.js';
import { emptyFileWarnings, lossWarnings } from '../app/store-warnings.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { DaybookError } from '../common/errors.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Block, Document } from '../reports/document.js';
import { safeJson, terminalSafe } from '../reports/formats/safe-text.js';
import { renderText, type Terminal as Screen } from '../reports/formats/text.js';
import { causeOf } from '../store/system-cause.js';

type Outlet = Writable & { readonly isTTY?: boolean; readonly columns?: number; hasColors?(): boolean };

/** The part of `process` that the command line uses. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Outlet;
  readonly stderr: Outlet;
  readonly env: NodeJS.ProcessEnv;
}

const written = (outlet: Outlet, output: string | Buffer): Promise<NodeJS.ErrnoException | null | undefined> =>
  new Promise((resolve) => outlet.write(output, resolve));

const outputFailed = (error: Error): DaybookError =>
  new DaybookError(
    'unavailable',
    'output-failed',
    `The output is incomplete: ${causeOf(error) ?? error.message}. Whatever the command recorded stays recorded.`,
  );

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return 'GM';
  }
}

/** What a subcommand works with: the application, and ways to print that are safe for anyone's text. */
export class Shell {
  /** Whether whatever reads the output has closed it, as `head` does. That is no error. */
  readerHasLeft = false;
  /** What is amiss with the store, while that has not been told. */
  private readonly warnings: string[] = [];
  private opened?: Promise<Daybook>;

  /** @param asJson standard error must be one JSON document if the command fails */
  constructor(
    readonly terminal: Terminal,
    readonly asJson = false,
  ) {
    // Each write hears of its own failure.
    for (const outlet of [terminal.stdout, terminal.stderr]) outlet.on('error', () => {});
  }

  get settings(): Settings {
    return settingsFrom(this.terminal.env);
  }

  get actor(): Actor {
    return { name: userName(), role: 'gm' };
  }

  /** Whether someone is there to answer a question. */
  get canAsk(): boolean {
    return Boolean(this.terminal.stdin.isTTY);
  }

  get screen(): Screen {
    const { stdout } = this.terminal;
    return stdout.isTTY ? { width: stdout.columns || undefined, colour: stdout.hasColors?.() } : {};
  }

  /** The first call warns of what the store has lost, unless that is what the command is about. */
  daybook({ warn = true } = {}): Promise<Daybook> {
    return (this.opened ??= this.open(warn));
  }

  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  async campaigns(): Promise<Campaigns> {
    return (await this.daybook()).campaigns;
  }

  async ledger(id: string): Promise<Ledger> {
    return (await this.campaigns()).read(id);
  }

  /** To standard output as it is, so it must be safe already. */
  async write(output: string | Buffer): Promise<void> {
    if (this.readerHasLeft) return;
    const error = await written(this.terminal.stdout, output);
    if (error?.code === 'EPIPE') this.readerHasLeft = true;
    else if (error) throw outputFailed(error);
  }

  print(...lines: string[]): Promise<void> {
    return this.write(lines.map((line) => `${terminalSafe(line)}\n`).join(''));
  }

  printJson(value: unknown): Promise<void> {
    return this.write(safeJson(value));
  }

  printDocument(document: Document): Promise<void> {
    return this.write([...renderText(document, this.screen)].join(''));
  }

  printBlocks(...blocks: Block[]): Promise<void> {
    return this.printDocument({ title: '', blocks });
  }

  /** To standard error, apart from what a program would read. */
  remark(...lines: string[]): void {
    this.terminal.stderr.write(lines.map((line) => `${terminalSafe(line)}\n`).join(''));
  }

  /** Closes the store, and waits until all that was printed has been taken. */
  async close(): Promise<void> {
    this.remark(...this.takeWarnings());
    const daybook = await this.opened?.catch(() => undefined);
    await daybook?.store.close();
    await Promise.all([this.terminal.stdout, this.terminal.stderr].map((outlet) => written(outlet, '')));
  }

  private async open(warn: boolean): Promise<Daybook> {
    this.warnings.push(...emptyFileWarnings(this.settings));
    const daybook = await openDaybook(this.settings);
    try {
      if (warn) this.warnings.push(...(await lossWarnings(daybook.losses)));
    } catch (error) {
      await daybook.store.close();
      throw error;
    }
    if (!this.asJson) this.remark(...this.takeWarnings());
    return daybook;
  }
}
