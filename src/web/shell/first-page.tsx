import { lazy, type ReactNode } from 'react';
import { useCampaign } from './campaign.js';

const Home = lazy(() => import('../pages/home/home.js'));
const Party = lazy(() => import('../pages/party/party.js'));

export const FirstPage = (): ReactNode => (useCampaign().isPlayer ? <Home /> : <Party />);
