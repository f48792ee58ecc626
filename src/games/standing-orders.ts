import type { GameId } from '../engine/game.ts';
import type { StandingOrder } from '../engine/standing-order.ts';
import { raceway57Orders } from './raceway57/standing-orders.ts';

const ORDERS: Partial<Record<GameId, readonly StandingOrder[]>> = {
  raceway57: raceway57Orders,
};

export function standingOrdersOf(game: GameId): readonly StandingOrder[] {
  return ORDERS[game] ?? [];
}
