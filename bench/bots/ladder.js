// The matches that `npm run bench:bots` plays. Each is one entrant among three of another, at 10 ms unless it says.
// The weights were fitted on the tracks that scripts/fit.js names. `unseen` is one of the others.

const RACING = {
  raceway57: { home: 'standard', unseen: 'long', short: { laps: 1 }, shortest: { laps: 1 } },
  'speed-circuit': {
    home: 'alder-park',
    unseen: 'saltmarsh',
    short: { laps: 1 },
    shortest: { laps: 1, twoCars: false },
  },
  downforce: { home: 'harbour', unseen: 'switchback', short: {}, shortest: {} },
};
/** For each track, against pros and against Monte Carlo, and then for the spot check. */
const RACES = { raceway57: [400, 80, 48], 'speed-circuit': [120, 16, 8], downforce: [240, 160, 40] };

function racingMatches([game, { home, unseen, short, shortest }]) {
  const [pros, monteCarlo, spotCheck] = RACES[game];
  const match = (one, others, options, races, ms = 10) => ({ game, one, others, options, races, ms });
  const usual = game === 'speed-circuit' ? short : {};
  return [
    match('rookie', 'random', { track: home, ...usual }, 100),
    match('pro', 'rookie', { track: home, ...usual }, 100),
    ...[home, unseen].map((track) => match('champion', 'pro', { track, ...usual }, pros)),
    ...(usual === short ? [match('champion', 'pro', { track: 'hochwald' }, 40)] : []),
    ...[home, unseen].map((track) => match('champion', 'monte-carlo', { track, ...short }, monteCarlo)),
    match('champion', 'monte-carlo', { track: unseen, ...shortest }, spotCheck, 100),
  ];
}

function rallyMatches(talk) {
  const match = (one, others, races) => ({ game: 'rally', one, others, options: { talk }, races, ms: 10 });
  return [
    match('rookie', 'rookie', 200),
    match('pro', 'pro', 2000),
    match('champion', 'pro', 300),
    match('champion', 'champion', talk === 'hard' ? 300 : 200),
  ];
}

export const LADDER = [...Object.entries(RACING).flatMap(racingMatches), ...['medium', 'hard'].flatMap(rallyMatches)];
