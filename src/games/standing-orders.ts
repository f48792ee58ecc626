import type { GameId } from '../engine/game.ts';
import type { StandingOrder } from '../engine/standing-order.ts';
import { downforceOrders } from './downforce/standing-orders.ts';
import { raceway57Orders } from './raceway57/standing-orders.ts';
import { speedCircuitOrders } from './speed-circuit/standing-orders.ts';

const ORDERS: Partial<Record<GameId, readonly StandingOrder[]>> = {
  raceway57: raceway57Orders,
  'speed-circuit': speedCircuitOrders,
  downforce: downforceOrders,
};

export function standingOrdersOf(game: GameId): readonly StandingOrder[] {
  return ORDERS[game] ?? [];
}
