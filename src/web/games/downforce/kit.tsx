import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { capitalised, listed, ordinal } from '../../../engine/words.ts';
import { BETS } from '../../../games/downforce/board.ts';
import { linesOf } from '../../../games/downforce/cards.ts';
import { cardName } from '../../../games/downforce/commentary.ts';
import { powersInPlay } from '../../../games/downforce/powers.ts';
import { powerText } from '../../../games/downforce/power-text.ts';
import { CARS, type CardDesign, COLOURS, type Downforce, type Options } from '../../../games/downforce/types.ts';
import type { Editor, Kit } from '../../cards/kit.ts';
import { NumberField, NumberTable, Panel } from '../../cards/number-fields.tsx';
import './kit.css';
import { CardFace, PowerCard } from './pieces.tsx';

const PLACES = CARS.map((place) => ordinal(place + 1));
const PAID_PLACES = 3;

function Charts({ editor }: { editor: Editor<Options> }): JSX.Element {
  const { amounts } = editor.values;
  const bets = (key: 'bets' | 'odds'): JSX.Element => (
    <NumberTable
      editor={editor}
      columns={PLACES}
      onRow={(path, pays) => editor.set(path, pays.slice(0, Math.max(PAID_PLACES, pays.findLastIndex(Boolean) + 1)))}
      rows={upTo(BETS).map((bet) => ({
        label: `${key === 'bets' ? 'Bet' : 'Odds'} ${bet + 1}`,
        path: ['payouts', key, bet],
      }))}
    />
  );
  return (
    <>
      <Panel title="Prizes" note="In millions, to the owner of the car in each place.">
        <NumberTable editor={editor} columns={PLACES} rows={[{ label: 'Prize', path: ['payouts', 'prizes'] }]} />
      </Panel>
      <Panel title="Bets" note="In millions, by where the car finishes.">
        {bets('bets')}
      </Panel>
      <Panel
        title="Odds betting"
        note="For each of the three bets. Multiplied by the car's place when the bet was made."
      >
        {bets('odds')}
      </Panel>
      <Panel title="Powers and car cards">
        {(Object.keys(amounts) as (keyof typeof amounts)[]).map((power) => (
          <NumberField
            key={power}
            editor={editor}
            path={['amounts', power]}
            label={capitalised(power)}
            hint={powerText(editor.values, power)}
          />
        ))}
        <NumberField editor={editor} path={['carCard']} label="Car card" hint="The card that comes with each car" />
      </Panel>
    </>
  );
}

const face = (design: CardDesign): JSX.Element => <CardFace race={{ lines: [linesOf(design)] }} card={0} />;

const kit: Kit<Downforce, CardDesign> = {
  Charts,
  face,
  nameOf: (design) => cardName({ lines: [linesOf(design)] }, 0),
  Help: () => (
    <p class="footnote">
      A line is a colour and a number, highest first. The colours are {listed([...COLOURS, 'wild'])}.
    </p>
  ),
  extraFaces: (options) => [
    ...COLOURS.map((colour) => face({ lines: [{ colour, value: options.carCard }], copies: 1 })),
    ...powersInPlay(options).map((power) => <PowerCard key={power} options={options} power={power} />),
  ],
};

export default kit;
