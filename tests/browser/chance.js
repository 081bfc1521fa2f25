/** Makes the page's fresh seeds the same in every run, from its next load on. */
export const fixFreshSeeds = (page) =>
  page.addInitScript(() => {
    let state = 1;
    crypto.getRandomValues = (array) => {
      for (const place of array.keys()) array[place] = state = (state * 48_271) % 0x7fffffff;
      return array;
    };
  });
