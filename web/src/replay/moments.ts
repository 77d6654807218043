import type { Moment } from "../kits/kit";
import type { Story, StoryRound, StoryStep } from "../wire";

export function momentAt(story: Story, step: StoryStep): Moment {
  return { story, step, round: story.rounds[step.round - 1] as StoryRound };
}

/** How many rounds have been judged and paid for, once this step is made. */
export function roundsSettled({ steps }: Story, step: StoryStep): number {
  const soFar = steps.filter(({ round, index }) => round === step.round && index <= step.index);
  const ended = soFar.some(({ move }) => move.do === "challenge" || move.do === "call");
  return (
    step.round - (ended && soFar.flatMap(({ paid }) => paid).length === step.losers.length ? 0 : 1)
  );
}

/** How often a seat has paid for a lost round, up to this moment. */
export function timesPaid({ story, step }: Moment, seat: number): number {
  const soFar = story.steps.filter(({ index }) => index <= step.index);
  return soFar.flatMap(({ paid }) => paid).filter((payment) => payment.seat === seat).length;
}
