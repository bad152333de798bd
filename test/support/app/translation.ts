/**
 * Runs in the page, and does as Chrome's translation does, also to text that comes later. Each run of
 * text nodes is replaced by one copy inside two `<font>`s. The other language is capital letters.
 */
export function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent?.translate || parent.closest('font') || !text.data.trim()) continue;
      let words = text.data;
      for (; text.nextSibling instanceof Text; text.nextSibling.remove())
        words += text.nextSibling.data;
      const copy = document.createElement('font');
      copy.appendChild(document.createElement('font')).append(words.toUpperCase());
      text.replaceWith(copy);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}
