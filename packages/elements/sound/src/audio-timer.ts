/** Calls back at a time on the audio clock, which stands still while the sound is suspended. The returned function cancels that. */
export function audioTimer(context: BaseAudioContext, at: number, callback: () => void): () => void {
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.onended = callback;
  silence.connect(context.destination);
  silence.start();
  silence.stop(at);
  return () => (silence.onended = null);
}
