import { basename } from 'node:path';
import { TrackError } from '../engine/errors.ts';
import { counted } from '../engine/words.ts';
import { designOf } from '../games/designs.ts';
import { checkTrack, type Problem } from '../track/check.ts';
import { parseTrack, type TrackFile } from '../track/file.ts';
import { importTrack, type ImportSettings } from '../track/import/index.ts';
import { readOutline } from '../track/import/outline.ts';
import { MAX_OUTLINE_BYTES } from '../track/import/pieces.ts';
import { trackText } from '../track/text.ts';
import { lapLength, type Track } from '../track/track.ts';
import { readJson, readText, writeText } from './arguments.ts';
import { plainText } from './terminal.ts';

const say = (line: string): void => console.log(plainText(line));

export async function importOutline(
  path: string,
  flags: ImportSettings & { game: string; output: string },
): Promise<void> {
  const design = designOf(flags.game);
  const outline = readOutline(await readText(path, MAX_OUTLINE_BYTES), basename(path));
  const { file, spaces, problems } = importTrack(outline, design, flags);
  await writeText(flags.output, trackText(file));
  say(`${file.name}: ${spaces} spaces a lap for ${design.name}, written to ${flags.output}.`);
  if (flags.spaces !== undefined && spaces !== flags.spaces)
    say(`This circuit does not fit in ${flags.spaces} spaces.`);
  list(problems);
}

export async function check(path: string): Promise<void> {
  const file = await readTrack(path);
  const design = designOf(file.game);
  const { track, problems } = checkTrack(file, design);
  list(problems);
  if (!track || problems.length > 0) throw new TrackError(`${file.name} has ${counted(problems.length, 'problem')}.`);
  say(`${file.name} is ready for ${design.name}: ${lapLength(track)} spaces a lap, and no problems.`);
}

export async function render(path: string, { output }: { output: string }): Promise<void> {
  const file = await readTrack(path);
  const { track, problems } = checkTrack(file, designOf(file.game));
  if (!track) throw new TrackError(problems[0].message);
  // The app's own drawing, which the build bundles for Node.
  const { pictureOf }: { pictureOf(track: Track): string } = await import(
    new URL('../picture/picture.js', import.meta.url).href
  );
  await writeText(output, pictureOf(track));
  say(`${file.name} is drawn in ${output}.`);
  list(problems);
}

async function readTrack(path: string): Promise<TrackFile> {
  return parseTrack(await readJson(path, MAX_OUTLINE_BYTES));
}

function list(problems: readonly Problem[]): void {
  for (const { message } of problems) say(`Problem: ${message}`);
}
