// Written from the stored result each time, so that it follows a change of name or a corrected earlier round.
import type { Placings } from '../engine/scoring.ts';
import { listed } from '../engine/words.ts';
import { scoringOf, type Season } from './season.ts';
import { type Contender, leadersOf, nameOf, standingsOf } from './standings.ts';

/** A few sentences on a round: who won, what happened, and what it did to the standings. None before its result. */
export function reportOf(season: Season, round: number): string[] {
  const { venue, result } = season.rounds[round];
  if (!result) return [];
  const { placings, standIns } = result;
  const away = listed(standIns.map((seat) => nameOf(season, { seat })));
  return [
    podium(season, venue, placings),
    ...deeds(season, placings),
    ...(away ? [`${away} missed the race, and ${standIns.length > 1 ? 'bots' : 'a bot'} stood in.`] : []),
    titleRace(season, round),
  ];
}

function podium(season: Season, venue: string, placings: Placings): string {
  const [winner, ...next] = placings.flatMap((one) => (one.place === null ? [] : nameOf(season, one)));
  if (winner === undefined) return `Nobody finished at ${venue}.`;
  return `${winner} won at ${venue}${next.length > 0 ? `, ahead of ${listed(next.slice(0, 2))}` : ''}.`;
}

/** Those who did the same thing share a sentence. */
function deeds(season: Season, placings: Placings): string[] {
  const doers = new Map<string, string[]>();
  for (const placing of placings.filter(({ feats }) => feats.length > 0)) {
    const deed = listed(placing.feats);
    doers.set(deed, [...(doers.get(deed) ?? []), nameOf(season, placing)]);
  }
  return [...doers].map(
    ([deed, names]) => `${listed(names)} ${names.length > 1 ? deed.replace(/^was /, 'were ') : deed}.`,
  );
}

function titleRace(season: Season, round: number): string {
  const [now] = standingsOf(season, round + 1);
  const leaders = leadersOf(now);
  const names = listed(leaders.map((row) => nameOf(season, row)));
  const prize = round === season.rounds.length - 1 ? 'title' : 'lead';
  if (leaders.length > 1) return `${names} shared the ${prize}.`;
  const isLeader = ({ seat, car }: Contender): boolean => seat === leaders[0].seat && car === leaders[0].car;
  const hadLed = round > 0 && leadersOf(standingsOf(season, round)[0]).some(isLeader);
  const deed = `${names} ${prize === 'lead' && hadLed ? 'kept' : 'took'} the ${prize}`;
  const second = now.rows.at(1);
  if (!second) return `${deed}.`;
  const gap = Math.abs(leaders[0].total - second.total);
  const margin = gap > 0 ? `${scoringOf(season).inWords(gap)} clear of` : 'on the tie-break from';
  return `${deed}, ${margin} ${nameOf(season, second)}.`;
}
