import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { call } from './api.ts';

const IS_LOCAL = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'].includes(location.hostname);

/** A link to a page of the app, to copy or to scan. */
export function Share({ path, label }: { path: string; label: string }): JSX.Element {
  const [networkAddresses, setNetworkAddresses] = useState<string[]>();
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (IS_LOCAL) call<string[]>('GET', 'addresses').then(setNetworkAddresses, () => undefined);
  }, []);
  const link = `${networkAddresses?.[0] ?? location.origin}${location.pathname}#/${path}`;

  function copy(): void {
    field.current?.select();
    // The newer clipboard API is withheld over plain HTTP.
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="share">
      <QrCode text={link} />
      <div>
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="actions">
          <button type="button" class="button" onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
            {isCopied ? 'Copied' : 'Copy link'}
          </button>
          {'share' in navigator && (
            <button
              type="button"
              class="button"
              onClick={() => void navigator.share({ url: link }).catch(() => undefined)}
            >
              Share
            </button>
          )}
        </div>
      </div>
      {networkAddresses?.length === 0 && (
        <p class="footnote">
          Only this computer can open this link. To let your network in, start Paddock with <code>--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}
