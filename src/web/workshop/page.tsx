import type { JSX } from 'preact';
import { Loaded } from '../ui/loaded.tsx';
import { listDrafts, loadDraft } from './drafts.ts';
import { Editor } from './editor.tsx';
import { Front } from './front.tsx';
import { PrintBoard } from './print.tsx';
import './workshop.css';

/** #/workshop, and after that /track/<id> or /print/<id>. */
export default function WorkshopPage({ path: [view, id] }: { path: string[] }): JSX.Element {
  if (!id) return <Loaded load={() => listDrafts()}>{(drafts) => <Front initial={drafts} />}</Loaded>;
  return (
    <Loaded load={() => loadDraft(id)}>
      {(draft) => (view === 'print' ? <PrintBoard file={draft} /> : <Editor draft={draft} />)}
    </Loaded>
  );
}
