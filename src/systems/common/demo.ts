import type { AnyCommand } from '../../ledger/system/command.js';
import type { DemoContext } from '../../ledger/system/demo.js';

/** For a demo's script: the request, unless the rules would refuse it by now. */
export function* ifAllowed<Request extends AnyCommand | AnyCommand[]>(
  campaign: DemoContext,
  request: Request,
): Generator<Request> {
  if (campaign.allows(request)) yield request;
}
