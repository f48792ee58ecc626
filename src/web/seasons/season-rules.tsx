import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { optionsAt } from '../../season/rounds.ts';
import { currentRound, scoringOf } from '../../season/season.ts';
import { loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { RulesInBrief } from '../online/rules-in-brief.tsx';
import { clockInWords } from '../online/words.ts';
import type { SeasonProps } from './link.ts';

/** The rules of the next race. The game's screen names them, and loading it now also has it ready for the start. */
export function SeasonRules({ season, link, clock }: SeasonProps): JSX.Element | null {
  const [screen, setScreen] = useState<GameScreen>();
  const round = currentRound(season);
  useEffect(() => void (round && loadScreen(season.game).then(setScreen, () => undefined)), [!round]);
  if (!screen || !round) return null;
  const { reservedOptions } = scoringOf(season);
  const players = round.race?.grid.length ?? season.entrants.filter(({ attendance }) => attendance !== 'absent').length;
  const options = Object.entries(optionsAt(season, round.track, players)).filter(
    ([key]) => !reservedOptions.includes(key),
  );
  const more = link.invite && [{ label: 'Clock', words: clockInWords(clock) }];
  return <RulesInBrief screen={screen} options={Object.fromEntries(options)} more={more} />;
}
