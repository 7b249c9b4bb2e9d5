export interface Invitee {
  readonly name: string;
  readonly characters?: string[];
}

/** A name on each line, and after a colon or a tab their characters: "Sam: Ada, Pip". */
export const inviteesIn = (list: string): Invitee[] =>
  list
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => {
      const [, name = '', own = ''] = /^([^:\t]*)[:\t]?(.*)$/s.exec(line)!;
      const characters = own.split(/[,\t]/).flatMap((each) => each.trim() || []);
      return { name: name.trim(), ...(characters.length > 0 && { characters }) };
    });
