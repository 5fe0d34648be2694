/**
 * Notes for how long at a time the work keeps other tasks waiting.
 *
 * @template Answer
 * @param {() => Promise<Answer>} work
 * @param {number[]} pauses
 */
export async function notingPauses(work, pauses) {
  let last = performance.now();
  const note = () => {
    pauses.push(performance.now() - last);
    last = performance.now();
  };
  let waiting = setImmediate(function again() {
    note();
    waiting = setImmediate(again);
  });
  const answer = await work();
  clearImmediate(waiting);
  note();
  return answer;
}
