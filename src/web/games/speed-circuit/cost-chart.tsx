import type { JSX } from 'preact';
import { type Cost, MAX_CHART_ROWS, STEP } from '../../../games/speed-circuit/charts.ts';
import type { Options } from '../../../games/speed-circuit/types.ts';
import type { Editor } from '../../cards/kit.ts';
import { NumberInput, Panel } from '../../cards/number-fields.tsx';
import { Select } from '../../ui/fields.tsx';
import { IconButton } from '../../ui/icon.tsx';
import './cost-chart.css';

interface Props {
  editor: Editor<Options>;
  chart: 'cornering' | 'deceleration';
  title: string;
  /** What this chart calls its roll. */
  roll: string;
}

/** An editor for the Cornering or the Deceleration Chart: rows by mph over, each with the choices that it offers. */
export function CostChart({ editor, chart, title, roll }: Props): JSX.Element {
  const rows = editor.values.charts[chart];
  const path = ['charts', chart];
  const extras: { label: string; value: Omit<Cost, 'wear'> }[] = [
    { label: 'alone', value: {} },
    { label: `+ ${roll}`, value: { roll: true } },
    { label: '+ spin', value: { mishap: 'spin' } },
    { label: '+ crash', value: { mishap: 'crash' } },
    { label: `+ ${roll}, spin`, value: { roll: true, mishap: 'spin' } },
    { label: `+ ${roll}, crash`, value: { roll: true, mishap: 'crash' } },
  ];
  const extraOn = (cost: Cost): Omit<Cost, 'wear'> =>
    extras.find(({ value }) => !value.roll === !cost.roll && value.mishap === cost.mishap)?.value ?? {};

  return (
    <Panel title={title} note="A driver picks one of a row's choices. The last row stands for anything more.">
      {rows.map((costs, row) => {
        const over = `${(row + 1) * STEP}${row === rows.length - 1 ? '+' : ''}`;
        const widened = [...costs, { wear: 0, roll: true }];
        return (
          <div key={row} class="cost-row">
            <b>
              {over} <small>over</small>
            </b>
            <div>
              {costs.map((cost, at) => {
                const label = `${over} over, choice ${at + 1}`;
                return (
                  <div key={at} class="cost">
                    <NumberInput editor={editor} path={[...path, row, at, 'wear']} label={`${label}, wear`} />
                    <small>wear</small>
                    <Select<Omit<Cost, 'wear'>>
                      label={label}
                      choices={extras}
                      value={extraOn(cost)}
                      onChange={(extra) => editor.set([...path, row, at], { wear: cost.wear, ...extra })}
                    />
                    {at === 0 ? (
                      <IconButton
                        icon="plus"
                        label={`Add a choice at ${over} over`}
                        disabled={editor.refusal([...path, row], widened) !== undefined}
                        onClick={() => editor.set([...path, row], widened)}
                      />
                    ) : (
                      <IconButton
                        icon="close"
                        label={`Remove ${label}`}
                        onClick={() => editor.set([...path, row], costs.toSpliced(at, 1))}
                      />
                    )}
                  </div>
                );
              })}
            </div>
          </div>
        );
      })}
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={rows.length === 1}
          onClick={() => editor.set(path, rows.slice(0, -1))}
        >
          Drop last row
        </button>
        <button
          type="button"
          class="button"
          disabled={rows.length === MAX_CHART_ROWS}
          onClick={() => editor.set(path, [...rows, rows[rows.length - 1]])}
        >
          Add a row
        </button>
      </div>
    </Panel>
  );
}
