import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameJson } from '../../engine/json.ts';
import type { GameScreen } from '../games/screen.ts';
import type { OnlineTable } from './online-table.ts';

type Values = Record<string, unknown>;

/** What a guest is agreeing to: each option that has a choice of values, and each switch that is on or was turned off. */
export function RulesInBrief({ table, screen }: { table: OnlineTable; screen: GameScreen }): JSX.Element | null {
  const [options, setOptions] = useState<Values>();
  useEffect(() => {
    table.call<{ options: Values }>('GET', 'rules').then(
      (rules) => setOptions(rules.options),
      () => undefined,
    );
  }, [table]);
  if (!options) return null;
  const usual: Values = screen.game.configure({ players: options.players }).options;
  const rows = screen.fields.flatMap(({ key, label, choices }) => {
    const value = options[key];
    if (!choices) return value || usual[key] ? { label, words: value ? 'On' : 'Off' } : [];
    const chosen = choices.find((choice) => sameJson(choice.value, value));
    return { label, words: chosen?.label ?? (typeof value === 'number' ? String(value) : 'Custom') };
  });
  if (table.info.hints) rows.push({ label: 'Hints', words: 'Allowed' });
  return (
    <section class="panel">
      <h2>Rules</h2>
      <dl class="rules-in-brief">
        {rows.map(({ label, words }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
