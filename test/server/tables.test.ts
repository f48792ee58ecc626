import { beforeAll, describe } from 'vitest';
import { faultTests } from './faults.fixture.ts';
import { playingTests } from './playing.fixture.ts';
import { seasonTests } from './seasons.fixture.ts';
import { seatingTests } from './seating.fixture.ts';
import { secrecyTests } from './secrecy.fixture.ts';
import { DATABASES, type Setting, useDatabase } from './storage.fixture.ts';

// One suite for both databases. Its parts share a server, because starting one costs more than most of the tests.
describe.each(DATABASES)('on %s', (kind) => {
  const setting = { kind, storage: useDatabase(kind) } as Setting;
  beforeAll(async () => {
    setting.server = await setting.storage.serve('--no-rate-limits', '--log', 'debug');
  });
  describe('seating', () => seatingTests(setting));
  describe('playing', () => playingTests(setting));
  describe('secrecy', () => secrecyTests(setting));
  describe('seasons', () => seasonTests(setting));
  describe('faults', () => faultTests(setting));
});
