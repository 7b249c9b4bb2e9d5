import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { run } from '../../src/cli/run.js';

/** Splits a line as a shell would, for quotes that are not nested. */
const wordsOf = (line: string) =>
  Array.from(line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), ([, double, single, bare]) => double ?? single ?? bare);

interface Surroundings {
  answers?: (string | (() => Promise<string>))[];
  input?: string;
  stdout?: Writable;
}

const QUESTION = /(\]|\?) $/;

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A GM's terminal, with a store and a folder of its own. Commands run in this process. */
export class Cli {
  readonly folder = mkdtempSync(join(tmpdir(), 'daybook-cli-'));
  env: Record<string, string | undefined> = { PATH: process.env.PATH, DAYBOOK_STORE: this.path('daybook.db') };

  constructor() {
    folders.push(this.folder);
  }

  path(name: string) {
    return join(this.folder, name);
  }

  file(name: string, content: string | Buffer) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /**
   * With `answers` someone is at the terminal: each is typed in turn, a function's after it has run. When they run
   * out, Ctrl-D is pressed.
   */
  async run(line: string, { answers, input, stdout }: Surroundings = {}) {
    const seen = { out: '', err: '', all: '' };
    const stdin = Object.assign(new PassThrough(), { isTTY: answers !== undefined });
    const answer = async (next) => {
      const typed = typeof next === 'function' ? await next() : next;
      seen.all += `${typed ?? ''}\n`;
      if (typed === undefined) stdin.end();
      else stdin.write(`${typed}\n`);
    };
    const outlet = (name: 'out' | 'err') =>
      new Writable({
        write(chunk, _, done) {
          const text = String(chunk);
          seen[name] += text;
          seen.all += text;
          if (answers && name === 'err' && QUESTION.test(text)) setImmediate(() => answer(answers.shift()));
          done();
        },
      });
    if (!answers) stdin.end(input);
    const terminal = { stdin, stdout: stdout ?? outlet('out'), stderr: outlet('err'), env: this.env };
    return { code: await run(wordsOf(line), terminal), ...seen };
  }

  /** The output of commands that must succeed; of several, the last one's. */
  async ok(...lines: string[]) {
    let out = '';
    for (const line of lines) {
      const result = await this.run(line);
      if (result.code !== 0) throw new Error(`daybook ${line}\n${result.err}`);
      out = result.out;
    }
    return out;
  }

  async json(line: string) {
    return JSON.parse(await this.ok(`${line} --json`));
  }

  async head(campaign: string) {
    return (await this.json(`verify ${campaign}`)).seq;
  }

  /** Runs each `$ daybook` line of a transcript, and expects the rest of it. A failure ends with `[exit N]`. */
  async replay(transcript: string) {
    const indent = /^ */.exec(transcript.replace(/^\n/, ''))![0];
    const expected = transcript.replaceAll(`\n${indent}`, '\n').trim();
    let actual = '';
    for (const [prompt, line] of expected.matchAll(/^\$ daybook ?(.*)$/gm)) {
      const { code, all } = await this.run(line.replaceAll('~', this.folder));
      actual += `${prompt}\n${all}${code === 0 ? '' : `[exit ${code}]\n`}`;
    }
    expect(this.steadied(actual).trim()).toBe(expected);
  }

  /** Without what differs from run to run. */
  private steadied(output: string) {
    return output
      .replaceAll(this.folder, '~')
      .replace(/\b[0-9a-f]{64}\b/g, 'HASH')
      .replaceAll(`${userInfo().username}, ${new Date().toISOString().slice(0, 10)}`, 'USER, DATE');
  }
}

/** A bxp campaign "vale" in which Ada has bought Oration (bxp 200) and put 400 xp into it. Its last entry is 4. */
export async function vale() {
  const cli = new Cli();
  await cli.ok(
    'new vale --system bxp --name "The Vale" --start 1372-03-01',
    'do vale create-character ada --name Ada --abilities str=14,dex=12,con=10,int=12,wis=15,cha=9',
    'do vale buy-skill ada --skill oration',
    'do vale allocate-xp ada --skill oration --amount 400',
  );
  return cli;
}
