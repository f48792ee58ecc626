import type { Cards, Condition, CrewCard, Effect, EffectCard, StageCard, Stat, Stats, Tag } from './card-types.ts';

const total = (stat: Stat, amount: number, when?: Condition): Effect => ({
  kind: 'total',
  stat,
  amount,
  ...(when && { when }),
});
const needs = (stat: Stat | 'all' | 'missed', amount: number): Effect => ({ kind: 'requirement', stat, amount });
const momentum = (amount: number): Effect => ({ kind: 'momentum', amount });
const free = (amount: number): Effect => ({ kind: 'free', amount });
const shave = (amount: number): Effect => ({ kind: 'shave', amount });
const ignore = (stat: Stat): Effect => ({ kind: 'ignore', stat });
const adds = (tag: Tag): Effect => ({ kind: 'tag', tag });
const on = (tag: Tag): Condition => ({ is: 'tag', tag });
const highest = (stat: Stat): Condition => ({ is: 'highest', stat });
const beside = (stat: Stat): Condition => ({ is: 'another', stat, atLeast: 3 });
const REPAIR: Effect = { kind: 'repair', amount: 1 };

function crew(name: string, copies: number, [speed, control, grip]: Stats, ...effects: Effect[]): CrewCard {
  return { name, copies, speed, control, grip, effects };
}

function specialist(name: string, tag: Tag, stats: Stats): CrewCard {
  return { ...crew(name, 1, stats), tag };
}

/** Every Stage is easier on a retry, because the crew has seen the road. */
function stage(
  name: string,
  tags: Tag[],
  [speed, control, grip]: Stats,
  bonus: Effect[],
  ...cost: Effect[]
): StageCard {
  return { name, copies: 1, tags, speed, control, grip, bonus, penalty: [...cost, needs('missed', -2)] };
}

/** The first attempt is meant to be a long shot, so the retry is kinder than on other Stages. */
function queenStage(name: string, tags: Tag[], required: Stats): StageCard {
  return { ...stage(name, tags, required, [REPAIR, momentum(1)]), penalty: [needs('missed', -3)] };
}

function card(name: string, copies: number, ...effects: Effect[]): EffectCard {
  return { name, copies, effects };
}

const CREW: CrewCard[] = [
  crew('Flat Out', 3, [3, 1, 0]),
  crew('Left-Foot Braking', 3, [0, 3, 1]),
  crew('Fresh Tyres', 3, [1, 0, 3]),
  crew('Racing Line', 3, [2, 2, 0]),
  crew('Weight Transfer', 3, [0, 2, 2]),
  crew('Clean Exit', 3, [2, 0, 2]),
  crew('Pace Notes', 3, [1, 1, 1], momentum(1)),
  crew('Roadside Mechanic', 3, [1, 1, 0], REPAIR),
  crew('Short Shift', 2, [2, 0, 0], free(2)),
  crew('Steady Hands', 2, [0, 2, 0], free(2)),
  crew('Soft Springs', 2, [0, 0, 2], free(2)),
  crew('Improvise', 2, [0, 0, 0], free(3)),
  crew('Feather the Throttle', 2, [1, 1, 1], shave(3)),
  crew('Full Boost', 1, [4, 0, 0]),
  crew('Handbrake Turn', 1, [0, 4, 0]),
  crew('Locked Diffs', 1, [0, 0, 4]),
  crew('Maximum Attack', 1, [5, -1, 0]),
  crew('Threading the Needle', 1, [0, 5, -1]),
  crew('Crawler Gear', 1, [-1, 0, 5]),
  crew('Scandinavian Flick', 1, [3, 3, -1]),
  crew('Safety First', 1, [-1, 3, 3]),
  crew('Cut the Corner', 1, [3, -1, 3]),
  crew('Engine Tuner', 1, [2, 0, 0], REPAIR),
  crew('Chassis Engineer', 1, [0, 2, 0], REPAIR),
  crew('Tyre Fitter', 1, [0, 0, 2], REPAIR),
  crew('Trust the Call', 1, [2, 0, 1], total('speed', 2, beside('control'))),
  crew('Four-Wheel Drift', 1, [1, 2, 0], total('control', 2, beside('grip'))),
  crew('Downforce Wing', 1, [0, 1, 2], total('grip', 2, beside('speed'))),
  crew('Hot-Wire', 1, [3, 0, 0], ignore('speed')),
  crew('Cable Ties', 1, [0, 3, 0], ignore('control')),
  crew('Ratchet Strap', 1, [0, 0, 3], ignore('grip')),
  crew('Old Hand', 1, [1, 1, 1], free(1)),
  crew('Recce Run', 1, [0, 0, 0], momentum(3)),
  specialist('Circuit Racer', 'tarmac', [4, 1, 1]),
  specialist('Late Apex', 'tarmac', [3, 3, 0]),
  specialist('Slick Tyres', 'tarmac', [2, 2, 2]),
  specialist('Flying Finn', 'gravel', [4, 1, 1]),
  specialist('Swept Line', 'gravel', [3, 0, 3]),
  specialist('Gravel Crew', 'gravel', [2, 2, 2]),
  specialist('Studded Tyres', 'snow', [1, 1, 4]),
  specialist('Snowbank Lean', 'snow', [0, 3, 3]),
  specialist('Ice Spotter', 'snow', [2, 2, 2]),
  specialist('Deep Treads', 'mud', [1, 1, 4]),
  specialist('Ride the Ruts', 'mud', [3, 0, 3]),
  specialist('Safari Veteran', 'mud', [2, 2, 2]),
  specialist('Night Owl', 'night', [1, 4, 1]),
  specialist('Lamp Pod', 'night', [3, 3, 0]),
  specialist('Flask of Coffee', 'night', [2, 2, 2]),
  specialist('Hairpin Artist', 'mountain', [1, 4, 1]),
  specialist('Engine Braking', 'mountain', [0, 3, 3]),
  specialist('Local Guide', 'mountain', [2, 2, 2]),
];

/** Each tag has a breather, a Stage led by one stat, one split between two, and a queen Stage to save up for. */
const STAGES: StageCard[] = [
  stage('Harbour Sprint', ['tarmac'], [7, 2, 1], [momentum(2)]),
  stage('Vineyard Lanes', ['tarmac'], [3, 2, 2], [momentum(2)]),
  stage('Old Town by Lamplight', ['tarmac', 'night'], [4, 5, 1], [REPAIR], momentum(-1)),
  queenStage('The Corniche', ['tarmac', 'mountain'], [11, 3, 2]),
  stage('Pine Ridge', ['gravel'], [4, 1, 2], [momentum(2)]),
  stage('Thousand Crests', ['gravel'], [6, 1, 2], [momentum(2)]),
  stage('Quarry Road', ['gravel', 'mud'], [5, 1, 4], [REPAIR], momentum(-1)),
  queenStage('Condor Pass', ['gravel', 'mountain'], [11, 2, 3]),
  stage('Frozen Lake', ['snow'], [2, 1, 7], [momentum(2)]),
  stage('Birch Alley', ['snow'], [2, 2, 3], [momentum(2)]),
  stage('Northern Lights', ['snow', 'night'], [1, 4, 5], [REPAIR], momentum(-1)),
  queenStage('Black Ice Bridge', ['snow', 'tarmac'], [2, 3, 11]),
  stage('Farm Track', ['mud'], [2, 1, 4], [momentum(2)]),
  stage('The Water Splash', ['mud'], [1, 2, 6], [momentum(2)]),
  stage('Thaw Valley', ['mud', 'snow'], [4, 1, 5], [REPAIR], momentum(-1)),
  queenStage('Monsoon Plain', ['mud', 'gravel'], [3, 2, 11]),
  stage('Moonlit Moor', ['night'], [2, 4, 1], [momentum(2)]),
  stage('Owl Wood', ['night'], [2, 7, 1], [momentum(2)]),
  stage('Midnight Ring Road', ['night', 'tarmac'], [5, 4, 1], [REPAIR], momentum(-1)),
  queenStage('Lantern Marsh', ['night', 'mud'], [3, 11, 2]),
  stage('Goat Path', ['mountain'], [1, 6, 2], [momentum(2)]),
  stage('Eagle Gorge', ['mountain'], [2, 3, 2], [momentum(2)]),
  stage('Scree Descent', ['mountain', 'gravel'], [1, 5, 4], [REPAIR], momentum(-1)),
  queenStage('Forty Hairpins', ['mountain', 'snow'], [2, 11, 3]),
];

const EVENTS: EffectCard[] = [
  card('Fresh Asphalt', 1, adds('tarmac'), needs('speed', 1)),
  card('Loose Chippings', 1, adds('gravel'), needs('speed', 1)),
  card('Blizzard', 1, adds('snow'), needs('grip', 1)),
  card('Downpour', 1, adds('mud'), needs('grip', 1)),
  card('Running Late', 1, adds('night'), needs('control', 1)),
  card('High Road Detour', 1, adds('mountain'), needs('control', 1)),
  card('Rival on a Charge', 1, needs('speed', 2), needs('control', -1)),
  card('Fog Bank', 1, needs('control', 2), needs('grip', -1)),
  card('Morning Frost', 1, needs('grip', 2), needs('speed', -1)),
  card('Home Crowd', 1, momentum(2)),
  card('Service Park', 1, REPAIR),
  card('Live on Television', 1, needs('all', 1), { kind: 'momentum', amount: 1, when: { is: 'cleared' } }),
];

const FAULTS: EffectCard[] = [
  card('Engine Trouble', 2, total('speed', -1)),
  card('Bent Steering', 2, total('control', -1)),
  card('Slow Puncture', 2, total('grip', -1)),
  card('Turbo Lag', 2, total('speed', -1, highest('speed'))),
  card('Fading Brakes', 2, total('control', -1, highest('control'))),
  card('Worn Dampers', 2, total('grip', -1, highest('grip'))),
  card('Lost Top Gear', 1, total('speed', -2, on('tarmac'))),
  card('Clogged Air Filter', 1, total('speed', -2, on('gravel'))),
  card('Thrown Studs', 1, total('grip', -2, on('snow'))),
  card('Broken Driveshaft', 1, total('grip', -2, on('mud'))),
  card('Smashed Headlamps', 1, total('control', -2, on('night'))),
  card('Snapped Handbrake', 1, total('control', -2, on('mountain'))),
  card('Limp Mode', 1, total('speed', -2), total('control', 1)),
  card('Seized Differential', 1, total('control', -2), total('grip', 1)),
  card('Lost Spoiler', 1, total('grip', -2), total('speed', 1)),
  card('Slipping Clutch', 1, { kind: 'limit', limit: 'momentum', amount: 3 }),
  card('Dead Intercom', 1, { kind: 'limit', limit: 'redraw', amount: 0 }),
  card('Soggy Road Book', 1, { kind: 'limit', limit: 'hand', amount: 1 }),
];

/** Our own 132 cards. */
export const STANDARD_CARDS: Cards = { stages: STAGES, crew: CREW, events: EVENTS, faults: FAULTS };
