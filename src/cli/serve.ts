import { messageOf, PaddockError } from '../engine/errors.ts';
import { createServer } from '../server/app.ts';

export interface ServeFlags {
  port: number;
  host: string;
  data?: string;
}

export async function serve({ port, host }: ServeFlags): Promise<void> {
  const server = await createServer();
  try {
    console.log(`Paddock is running at ${await server.listen({ port, host })}`);
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'the port is in use. Choose another with --port.' : messageOf(error);
    throw new PaddockError(`Cannot listen on --host ${host} --port ${port}: ${cause}`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
