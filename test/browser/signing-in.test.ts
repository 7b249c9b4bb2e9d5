import { adaAndBo } from './parties.js';
import { api, fill, found, open, press, see } from './support.js';

const revoke = ({ campaign, id }) => api(`/campaigns/${campaign}/invitations/${id}`, undefined, 'DELETE');
const isGm = (page) => page.getByRole('navigation').getByRole('link', { name: 'Rebalance' }).waitFor();

async function follow(page, { url }) {
  await page.goto('about:blank');
  await page.goto(url);
}

describe.each(['the owner', 'Gwen'])('%s', (who) => {
  async function signedIn() {
    const campaign = await adaAndBo();
    const own = who === 'Gwen' ? await api(`/campaigns/${campaign.id}/invitations`, { name: who, role: 'gm' }) : {};
    const page = await campaign.open('', own.key);
    await isGm(page);
    return { campaign, page, link: await campaign.invite('player', ['ada']) };
  }

  test("opens a player's link, is told so, and goes back", async () => {
    const { page, link } = await signedIn();
    await follow(page, link);
    await see(page, 'You opened Pat’s link');
    await press(page, `Go back to being ${who}`);
    await isGm(page);
  });

  test('is back when that link is revoked, and gets past it afterwards', async () => {
    const { campaign, page, link } = await signedIn();
    await follow(page, link);
    await see(page, 'You opened Pat’s link');
    await revoke(link);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await isGm(page);

    await follow(page, { url: link.url.replace('/#', `/c/${campaign.id}#`) });
    await see(page, 'That link does not work');
    await press(page, 'Go on');
    await isGm(page);
  });
});

describe("a GM's character does not go to an invited player of the same name", () => {
  const owned = async ({ id }) => (await api(`/campaigns/${id}/invitations`)).invitations[0].characters;

  test('when it is imported', async () => {
    const campaign = await found('custom');
    const gm = await campaign.open('/settings');
    await press(gm, 'Invite');
    await fill(gm, { Name: 'Sam' });
    await press(gm, 'Make the link');
    const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();

    await gm.goto(`/c/${campaign.id}/import`);
    const buffer = Buffer.from('Character,XP\nSam,300\n');
    await gm.locator('input[type=file]').setInputFiles({ name: 'log.csv', mimeType: 'text/csv', buffer });
    await press(gm, 'Record 2 entries');
    await see(gm, 'Recorded 2 entries');

    expect((await campaign.sheet('sam')).name).toBe('Sam');
    expect(await owned(campaign)).toEqual(['played-by-sam']);
    await see(await open(link, ''), 'Make your character');
  });

  test.each([
    ['/new', /^(Finish|Record|Create).*/],
    ['/table', 'Record 1 character'],
  ])('when it is made at %s, whatever id the invitation holds', async (path, finish) => {
    const campaign = await found('custom');
    await campaign.invite('player', ['pat']);
    const gm = await campaign.open(path);
    await gm.getByRole('textbox', { name: 'Name' }).first().fill('Pat');
    await press(gm, finish);
    await gm.waitForURL((url) => !url.pathname.endsWith(path));

    expect((await campaign.entries('create-character')).map(({ character }) => character)).toEqual(['pat-2']);
  });
});
