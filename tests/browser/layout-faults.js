export const NO_FAULTS = { split: [], cut: [], wider: 0, spilled: [], small: [] };

/** A name that no screen has room for, so it may be cut or split. */
export const LONG_NAME = "W".repeat(40);

/** Runs in the page. Gives what is laid out wrongly, and by how many pixels the page is too tall. */
export function layoutFaults() {
  const root = document.documentElement;
  const ancestor = (element, isIt) =>
    element && (isIt(getComputedStyle(element), element) ? element : ancestor(element.parentElement, isIt));
  const isForScreenReaders = (style) => style.clipPath === "inset(50%)";
  const shown = [...document.body.querySelectorAll(":not(svg *, option, optgroup)")].filter(
    (each) => each.checkVisibility() && !ancestor(each, isForScreenReaders),
  );
  const textsOf = (each) => [...each.childNodes].filter((node) => node instanceof Text && node.data.trim());
  const isLongName = (each) => each.textContent.includes("WW");
  const faulty = (isFaulty) => shown.filter(isFaulty).map((each) => each.textContent || each.outerHTML.slice(0, 80));

  const spills = (each) => {
    if (!each.matches("span, button, input, select") && textsOf(each).length === 0) return false;
    const scrollsOrCuts = (style, box) =>
      style.textOverflow === "ellipsis" || (style.overflowX === "auto" && box.matches("[tabindex='0']"));
    if (ancestor(each.parentElement, scrollsOrCuts)) return false;
    const isPanel = (style) => style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px";
    const within = (ancestor(each.parentElement, isPanel) ?? root).getBoundingClientRect();
    const { left, right } = each.getBoundingClientRect();
    return left < within.left - 1 || right > within.right + 1;
  };
  const splitsAWord = (each) => {
    const range = document.createRange();
    const isSplit = (node, { 0: word, index }) => {
      // The hyphen that a soft one draws counts as part of what follows it.
      range.setStart(node, index + Number(node.data[index - 1] === "\u00ad"));
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    const words = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]+|\d[\d,.]*\d|−\$/gu;
    const hasSplitWord = (node) => [...node.data.matchAll(words)].some((word) => isSplit(node, word));
    return textsOf(each).some(hasSplitWord) && !isLongName(each);
  };
  const isCut = (each) =>
    getComputedStyle(each).textOverflow === "ellipsis" &&
    each.textContent &&
    each.scrollWidth > each.clientWidth &&
    !isLongName(each);
  const isSmallTarget = (each) =>
    each.matches("button, a, summary, select, [type=text], label:has([type=checkbox], [type=radio])") &&
    Math.min(each.offsetWidth, each.offsetHeight) < 44;

  return {
    split: faulty(splitsAWord),
    cut: faulty(isCut),
    wider: root.scrollWidth - root.clientWidth,
    taller: root.scrollHeight - root.clientHeight,
    spilled: faulty(spills),
    small: faulty(isSmallTarget),
  };
}
