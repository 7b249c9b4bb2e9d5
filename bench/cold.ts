// One cold read in a process of its own: `cold.js daybook|emmett FILE`. Loading the code is not timed.
import { Campaigns } from '../src/campaigns/campaigns.js';
import { partyAt } from '../src/campaigns/views.js';
import { openStore } from '../src/store/open-store.js';
import { systems } from '../src/systems/index.js';
import { emmettOn } from './peer/emmett.js';
import { timed } from './timing.js';

const [whose, file] = process.argv.slice(2);

const reads = {
  daybook: async () => partyAt(await new Campaigns(await openStore(file), systems).read('bench')).length,
  emmett: async () => (await emmettOn(file).readAndFold()).state.size,
};

await (await openStore(':memory:')).close();
const time = await timed(async () => {
  if ((await reads[whose]()) < 6) throw new Error('The party is missing.');
});
console.log(JSON.stringify({ time, mebibytes: process.resourceUsage().maxRSS / 1024 }));
process.exit();
