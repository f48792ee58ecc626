import { render } from 'preact';
import { App } from './app.tsx';
import { keepOffline } from './offline.ts';
import { keepAskingForTurns } from './online/turns.ts';
import './ui/base.css';

const root = document.getElementById('app');
if (root) render(<App />, root);
keepAskingForTurns();
// The app works without it, as it must where a browser forbids storage.
keepOffline().catch(console.warn);
