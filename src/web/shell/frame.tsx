import './frame.css';
import { Menu, Text } from '@mantine/core';
import { IconBooks } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { Link, NavLink, Outlet } from 'react-router';
import { useFeed } from '../api/feed.js';
import { FailingBackups } from '../pages/backups/failing.js';
import { ArchivedNotice } from '../pages/settings/archiving.js';
import { Waiting } from '../parts/loaded.js';
import { figure } from '../words.js';
import { AccountMenu } from './account-menu.js';
import { isGone, useCampaign } from './campaign.js';
import { ConnectionNotices } from './connection-notices.js';
import { destinationsIn } from './navigation.js';
import { OtherLink } from './other-link.js';
import { Wordmark } from './sign-in-page.js';

const MOST_LISTED = 12;

/** What stays around every page of a campaign: a sidebar on a laptop, and two bars on a phone. */
export function Frame(): ReactNode {
  const campaign = useCampaign();
  const { name, today, date } = campaign.overview;
  const following = useFeed(campaign.id);
  const destinations = destinationsIn(campaign);
  const listed = campaign.sheets.filter((sheet) => !isGone(sheet) && sheet !== campaign.ownSheet);

  return (
    <div className="frame">
      <a className="skip" href="#page">
        Skip to the page
      </a>
      <header className="masthead">
        <Link to="/" className="home" aria-label="Daybook: all campaigns">
          <Wordmark />
        </Link>
        <div className="whereabouts">
          <strong>{name}</strong>
          <Text size="xs" c="dimmed">
            Day {figure(today)}
            {date && ` · ${date}`}
          </Text>
        </div>
        <AccountMenu campaign={campaign.id}>
          {destinations
            .filter(({ aside }) => aside)
            .map(({ path, label, icon: Icon }) => (
              <Menu.Item key={path} component={Link} to={campaign.page(path)} leftSection={<Icon size={16} />}>
                {label}
              </Menu.Item>
            ))}
          <Menu.Item component={Link} to="/" leftSection={<IconBooks size={16} />}>
            All campaigns
          </Menu.Item>
        </AccountMenu>
      </header>
      <nav className="pages" aria-label="Campaign">
        {destinations.map(({ path, label, icon: Icon, aside, count = 0 }) => (
          <NavLink key={path} to={campaign.page(path)} end data-aside={aside}>
            <Icon size={20} stroke={1.6} aria-hidden />
            {label}
            {count > 0 && <span className="count"> {figure(count)}</span>}
          </NavLink>
        ))}
        {listed.length > 0 && (
          <span className="eyebrow" data-aside>
            Characters
          </span>
        )}
        {listed.slice(0, MOST_LISTED).map(({ id, name: character }) => (
          <NavLink key={id} to={campaign.page(`characters/${id}`)} className="character" data-aside>
            {character}
          </NavLink>
        ))}
      </nav>
      <main id="page" tabIndex={-1}>
        <ConnectionNotices following={following} />
        <OtherLink />
        <FailingBackups open={campaign.id} />
        <ArchivedNotice />
        <Suspense fallback={<Waiting />}>
          <Outlet />
        </Suspense>
      </main>
    </div>
  );
}
