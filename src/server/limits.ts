/** The server's limits, as docs/hosting.md lists them. The app reads some of them too. */
export const LIMITS = {
  nameLength: 40,
  chatLength: 500,
  tableBytes: 512 * 1024,
  messageBytes: 16 * 1024,
  /** For each player at each table. Those without a seat share one allowance for each address. */
  requestsIn10Seconds: 1000,
  /** Logs, exports and hints, each of which can cost as much as hundreds of moves. */
  costlyRequestsIn10Seconds: 40,
  chatLinesIn10Seconds: 20,
  tablesInAMinute: 600,
  /** Tables whose request is over `messageBytes`, or whose track has over `largeTrackSpaces`. */
  largeTablesInAMinute: 30,
  largeTrackSpaces: 1000,
  socketsAtATable: 500,
  socketsFromAnAddress: 4000,
  unsentBytes: 4 * 1024 * 1024,
  /** Chat, take-backs and changes of seat or orders. Moves are bounded by the race itself. */
  asidesByAPlayer: 5000,
  linesBySpectators: 2000,
  chatLinesShown: 200,
  movesReplayed: 200,
  tablesListed: 200,
  seasonsListed: 50,
} as const;
