import { RecordError } from '../engine/errors.ts';
import { counted, listed } from '../engine/words.ts';
import { MAX_RECORD_BYTES, readRecord } from '../table/record-file.ts';
import { eventsOf } from '../table/replay.ts';
import { firstDifference } from '../table/verify.ts';
import { readText } from './arguments.ts';
import { plainText } from './terminal.ts';

export async function replay(path: string, { verify }: { verify?: boolean }): Promise<void> {
  const { record, rules } = readRecord(await readText(path, MAX_RECORD_BYTES));
  const names = record.drivers.map(({ name }) => name);
  const say = (line: string): void => console.log(plainText(line));
  if (verify) {
    const difference = firstDifference(rules, record);
    if (difference) throw new RecordError(difference);
    say(`Verified: today's rules give the same ${counted(record.entries.length, 'move')}.`);
  } else {
    for (const event of eventsOf(record)) {
      const line = rules.comment(event, names);
      if (line) say(line);
    }
  }
  if (!record.result) return say('The race is not over.');
  const winners = record.result.winners.map((seat) => names[seat]);
  say(winners.length > 0 ? `Won by ${listed(winners)}.` : 'Nobody won.');
}
