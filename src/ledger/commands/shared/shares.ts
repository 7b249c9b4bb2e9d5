const FULL_SHARE = 100;

export interface Shares {
  readonly present: number;
  readonly absent: number;
  readonly remainder: number;
}

interface Party {
  readonly present: number;
  readonly absent: number;
  /** An absentee's share, in percent. */
  readonly absentShare: number;
}

/** What each of those present and each absentee gets, rounded down to the pool's smallest unit. */
export function sharesOf(amount: number, decimals: number, split: boolean, party: Party): Shares {
  const scale = 10 ** decimals;
  const units = BigInt(Math.round(amount * scale));
  const whole = BigInt(split ? party.present * FULL_SHARE + party.absent * party.absentShare : FULL_SHARE);
  const present = (units * BigInt(FULL_SHARE)) / whole;
  const absent = (units * BigInt(party.absentShare)) / whole;
  const remainder = split ? units - present * BigInt(party.present) - absent * BigInt(party.absent) : 0n;
  return { present: Number(present) / scale, absent: Number(absent) / scale, remainder: Number(remainder) / scale };
}
