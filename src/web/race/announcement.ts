import type { Announcer, RaceProps } from '../games/screen.ts';

export interface Announcement {
  /** The length of the story when it was made, which tells it from an earlier one in the same words. */
  at: number;
  text: string;
}

/** Follows a race, and gives the latest announcement: a whole move, or as much as there is when a question cuts in. */
export function followMoves(announcer: Announcer): (race: RaceProps) => Announcement {
  let latest: Announcement = { at: 0, text: '' };
  let seen: number | undefined;
  return (race) => {
    const { story, events, view, prompt, handOver } = race;
    // Opening a race, an undo and a skip to the flag are not moves.
    if (seen === undefined || story.length < seen || (story.length > seen && events.length === 0)) {
      latest = { at: story.length - events.length, text: '' };
    }
    seen = story.length;
    const unsaid = story.slice(latest.at);
    if (unsaid.length > 0 && !announcer.waits(view, unsaid, Boolean(prompt ?? handOver))) {
      latest = { at: story.length, text: announcer.sumUp(race, unsaid) };
    }
    return latest;
  };
}
