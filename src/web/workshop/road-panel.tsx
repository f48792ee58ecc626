import type { JSX } from 'preact';
import { startAt } from '../../track/edit/lap.ts';
import { addLane, changeSection, cutBefore, joinNext, removeLane, setSpaces } from '../../track/edit/sections.ts';
import { MAX_LANES, type Section } from '../../track/file.ts';
import { Switch } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { spaceForKey } from './steering.ts';
import { Stepper } from './stepper.tsx';
import type { Bench } from './use-bench.ts';

const MOST_SPACES = 500;
const SIDES = [
  { side: -1, name: 'left' },
  { side: 1, name: 'right' },
] as const;

/** The lanes and spaces of the section that holds the chosen space. */
export function RoadPanel({ bench }: { bench: Bench }): JSX.Element {
  const { file, design, track, cursor, edit } = bench;
  const { ref } = track.extents[cursor];
  const [at] = ref;
  const { lanes, offset = 0, wall, bridge = false } = file.sections[at];
  const change = (part: Partial<Section>): void => edit(() => changeSection(file, at, part));
  const setLanes = (next: readonly number[]): void => edit(() => setSpaces(file, design, at, next));
  const go = (key: string): void => bench.select(spaceForKey(track, cursor, key) ?? cursor);
  const shortest = Math.min(...lanes);
  const laneName = (lane: number): string | undefined =>
    lane === 0 ? "Driver's left" : lane === lanes.length - 1 ? "Driver's right" : undefined;
  return (
    <>
      <div class="editor-pager">
        <IconButton icon="back" label="Previous section" onClick={() => go('PageDown')} />
        <h2>
          Section {at + 1} of {file.sections.length}
        </h2>
        <IconButton icon="forward" label="Next section" onClick={() => go('PageUp')} />
      </div>
      <Stepper
        label="Spaces"
        hint="In every lane at once"
        value={shortest}
        min={1}
        max={MOST_SPACES}
        onChange={(next) => setLanes(lanes.map((count) => count + next - shortest))}
      />
      {lanes.length > 1 &&
        lanes.map((count, lane) => (
          <Stepper
            key={lane}
            label={`Lane ${lane + 1}`}
            hint={laneName(lane)}
            value={count}
            min={1}
            max={MOST_SPACES}
            onChange={(next) => setLanes(lanes.with(lane, next))}
          />
        ))}
      <div class="editor-buttons">
        {SIDES.map(({ side, name }) => (
          <button
            key={name}
            type="button"
            class="button"
            disabled={lanes.length === MAX_LANES}
            onClick={() => edit(() => addLane(file, design, at, side))}
          >
            Add {name} lane
          </button>
        ))}
        {SIDES.map(({ side, name }) => (
          <button
            key={`no ${name}`}
            type="button"
            class="button"
            disabled={lanes.length === 1}
            onClick={() => edit(() => removeLane(file, at, side))}
          >
            Drop {name} lane
          </button>
        ))}
        <button type="button" class="button" onClick={() => edit(() => cutBefore(file, ref), [at + 1, ref[1], 0])}>
          Cut at this space
        </button>
        <button type="button" class="button" onClick={() => edit(() => joinNext(file, at))}>
          Join to the next
        </button>
        <button
          type="button"
          class="button whole"
          onClick={() => edit(() => startAt(file, design, ref), [0, ref[1], 0])}
        >
          Move the start line here
        </button>
      </div>
      <Stepper
        label="Shift right"
        hint="Sets which lanes carry on"
        value={offset}
        step={0.5}
        min={-MAX_LANES}
        max={MAX_LANES}
        onChange={(next) => change({ offset: next })}
      />
      <Switch
        label="Bridge"
        hint="Without one, a crossing is level and cars block it"
        checked={bridge}
        onChange={(on) => change({ bridge: on })}
      />
      {lanes.length > 1 && (
        <Switch
          label="Split"
          hint="A wall between two lanes"
          checked={wall !== undefined}
          onChange={(on) =>
            change({ wall: on ? { after: Math.min(ref[1], lanes.length - 2), bow: [0.5, 0.5] } : undefined })
          }
        />
      )}
      {wall && (
        <>
          <Stepper
            label="Wall after lane"
            value={wall.after + 1}
            min={1}
            max={lanes.length - 1}
            onChange={(next) => change({ wall: { ...wall, after: next - 1 } })}
          />
          <Stepper
            label="Left branch bows"
            value={wall.bow[0]}
            step={0.5}
            min={0}
            max={6}
            onChange={(next) => change({ wall: { ...wall, bow: [next, wall.bow[1]] } })}
          />
          <Stepper
            label="Right branch bows"
            value={wall.bow[1]}
            step={0.5}
            min={0}
            max={6}
            onChange={(next) => change({ wall: { ...wall, bow: [wall.bow[0], next] } })}
          />
        </>
      )}
    </>
  );
}
