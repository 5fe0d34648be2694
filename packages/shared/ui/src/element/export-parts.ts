/**
 * Lists every part in a node's shadow root in the `exportparts` of its host, if that is an `InternalElement`, and does
 * the same for the hosts around that. A page can then style them as parts of the public element.
 */
export function exportPartsAround(node: Node): void {
  const root = node.getRootNode() as ShadowRoot;
  const { host } = root;
  if (!host || !('exportsAllParts' in host)) return;
  const names = [...root.querySelectorAll('[part], [exportparts]')].flatMap((element) => [
    ...element.part,
    ...(element.getAttribute('exportparts')?.match(/[\w-]+(?=\s*(,|$))/g) ?? []),
  ]);
  const list = [...new Set(names)].join();
  if (list === host.getAttribute('exportparts')) return;
  host.setAttribute('exportparts', list);
  exportPartsAround(host);
}
