import { BranchingList } from '../../common/branching-list.js';
import type { Calendar } from '../../common/calendar.js';
import { inReplayOrder, type GameEvent } from '../entry/entry.js';
import {
  caughtUpTo,
  CHANGE_RULES,
  CONFIGURE,
  CREATE_CAMPAIGN,
  daysPassedIn,
  PLAN,
  PROPOSAL_TYPES,
  PROPOSE,
  SET_CALENDAR,
  START_SESSION,
  type CampaignCreated,
  type Decision,
  type RuleChange,
  type SessionStart,
  type Settings,
} from '../entry/types.js';

/** What holds for the whole campaign. */
export interface CampaignState {
  readonly today: number;
  /** The highest number of a game session that was started. */
  readonly highestSession: number;
  readonly calendar?: Calendar;
  readonly settings: Settings;
  readonly changes: readonly GameEvent<RuleChange>[];
}

const INITIAL: CampaignState = {
  today: 0,
  highestSession: 0,
  calendar: undefined,
  changes: [],
  settings: { name: '', archived: false, approval: 'claims', downtime: 30, sheets: 'open' },
};

function evolve(state: CampaignState, event: GameEvent): CampaignState {
  switch (event.type) {
    case START_SESSION:
      return { ...state, highestSession: Math.max(state.highestSession, (event.data as SessionStart).number) };
    case CREATE_CAMPAIGN: {
      const { name, calendar, settings } = event.data as CampaignCreated;
      return { ...state, calendar, settings: { ...state.settings, name, ...settings } };
    }
    case CONFIGURE:
      return { ...state, settings: { ...state.settings, ...(event.data as Partial<Settings>) } };
    case SET_CALENDAR:
      return { ...state, calendar: (event.data as Pick<CampaignState, 'calendar'>).calendar };
    case CHANGE_RULES:
      return { ...state, changes: [...state.changes, event as GameEvent<RuleChange>] };
    default: {
      const today = Math.max(state.today + daysPassedIn(event), caughtUpTo(event) ?? 0);
      return today === state.today ? state : { ...state, today };
    }
  }
}

interface Step {
  readonly event: GameEvent;
  readonly state: CampaignState;
}

/** The campaign's own live events, folded in order of `seq`. */
export class CampaignTimeline {
  constructor(
    private readonly steps = new BranchingList<Step>(),
    /** Those about no one character, in replay order. */
    readonly events = new BranchingList<GameEvent>(),
    readonly sessionStarts = new BranchingList<GameEvent<SessionStart>>(),
    /** With the decisions on proposals. */
    readonly proposalsAndPlans = new BranchingList<GameEvent>(),
    /** These two are also kept apart, so that no command has to read through the open proposals. */
    readonly decisions = new BranchingList<GameEvent<Decision>>(),
    readonly plans = new BranchingList<GameEvent>(),
  ) {}

  get state(): CampaignState {
    return this.steps.last?.state ?? INITIAL;
  }

  stateBefore(seq: number): CampaignState {
    return this.steps.at(this.countBefore(seq) - 1)?.state ?? INITIAL;
  }

  eventAt(seq: number): GameEvent | undefined {
    const event = this.steps.at(this.countBefore(seq))?.event;
    return event?.seq === seq ? event : undefined;
  }

  /** The events from a `seq` on, each with the state that it leaves. */
  stepsFrom(seq: number): Step[] {
    return this.steps.slice(this.countBefore(seq));
  }

  push(event: GameEvent): void {
    this.steps.push({ event, state: evolve(this.state, event) });
    if (event.character === undefined) this.events.insert(this.countThrough(event), event);
    if (event.type === START_SESSION) this.sessionStarts.push(event as GameEvent<SessionStart>);
    if (event.type === PLAN || PROPOSAL_TYPES.has(event.type)) this.proposalsAndPlans.push(event);
    if (event.type === PLAN) this.plans.push(event);
    if (event.type !== PROPOSE && PROPOSAL_TYPES.has(event.type)) this.decisions.push(event as GameEvent<Decision>);
  }

  dropFrom(seq: number): void {
    const kept = this.countBefore(seq);
    if (kept === this.steps.length) return;
    const firstDay = this.steps.slice(kept).reduce((first, { event }) => Math.min(first, event.day), Infinity);
    this.steps.truncate(kept);
    this.events.remove(
      (event) => event.seq >= seq,
      this.events.countWhile(({ day }) => day < firstDay),
    );
    for (const list of [this.sessionStarts, this.proposalsAndPlans, this.decisions, this.plans])
      list.truncate(list.countWhile((event) => event.seq < seq));
  }

  branch(): CampaignTimeline {
    return new CampaignTimeline(
      this.steps.branch(),
      this.events.branch(),
      this.sessionStarts.branch(),
      this.proposalsAndPlans.branch(),
      this.decisions.branch(),
      this.plans.branch(),
    );
  }

  private countBefore(seq: number): number {
    return this.steps.countWhile(({ event }) => event.seq < seq);
  }

  private countThrough(event: GameEvent): number {
    return this.events.countWhile((other) => inReplayOrder(other, event) <= 0);
  }
}
