import type { JSX } from 'preact';
import './manual.css';

/** A page of docs/. The HTML is our own, rendered at build time. */
export function Manual({ html }: { html: string }): JSX.Element {
  // Links to other pages of docs/ lead nowhere in the app, so only their words are kept.
  const words = html.replace(/<a href="(?!https:)[^"]*">(.*?)<\/a>/gs, '$1');
  return <article class="manual" dangerouslySetInnerHTML={{ __html: words }} />;
}
