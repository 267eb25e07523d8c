/*
 * Chrome translates a page by swapping its text nodes for <font> elements. Preact would go on changing the nodes
 * that had left, and inserting beside them. So each goes back in its place, blank, and when anything in its parent
 * changes the translation is dropped and the words return, for the browser to translate afresh.
 */

/** The words of each text node that is blank for now. */
type Blanked = WeakMap<Node, string>;

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

export function surviveTranslation(root: Element): void {
  const blanked: Blanked = new WeakMap();
  const translated = new WeakSet<Node>();
  let isInUse = false;
  const observer = new MutationObserver((records) => {
    // Every tap comes this way, and most pages are never translated.
    isInUse ||= root.querySelector('font') !== null;
    if (!isInUse) return;
    for (const [parent, changes] of byParent(records)) {
      if (changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) {
        translated.add(parent);
        putBackBlank(parent, changes, blanked);
      } else if (translated.delete(parent)) dropTranslation(parent, changes, blanked);
    }
    // These are its own changes.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function byParent(records: readonly MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = isText(record.target) ? record.target.parentNode : record.target;
    if (parent && !isTranslation(parent)) groups.set(parent, [...(groups.get(parent) ?? []), record]);
  }
  return groups;
}

function putBackBlank(parent: Node, changes: readonly MutationRecord[], blanked: Blanked): void {
  let next: Node | null = null;
  for (const node of childrenBefore(parent, changes).reverse()) {
    if (isText(node) && node.parentNode !== parent) {
      if (!blanked.has(node)) blanked.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) next = node;
  }
}

/** Found by undoing the changes, the last first. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function dropTranslation(parent: Node, changes: readonly MutationRecord[], blanked: Blanked): void {
  // Only the browser takes a translation away, to show the original. It may bring copies of the words.
  const isUndone = changes.some(({ removedNodes }) => [...removedNodes].some(isTranslation));
  for (const { target, addedNodes } of changes) {
    if (isUndone) {
      for (const node of addedNodes) if (isText(node) && !blanked.has(node)) node.remove();
    } else {
      // A node that was written to has newer words.
      blanked.delete(target);
    }
  }
  for (const node of [...parent.childNodes]) {
    if (isTranslation(node)) node.remove();
    const words = blanked.get(node);
    if (blanked.delete(node)) node.nodeValue = words ?? '';
  }
}
