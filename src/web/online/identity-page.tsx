import type { JSX } from 'preact';
import { Page, Trouble } from '../ui/page.tsx';
import { adoptToken } from './identity.ts';
import './online.css';

const MAX_TOKENS = 20;

/** Where a private link leads. It asks first, because whoever sent the link could then see the hands it is dealt. */
export default function IdentityPage({ path: tokens }: { path: string[] }): JSX.Element {
  if (tokens.length === 0 || tokens.length > MAX_TOKENS || !tokens.every((token) => /^[\w-]{43}$/.test(token))) {
    return <Trouble>This private link is not complete. Copy it again from My tables.</Trouble>;
  }
  function adopt(): void {
    for (const token of tokens.toReversed()) adoptToken(token);
    location.replace('#/tables');
  }
  return (
    <Page title="Your private link">
      <div class="panel announcement">
        <h1>Is this link yours?</h1>
        <p>
          It brings your tables and seasons to this device, beside any that are here already. If somebody else sent it,
          stop here: they would be able to see your cards.
        </p>
        <div class="actions">
          <a class="button" href="#/">
            No
          </a>
          <button type="button" class="button primary" onClick={adopt}>
            Yes, it is mine
          </button>
        </div>
      </div>
    </Page>
  );
}
