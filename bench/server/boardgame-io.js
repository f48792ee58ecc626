import { connect, countdown, post, SEATS, startServer } from './client.js';

/** Speaks Socket.IO's framing directly, so that this client is as light as the one that loads Paddock. */
export async function startBoardgameIo() {
  const server = await startServer(new URL('boardgame-io-server.js', import.meta.url));
  const emit = (socket, ...event) => socket.send(`42/race,${JSON.stringify(event)}`);

  async function openTable() {
    const { matchID } = await post(`${server.address}/games/race/create`, { numPlayers: SEATS.length });
    const messages = countdown();
    const synced = messages.from(SEATS.length);
    const players = [];
    let state;
    for (const playerID of SEATS.map(String)) {
      const joining = { playerID, playerName: `Player ${playerID}` };
      const { playerCredentials: credentials } = await post(`${server.address}/games/race/${matchID}/join`, joining);
      const socket = await connect(`${server.address}/socket.io/?EIO=4&transport=websocket`, (text, from) => {
        if (text === '2') return from.send('3');
        if (text.startsWith('0')) return from.send('40/race,');
        if (text.startsWith('40')) return emit(from, 'sync', matchID, playerID, credentials, SEATS.length);
        const [event, , news] = JSON.parse(text.slice('42/race,'.length));
        if (event !== 'sync' && event !== 'update') return;
        state = event === 'sync' ? news.state : news;
        messages.tick();
      });
      players.push({ socket, credentials });
    }
    await synced;

    return {
      move() {
        const playerID = state.ctx.currentPlayer;
        const { socket, credentials } = players[playerID];
        const action = { type: 'MAKE_MOVE', payload: { type: 'drive', args: [], playerID, credentials } };
        emit(socket, 'update', action, state._stateID, matchID, playerID);
        return messages.from(SEATS.length);
      },
      isOver: () => false,
    };
  }

  return { ...server, openTable };
}
