// The server's offers, and the moves that cards make with them. It knows no rules: an offer is a head, then
// some of its choices, then an ending.
let offers = [];

export function setOffers(given) {
  offers = given.map((offer) => ({ choices: [], least: 0, most: 0, endings: [""], ...offer }));
}

function fit(offer, cards) {
  const [verb, ...fixed] = offer.head.split(" ");
  const choices = [...offer.choices];
  const words = cards.map((card, at) => {
    const names = card.dataset.words.split(" ");
    if (at < fixed.length) return names.find((name) => name === fixed[at]);
    const chosen = choices.findIndex((choice) => names.includes(choice));
    return chosen < 0 ? undefined : choices.splice(chosen, 1)[0];
  });
  const count = words.length - fixed.length;
  if (words.includes(undefined) || count > offer.most) return null;
  const text = [verb, ...words].join(" ");
  return { verb, text, endings: offer.endings, isComplete: count >= offer.least, isOpen: count < offer.most };
}

// The offers that these cards begin or complete, each with the move's text so far.
export const fits = (cards, verb) =>
  offers.map((offer) => fit(offer, cards)).filter((found) => found && (!verb || found.verb === verb));

export const moveOf = (verb, cards) =>
  cards.length ? fits(cards, verb).find((found) => found.isComplete) : undefined;
