import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasNotifications } from './turns.ts';

const HINTS: Record<NotificationPermission, string> = {
  default: 'While Paddock is open in the background',
  granted: 'On, while Paddock is open in the background',
  denied: "Blocked in this browser's settings",
};

export function NotifyField(): JSX.Element | null {
  const [permission, setPermission] = useState(hasNotifications() ? Notification.permission : undefined);
  if (!permission) return null;
  return (
    <div class="field">
      <span class="caption">
        Notify me on my turn
        <small>{HINTS[permission]}</small>
      </span>
      {permission === 'default' && (
        <button type="button" class="button" onClick={() => void Notification.requestPermission().then(setPermission)}>
          Allow
        </button>
      )}
    </div>
  );
}
