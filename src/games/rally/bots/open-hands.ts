import { upTo } from '../../../engine/lists.ts';
import { isHandOpen, timesSaid } from '../talk.ts';
import type { Action } from '../types.ts';
import { bestReply, bestTogether, chanceWith, faithfulChoices, ownPart, type Plan, type Scene } from './plan.ts';

/** How much better a plan must be before it is worth changing what was agreed. */
const WORTH_A_CHANGE = 0.04;
/** A partner's own idea is questioned only if it risks the Stage, and only once. */
const WORTH_AN_OBJECTION = 0.4;

/** The seats whose latest word on the cards was their own, and not their part in somebody's proposal. */
function selfChosen({ state }: Scene): number[] {
  const since = state.talk.slice(state.talk.findLastIndex(({ said }) => said.type === 'propose') + 1);
  return since.flatMap(({ seat, said }) => (said.type === 'offer' ? [seat] : []));
}

function propose({ choices }: Plan): Action {
  return { type: 'propose', places: choices.map((choice) => choice?.places ?? []) };
}

/** With every hand on the table, a bot proposes the best set, and then goes along with any other that works. */
function talkOverAllHands(scene: Scene): Action | undefined {
  const { state, seat, words, rally, demand } = scene;
  const proposals = state.talk.filter(({ said }) => said.type === 'propose').length;
  if (proposals === 0 && words.some(({ cards }) => !cards)) {
    const ideal = bestTogether(scene, []);
    const around = bestTogether(scene, selfChosen(scene));
    return propose(ideal.value > around.value + WORTH_A_CHANGE ? ideal : around);
  }
  const agreed = bestReply(scene, faithfulChoices(scene, seat));
  if (chanceWith(rally, demand, agreed.set, agreed.rest) === 1) return undefined;
  const around = bestTogether(scene, selfChosen(scene).slice(-1));
  const isOwnIdea = selfChosen(scene).length > 0;
  if (isOwnIdea && around.value > Math.max(agreed.value + WORTH_A_CHANGE, 0.5)) return propose(around);
  const ideal = bestTogether(scene, []);
  const mayObject = proposals <= 2 && timesSaid(state, seat, 'propose') < 2;
  if (mayObject && ideal.value > agreed.value + WORTH_AN_OBJECTION) return propose(ideal);
  return isOwnIdea && around.value > agreed.value + WORTH_A_CHANGE ? propose(around) : undefined;
}

/** What a bot has to say about the cards on Easy, once its own hand is shown. */
export function easyTalk(scene: Scene): Action | undefined {
  const { state, seat, words } = scene;
  if (upTo(words.length).every((each) => isHandOpen(state, each))) return talkOverAllHands(scene);
  // Bots who see the same hands reach the same plan, so each need only offer its own part.
  const part = ownPart(bestTogether(scene, []), scene);
  const isSaid = words[seat].cards?.every((card, at) => card === part.cards[at]);
  return isSaid ? undefined : { type: 'offer', places: part.places };
}
