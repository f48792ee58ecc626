// Written by `npm run fit -- speed-circuit`, from 1008 races.
export const WEIGHTS = {
  finish: {
    behind: -1.755,
    behindLate: -0.093,
    farBehind: 1.151,
    spaces: -0.188,
    spacesLate: -1.309,
    place: -0.155,
    placeLate: -0.662,
    traffic: -0.324,
    wear: 0.024,
    wearPerTurn: 0.648,
    skill: 0.035,
    speed: -0.126,
    spun: -0.3,
    brakeFailures: -0.028,
    engineFailures: -0.144,
  },
  winner: {
    points: 1.474,
    pointsLate: -2.496,
    pointsLast: 2.221,
    betterCar: 0.742,
    racing: -0.148,
  },
};
