import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/words.ts';
import { ATTRIBUTES, DOWNFORCES, type Downforce, STEP } from '../../../games/speed-circuit/charts.ts';
import { oddsOf } from '../../../games/speed-circuit/dice.ts';
import type { Options, SpeedCircuit, Table } from '../../../games/speed-circuit/types.ts';
import type { Editor, Kit, Path } from '../../cards/kit.ts';
import { NumberField, NumberTable, Panel } from '../../cards/number-fields.tsx';
import { ChoiceField } from '../../ui/fields.tsx';
import { CostChart } from './cost-chart.tsx';
import { ATTRIBUTE_NAMES } from './looks.ts';

const ROLLS: readonly [label: string, table: Table, path: Path, outcome: 'good' | 'spin'][] = [
  ['Chance: safe from', 'chance', ['chance', 'safe'], 'good'],
  ['Chance: a spin from', 'chance', ['chance', 'spin'], 'spin'],
  ['Pass Through: through from', 'passThrough', ['passThrough', 'through'], 'good'],
  ['Pass Through: a spin from', 'passThrough', ['passThrough', 'spin'], 'spin'],
  ['Brake test', 'brakes', ['tests', 'brakes'], 'good'],
  ['Acceleration test', 'acceleration', ['tests', 'acceleration'], 'good'],
  ['Top speed test', 'topSpeed', ['tests', 'topSpeed'], 'good'],
  ['Start test', 'start', ['tests', 'start'], 'good'],
];

function Performance({ editor }: { editor: Editor<Options> }): JSX.Element {
  const { performance } = editor.values.charts;
  const [chosen, choose] = useState<Downforce>();
  // While the three charts agree, they are edited as one.
  const areAlike = DOWNFORCES.every((downforce) => sameJson(performance[downforce], performance.normal));
  const only = chosen ?? (areAlike ? undefined : 'normal');
  const choices = DOWNFORCES.map((value) => ({ value, label: capitalised(value) }));
  function setAll(path: Path, numbers: number[]): void {
    const chart = { ...performance.normal, [path[path.length - 1]]: numbers };
    editor.set(['charts', 'performance'], { normal: chart, strong: chart, weak: chart });
  }
  return (
    <Panel
      title="Performance Chart"
      note="What build points buy. These charts are our reconstruction: enter your club's."
    >
      <ChoiceField<Downforce | undefined>
        label="Downforce"
        choices={areAlike ? [{ value: undefined, label: 'All' }, ...choices] : choices}
        value={only}
        onChange={choose}
      />
      <NumberTable
        editor={editor}
        columns={['0 points', '1 point', '2 points']}
        rows={ATTRIBUTES.map((attribute) => ({
          label: attribute === 'wear' ? 'Wear a lap' : ATTRIBUTE_NAMES[attribute],
          path: ['charts', 'performance', only ?? 'normal', attribute],
          step: attribute === 'wear' ? 1 : STEP,
        }))}
        onRow={only ? editor.set : setAll}
      />
    </Panel>
  );
}

function Charts({ editor }: { editor: Editor<Options> }): JSX.Element {
  const { charts } = editor.values;
  return (
    <>
      <Performance editor={editor} />
      <CostChart editor={editor} chart="cornering" title="Cornering Chart" roll="Chance" />
      <CostChart editor={editor} chart="deceleration" title="Deceleration Chart" roll="Brake test" />
      <Panel title="Dice" note="The lowest total of two dice that gives each result. 13 is never.">
        {ROLLS.map(([label, table, path, outcome]) => (
          <NumberField
            key={label}
            editor={editor}
            path={['charts', ...path]}
            label={label}
            hint={`${Math.round(oddsOf(charts, table, 'plain')[outcome] * 100)}% of plain rolls`}
          />
        ))}
      </Panel>
      <Panel title="Slipstream and skill">
        <NumberField
          editor={editor}
          path={['charts', 'slipstream', 'one']}
          step={STEP}
          label="One space from"
          hint="The mph that both cars need"
        />
        <NumberField
          editor={editor}
          path={['charts', 'slipstream', 'two']}
          step={STEP}
          label="Two spaces from"
          hint="The mph that the leader needs"
        />
        <NumberField editor={editor} path={['charts', 'skillPerLap']} label="Skill a lap" hint="For each team" />
      </Panel>
    </>
  );
}

const kit: Kit<SpeedCircuit> = { Charts };

export default kit;
