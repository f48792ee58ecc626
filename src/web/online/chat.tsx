import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../server/limits.ts';
import type { ChatLine } from '../../server/protocol.ts';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { useName } from './name-field.tsx';
import type { OnlineTable } from './online-table.ts';

export function Chat({ table }: { table: OnlineTable }): JSX.Element {
  const [text, setText] = useState('');
  const [name] = useName();
  const task = useTask();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [table.chat]);

  function send(event: Event): void {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    task.run(() =>
      table.call('POST', 'chat', { text: text.replace(/\s+/g, ' '), name: name.trim() || undefined }).catch((error) => {
        setText((typedSince) => typedSince || text);
        throw error;
      }),
    );
  }

  if (!table.info.canChat) {
    return <p class="empty">At this level the crew speaks only through the game. Chat opens again at the finish.</p>;
  }
  return (
    <div class="chat">
      <div ref={list} class="chat-lines" role="log" aria-label="Chat" tabIndex={0}>
        {table.chat.length === 0 && <small>Nothing has been said yet.</small>}
        {table.chat.map((line) => (
          <Said key={line.number} line={line} />
        ))}
      </div>
      <Problem>{task.problem}</Problem>
      <form onSubmit={send}>
        <input
          type="text"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LIMITS.chatLength}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </div>
  );
}

/** Anyone can type any name, so a line from outside the seats is marked ahead of it. */
export function Said({ line: { name, seat, text } }: { line: ChatLine }): JSX.Element {
  return (
    <p class="said">
      {seat === undefined && <small>Watching · </small>}
      <strong>
        <bdi>{name}</bdi>
      </strong>{' '}
      <bdi>{text}</bdi>
    </p>
  );
}
