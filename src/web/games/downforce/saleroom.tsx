import type { JSX } from 'preact';
import { capitalised, ordinal } from '../../../engine/words.ts';
import { pointsFor } from '../../../games/downforce/cards.ts';
import { carName, comment, money } from '../../../games/downforce/commentary.ts';
import { type Card, CARS, type Lot, type Race, type Sale, type View } from '../../../games/downforce/types.ts';
import { paintOf } from './looks.ts';
import { Badge, CardFace, CarPicture, PowerCard } from './pieces.tsx';
import { explainCard } from './teaching.ts';

interface Props {
  race: Race;
  view: View;
  names: readonly string[];
}

/** Over the board until the race starts: the lot, what the hand holds for each car, and the last bids. */
export function Saleroom({ race, view, names }: Props): JSX.Element {
  const hand = typeof view.viewer === 'number' ? view.seats[view.viewer].hand : null;
  const last = view.sales.at(-1);
  return (
    <div class="df-saleroom">
      <div>
        {view.lot && <LotOnOffer key={view.lot.car} race={race} view={view} lot={view.lot} />}
        <Catalogue race={race} view={view} names={names} hand={hand} />
        {last && <Reveal key={last.car} race={race} sale={last} names={names} />}
      </div>
    </div>
  );
}

function LotOnOffer({ race, view, lot }: { race: Race; view: View; lot: Lot }): JSX.Element {
  const slot = view.grid.indexOf(lot.car);
  return (
    <section class="df-lot" style={{ '--paint': paintOf(lot.car).paint }}>
      <header>
        <CarPicture paint={paintOf(lot.car).paint} />
        <div>
          <h2>{carName(lot.car)}</h2>
          <p>
            {slot === 0 ? 'On pole' : `${ordinal(slot + 1)} on the grid`}, with its own {race.options.carCard} card.
          </p>
        </div>
      </header>
      {lot.powers.map((power) => (
        <PowerCard key={power} options={race.options} power={power} />
      ))}
    </section>
  );
}

function Catalogue({ race, view, names, hand }: Props & { hand: readonly Card[] | null }): JSX.Element {
  const points = CARS.map((car) => pointsFor(race, hand ?? [], car));
  return (
    <section
      class="df-catalogue"
      data-explain="Each bar adds up the numbers that your cards show for that car. The longer it is, the more of its lap you can drive yourself."
    >
      <h2>{hand ? `Spaces in your hand, plus ${pointsFor(race, hand, null)} wild` : 'The grid'}</h2>
      <ol aria-label="The cars, in grid order">
        {view.grid.map((car) => {
          const sale = view.sales.find((each) => each.car === car);
          const fate = sale?.buyer === null ? 'Unsold' : sale && `${names[sale.buyer]} ${money(sale.price)}`;
          return (
            <li key={car} aria-current={car === view.lot?.car} title={sale?.powers.map(capitalised).join(', ')}>
              <Badge car={car} />
              <span class="df-meter">
                <span style={{ '--share': points[car] / Math.max(1, ...points), background: paintOf(car).paint }} />
              </span>
              <b>{hand && points[car]}</b>
              <small>{fate ?? (car === view.lot?.car ? 'For sale' : 'To come')}</small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Everyone's bids for a lot, turned over together. */
export function Reveal({ race, sale, names }: { race: Race; sale: Sale; names: readonly string[] }): JSX.Element {
  return (
    <section class="df-reveal">
      <h2>{comment(race, { type: 'sale', ...sale }, names)}</h2>
      <ul>
        {sale.bids.map(({ seat, card, amount }) => (
          <li
            key={seat}
            class={seat === sale.buyer ? 'buyer' : undefined}
            data-explain={card === null ? undefined : explainCard(race, card)}
          >
            {card === null ? <span class="df-card blank" /> : <CardFace race={race} card={card} />}
            <b>{amount > 0 ? money(amount) : 'Pass'}</b>
            <small>{names[seat]}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
