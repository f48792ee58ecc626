import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MarkTool } from '../../track/design.ts';
import { eraseMarks, extendPath, toggleMark } from '../../track/edit/marks.ts';
import type { Space } from '../../track/track.ts';
import { ChoiceField } from '../ui/fields.tsx';
import type { Bench } from './use-bench.ts';

const EXTENTS = [
  { value: 'space', label: 'Space' },
  { value: 'lane', label: 'Lane' },
  { value: 'section', label: 'Section' },
];

interface Choices {
  /** None is the eraser. */
  tool?: MarkTool;
  value?: number;
  extent: string;
  /** While a path is being drawn: the number of marks that the track had with it. */
  drawing?: number;
}

export interface Brush extends Choices {
  choose(change: Partial<Choices>): void;
  spacesAt(space: Space): readonly Space[];
  apply(space: Space): void;
}

const takenUp = (tool?: MarkTool): Partial<Choices> => ({
  tool,
  value: tool?.values?.[tool.shape === 'area' ? (tool.values.length - 1) >> 2 : 0].value,
  drawing: undefined,
});

export function useBrush({ design, track, file, edit }: Bench): Brush {
  const [choices, setChoices] = useState<Choices>({ extent: 'space', ...takenUp(design.tools[0]) });
  const { tool, value, extent } = choices;
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  // An undo can take the path away from under the pen.
  const path = choices.drawing === file.marks.length ? track.marks.at(-1) : undefined;

  function spacesAt(space: Space): Space[] {
    const [section, lane] = track.extents[space].ref;
    if ((tool && tool.shape !== 'area') || extent === 'space') return [space];
    const all = extent === 'lane' ? track.sections[section][lane] : track.sections[section].flat();
    return [space, ...all.filter((other) => other !== space)];
  }

  function apply(space: Space): void {
    if (!tool) return edit(() => eraseMarks(track, design, spacesAt(space)));
    if (path)
      return path.spaces.includes(space) ? choose({ drawing: undefined }) : edit(() => extendPath(track, space));
    const marked = toggleMark(track, tool, value, spacesAt(space));
    edit(() => marked);
    if (tool.shape === 'path' && marked.marks.length > file.marks.length) choose({ drawing: marked.marks.length });
  }

  return { ...choices, drawing: path && choices.drawing, choose, spacesAt, apply };
}

export function MarksPanel({ bench, brush }: { bench: Bench; brush: Brush }): JSX.Element {
  const { tool, choose } = brush;
  return (
    <>
      <div class="editor-buttons" role="group" aria-label="Mark">
        {[...bench.design.tools, undefined].map((each) => (
          <button
            key={each?.kind ?? ''}
            type="button"
            class="button"
            aria-pressed={each === tool}
            onClick={() => choose(takenUp(each))}
          >
            {each?.label ?? 'Eraser'}
          </button>
        ))}
      </div>
      <p class="footnote">
        {tool ? `${tool.hint} Choose a marked space to clear it.` : 'Takes every mark off a space.'}
      </p>
      {tool?.values && (
        <ChoiceField
          label={tool.label}
          choices={tool.values}
          value={brush.value}
          onChange={(value) => choose({ value })}
        />
      )}
      {(!tool || tool.shape === 'area') && (
        <ChoiceField label="Fill a" choices={EXTENTS} value={brush.extent} onChange={(extent) => choose({ extent })} />
      )}
      {brush.drawing !== undefined && (
        <div class="editor-buttons">
          <button type="button" class="button primary whole" onClick={() => choose({ drawing: undefined })}>
            Finish this {tool?.label}
          </button>
        </div>
      )}
    </>
  );
}
