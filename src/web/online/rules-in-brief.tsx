import type { JSX } from 'preact';
import { sameJson } from '../../engine/json.ts';
import type { GameScreen } from '../games/screen.ts';

type Values = Record<string, unknown>;

interface Props {
  screen: GameScreen;
  /** Complete. */
  options: Values;
  /** What is settled by the table or the season, and not by the game. */
  more?: { label: string; words: string }[];
}

/** What a guest is agreeing to: each option that has a choice of values, and each switch that is on or was turned off. */
export function RulesInBrief({ screen, options, more = [] }: Props): JSX.Element {
  const usual: Values = screen.game.configure({ players: options.players }).options;
  const rows = screen.fields.flatMap(({ key, label, choices }) => {
    const value = options[key];
    if (!(key in options)) return [];
    if (!choices) return value || usual[key] ? { label, words: value ? 'On' : 'Off' } : [];
    const chosen = choices.find((choice) => sameJson(choice.value, value));
    return { label, words: chosen?.label ?? (typeof value === 'number' ? String(value) : 'Custom') };
  });
  return (
    <section class="panel">
      <h2>Rules</h2>
      <dl class="rules-in-brief">
        {[...rows, ...more].map(({ label, words }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
