import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { readPreference, usePreference } from '../storage/preferences.ts';
import { Switch } from '../ui/fields.tsx';
import type { Frame } from './link.ts';

type Tone = readonly [startsAt: number, seconds: number, fromHz: number, toHz: number];

const CUES = {
  dice: {
    wave: 'square',
    tones: [
      [0, 0.025, 420, 200],
      [0.08, 0.025, 520, 240],
      [0.19, 0.03, 360, 180],
    ],
  },
  card: { wave: 'triangle', tones: [[0, 0.07, 900, 380]] },
  drive: { wave: 'triangle', tones: [[0, 0.38, 85, 170]] },
  crash: { wave: 'sawtooth', tones: [[0, 0.3, 170, 45]] },
  good: {
    wave: 'sine',
    tones: [
      [0, 0.1, 587, 587],
      [0.09, 0.18, 880, 880],
    ],
  },
  turn: { wave: 'sine', tones: [[0, 0.22, 740, 740]] },
  flag: {
    wave: 'sine',
    tones: [
      [0, 0.15, 523, 523],
      [0.14, 0.15, 659, 659],
      [0.28, 0.4, 784, 784],
    ],
  },
} as const satisfies Record<string, { wave: OscillatorType; tones: readonly Tone[] }>;

export type Cue = keyof typeof CUES;

const VOLUME = 0.045;
/** A crowded field would otherwise be one long drone. */
const LEAST_GAP_MS = 150;
let speaker: AudioContext | undefined;
let lastPlayed = 0;

/** Opening the speaker stalls the page for a moment, so it is best done before there is anything to tap. */
export function readySpeaker(): AudioContext | undefined {
  // Browsers allow no sound before the page has been touched.
  if (!readPreference('sound', true) || !navigator.userActivation?.hasBeenActive) return undefined;
  return (speaker ??= new AudioContext());
}

function sound(cue: Cue): void {
  const audio = readySpeaker();
  if (!audio) return;
  if (cue !== 'flag' && performance.now() - lastPlayed < LEAST_GAP_MS) return;
  lastPlayed = performance.now();
  void audio.resume();
  for (const [startsAt, seconds, fromHz, toHz] of CUES[cue].tones) {
    const start = audio.currentTime + startsAt;
    const tone = new OscillatorNode(audio, { type: CUES[cue].wave });
    const envelope = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** The cue of each move as it is shown, a chime when a person is asked, and the flag. */
export function useRaceSounds(
  cues: Partial<Record<string, Cue>> | undefined,
  frame: Frame,
  isAsked: boolean,
  pace: number,
): void {
  useEffect(() => {
    if (frame.events.length === 0) return;
    const cue = frame.events.map(({ type }) => cues?.[type]).findLast(Boolean);
    if (frame.result) sound('flag');
    else if (cue && pace > 0) sound(cue);
  }, [frame]);
  useEffect(() => {
    // After the sound of the move that led to the question.
    const timer = isAsked && pace > 0 ? setTimeout(() => sound('turn'), 450) : undefined;
    return () => clearTimeout(timer);
  }, [isAsked]);
}

export function SoundSwitch(): JSX.Element {
  const [isOn, setOn] = usePreference('sound', true);
  return <Switch label="Sound" hint="Quiet cues for dice, cars and your turn" checked={isOn} onChange={setOn} />;
}
