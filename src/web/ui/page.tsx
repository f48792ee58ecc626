import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../navigation.ts';
import { TablesLink } from '../online/tables-link.tsx';
import './page.css';

export function Wordmark(): JSX.Element {
  return (
    <a class="wordmark" href="#/" aria-label="Paddock home">
      <svg viewBox="0 0 15 12" aria-hidden="true">
        <path transform="translate(3) skewX(-14)" d="M0 0h4v4H0zM8 0h4v4H8zM4 4h4v4H4zM0 8h4v4H0zM8 8h4v4H8z" />
      </svg>
      <span>Paddock</span>
    </a>
  );
}

/** The frame round every page but a race. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-top">
        <Wordmark />
        <nav aria-label="Site">
          <a href="#/races">My races</a>
          <TablesLink />
          <a href="#/seasons">Seasons</a>
          <a href="#/workshop">Workshop</a>
        </nav>
      </header>
      <main>{children}</main>
      <footer>Paddock is free and unofficial. The games' names belong to their owners.</footer>
    </div>
  );
}

export function Problem({ children }: { children: string | undefined }): JSX.Element | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

export function Trouble({ children }: { children: string }): JSX.Element {
  return (
    <Page title="Yellow flag">
      <h1>Yellow flag</h1>
      <Problem>{children}</Problem>
      <a class="button primary" href="#/">
        Back to the paddock
      </a>
    </Page>
  );
}
