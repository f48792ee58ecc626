import { leadCounter, type Study } from '../../engine/study.ts';
import { capitalised, counted } from '../../engine/words.ts';
import { isCarCard } from './cards.ts';
import { cardName } from './commentary.ts';
import { raceOf } from './options.ts';
import { carsOf, standing, stepsLeft } from './position.ts';
import { CARS, COLOURS, type Downforce } from './types.ts';

export const downforceStudy: Study<
  Downforce,
  'grid' | 'colour' | 'power' | 'cars' | 'card',
  'length' | 'leadChanges' | 'margin' | 'moneyMargin' | 'retirements'
> = {
  breakdowns: {
    grid: { title: 'Wins by grid place', note: 'Cars that were first home from each place.', isOrdered: true },
    colour: { title: 'Wins by colour', note: 'Cars that were first home.', isOrdered: true },
    power: { title: 'Wins by power', note: 'Players who won the game with it.' },
    cars: { title: 'Wins by cars owned', note: 'Players who won the game.', isOrdered: true },
    card: { title: 'Wins by card', note: 'Players who won the game with it in their opening hand.' },
  },
  measures: {
    length: { title: 'Race length', unit: 'cards played' },
    leadChanges: { title: 'Lead changes', unit: 'a race' },
    margin: { title: 'Winning margin', unit: 'spaces' },
    moneyMargin: { title: 'Margin in money', unit: 'million' },
    retirements: { title: 'Stalled cars', unit: 'a race' },
  },
  incidents: {
    blocks: 'Where a car was stopped with movement left.',
    passes: 'Where a move ended that took a car past another.',
  },
  observe({ options }, state, notes) {
    const race = raceOf(options);
    const { board } = race;
    const dealt = state.hands.map(
      (hand) => new Set(hand.flatMap((card) => (isCarCard(race, card) ? [] : cardName(race, card)))),
    );
    const lead = leadCounter();
    let cardsPlayed = 0;
    let cardsSeen = 0;
    let isDecided = false;
    let stalled = 0;
    return {
      event(event) {
        if (event.type === 'card') cardsPlayed++;
        else if (event.type === 'stall') stalled++;
        else if (event.type === 'blocked') notes.incident('blocks', event.space);
        else if (event.type === 'pass') event.passed.forEach(() => notes.incident('passes', event.space));
      },
      // The lead and the margin are read between cards.
      step() {
        if (isDecided || state.card !== null || cardsSeen === cardsPlayed) return;
        cardsSeen = cardsPlayed;
        lead.see(CARS.map((car) => standing(board, state, car)));
        isDecided = state.finished.length > 0;
        if (!isDecided) return;
        const chasers = CARS.filter((car) => car !== state.finished[0]);
        notes.measure('margin', Math.min(...chasers.map((car) => stepsLeft(board, state, car))));
      },
      finish({ winners, scores }) {
        state.grid.forEach((car, place) => {
          notes.entrant('grid', `Place ${place + 1}`, car === state.finished[0]);
          notes.entrant('colour', capitalised(COLOURS[car]), car === state.finished[0]);
        });
        state.powers.forEach((power, seat) => {
          const won = winners.includes(seat);
          if (power) notes.entrant('power', capitalised(power), won);
          notes.entrant('cars', counted(carsOf(state, seat).length, 'car'), won);
          for (const card of dealt[seat]) notes.entrant('card', card, won);
        });
        const [most, next] = scores.toSorted((a, b) => b - a);
        if (!options.beginner) notes.measure('moneyMargin', most - next);
        notes.measure('length', cardsPlayed);
        notes.measure('leadChanges', lead.changes());
        notes.measure('retirements', stalled);
      },
    };
  },
};
