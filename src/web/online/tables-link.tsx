import type { JSX } from 'preact';
import './count.css';
import { useTurns } from './turns.ts';

export function TablesLink(): JSX.Element {
  const { count } = useTurns();
  return (
    <a href="#/tables">
      <span>
        My tables
        {count > 0 && (
          <b class="count">
            {count}
            <span class="unseen"> waiting for you</span>
          </b>
        )}
      </span>
    </a>
  );
}
