import type { Chance } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { including } from '../../engine/piles.ts';
import { drawCards } from './cards.ts';
import { resultOf } from './money.ts';
import { isHome } from './position.ts';
import { CARS, type Race, type State, type Tell } from './types.ts';

/** The owner of the best-placed owned car starts. */
export function greenFlag(state: State, tell: Tell): void {
  [state.active] = state.grid.map((car) => state.owners[car]).filter((owner) => owner !== null);
  state.phase = 'card';
  tell?.({ type: 'green-flag', seat: state.active, pole: state.grid[0] });
}

export function endCard(race: Race, state: State, chance: Chance, tell: Tell): void {
  const { active } = state;
  state.card = null;
  if (state.wilds.length > 0) state.wilds = [];
  for (const car of state.finished) {
    const owner = state.owners[car];
    if (owner !== null) discardIfAllHome(state, owner, tell);
  }
  if (state.piles[active] > 0) {
    state.piles = state.piles.with(active, state.piles[active] - 1);
    drawCards(state, active, 1, chance);
  }
  nextTurn(race, state, tell);
}

function discardIfAllHome(state: State, seat: Seat, tell: Tell): void {
  if (state.hands[seat].length + state.piles[seat] === 0) return;
  if (CARS.some((car) => state.owners[car] === seat && !isHome(state, car))) return;
  state.discards = including(state.discards, state.hands[seat]);
  state.hands[seat] = [];
  state.shown[seat] = [];
  state.piles = state.piles.with(seat, 0);
  tell?.({ type: 'hand-discarded', seat, reveals: [seat] });
}

/** Bets that are due come first. Then the turn passes to the next player who has a card, if there is one. */
export function nextTurn(race: Race, state: State, tell: Tell): void {
  const { beginner, players } = race.options;
  if (beginner && state.finished.some((car) => state.owners[car] !== null)) return endRace(race, state, tell);
  if (!beginner && state.bets.length < state.linesCrossed) {
    state.phase = 'bet';
    return;
  }
  for (let later = 1; later <= players; later++) {
    const seat = (state.active + later) % players;
    if (state.hands[seat].length === 0) continue;
    state.active = seat;
    state.phase = 'card';
    return;
  }
  for (const car of CARS) if (!isHome(state, car)) tell?.({ type: 'stall', car, space: state.spaces[car] });
  endRace(race, state, tell);
}

function endRace(race: Race, state: State, tell: Tell): void {
  state.phase = 'over';
  if (!tell) return;
  const { winners, scores } = resultOf(race, state);
  tell({ type: 'result', winner: winners[0], scores });
}
