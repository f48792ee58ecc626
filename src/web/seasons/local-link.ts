import { type Change, changeSeason } from '../../season/changes.ts';
import { abandonRace, beginRound, countRace, raceFor } from '../../season/rounds.ts';
import { currentRound } from '../../season/season.ts';
import { garage } from '../local/garage.ts';
import { deleteRace, listRaces, loadRace } from '../storage/saves.ts';
import type { SeasonLink, Shown } from './link.ts';
import { deleteSeason, updateSeason } from './saves.ts';

export function localSeason(id: string): SeasonLink {
  async function look(): Promise<Shown> {
    let season = await updateSeason(id, () => undefined);
    const saved = await listRaces();
    const race = currentRound(season)?.race?.id;
    const summary = saved.find((other) => other.id === race);
    if (race && !summary) season = await updateSeason(id, (latest) => abandonRace(latest, race));
    if (race && summary?.result) {
      const record = await loadRace(race);
      season = await updateSeason(id, (latest) => countRace(latest, race, record));
    }
    const races = season.rounds.flatMap((round) => round.race?.id ?? []);
    const lostRaces = races.filter((one) => !saved.some((other) => other.id === one));
    return { season, isOrganiser: true, clock: null, unclaimed: [], lostRaces };
  }

  async function start(round: number): Promise<string> {
    const { season } = await look();
    const { options, drivers } = raceFor(season, round);
    const made = await garage.ask((it) => it.create(season.game, options, drivers));
    let begun = '';
    try {
      await updateSeason(id, (latest) => (begun = beginRound(latest, round, made)));
    } finally {
      if (begun !== made) await deleteRace(made);
    }
    return begun;
  }

  return {
    look,
    start,
    // A race that finished in another tab is counted first, so that it cannot be abandoned.
    change: (change) => look().then(() => updateSeason(id, (season) => changeSeason(season, change as Change))),
    racePath: (race) => `race/${race}`,
    remove: () => deleteSeason(id),
  };
}
