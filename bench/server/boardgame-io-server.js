// boardgame.io with its default store, which is memory. Its state is a Raceway 57 position, but its one move has
// almost no rules to run, which is in its favour.
import { createRequire } from 'node:module';
import { games, secureChance } from '../../dist/index.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');
const rules = games.raceway57.configure({ players: 4 });

const race = {
  name: 'race',
  setup: () => rules.view(rules.start(secureChance()), 'referee'),
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : { ...hand, cards: null })),
  }),
  turn: { maxMoves: 1 },
  moves: {
    drive({ G, playerID, random }) {
      const car = G.cars[playerID];
      car.space = (car.space + random.D6()) % 200;
      car.fuel = (car.fuel + 6) % 7;
    },
  },
};

const { appServer } = await Server({ games: [race], origins: [] }).run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
