// Where writing needs an invisible character. Each needs a visible neighbour that it can act on: anywhere else it shows
// nothing, and can only carry data.

interface Use {
  run: RegExp;
  fits(before: string, after: string): boolean;
}

/** The neighbours' patterns are built on first use, since Unicode properties are slow to look up. */
function use(run: RegExp, { follows = '', precedes = '' }): Use {
  let last: RegExp | undefined;
  let next: RegExp | undefined;
  return {
    run,
    fits: (before, after) =>
      // Without the look-behind, Node 26 starts a search for `[...]$` inside the last surrogate pair, and finds nothing.
      (last ??= new RegExp(`(?<=${follows})$`, 'u')).test(before) &&
      (next ??= new RegExp(`^(?:${precedes})`, 'u')).test(after),
  };
}

function knownUses(): Use[] {
  // Scripts whose letters join or stack: Hebrew and Arabic, those of India and South-East Asia, and Mongolian.
  const joining = String.raw`[\u0590-\u109F\u1700-\u1CFF\uA800-\uAAFF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10AC0}-\u{11FFF}\u{1E900}-\u{1E95F}]`;
  // Thai, Lao, Myanmar and Khmer, which put no spaces between words.
  const unspaced = String.raw`[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]`;
  const mongolian = String.raw`[\u1820-\u18AA]`;
  const picture = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;
  // Keyboards add the emoji selector to any symbol, but for ASCII. U+2800 is a blank.
  const symbol = String.raw`(?![\0-\x7F\u2800])[\p{S}\p{P}\p{No}\p{Emoji}\u20E3]`;
  // No ideograph has a registered variant beyond these.
  const ideographSelector = String.raw`[\uFE00-\uFE02\u{E0100}-\u{E011F}]`;
  const visible = String.raw`[\p{L}\p{M}\p{N}\p{P}]`;
  // Where a text was shortened, the neighbour that followed is gone.
  const cut = '…';

  return [
    // Pasting an emoji often repeats its selector.
    use(/^[\uFE0E\uFE0F]\uFE0F{0,2}$/, { follows: symbol }),
    use(/^\uFE0F?\u200D$/, { follows: picture }),
    use(/^\uFE0F$/, { follows: String.raw`[#*\d]`, precedes: String.raw`[\u20E3${cut}]` }),
    use(/^[\uFE00-\uFE02]$/, { follows: String.raw`${symbol}|[\u1000-\u109F\uA840-\uA877\uAA60-\uAA7F]` }),
    // A name has a variant or two. A selector on every character spells a message.
    use(new RegExp(`^${ideographSelector}$`, 'u'), {
      follows: String.raw`(?<!(?:.${ideographSelector}){3})\p{Ideographic}`,
    }),
    use(/^\xAD$/, { follows: String.raw`(?<!(?:.\xAD){3})${visible}` }),
    use(/^\xAD$/, { follows: String.raw`^|[^\xAD]\s`, precedes: visible }),
    use(/^[\u200C\u200D]$/, { follows: joining }),
    use(/^[\u200C\u200D]$/, { precedes: joining }),
    use(/^[\u200B\u2060]$/, { follows: unspaced }),
    use(/^[\u200B\u2060]$/, { precedes: `${unspaced}|${cut}` }),
    use(/^[\u180B-\u180D\u180F]?[\u180E\u200D]?$/, { follows: mongolian }),
    use(/^[\u17B4\u17B5]$/, { follows: String.raw`[\u1780-\u17B3]` }),
    use(/^\u034F$/, { follows: joining }),
    use(/^\u034F$/, { follows: String.raw`[\p{L}\p{M}]`, precedes: String.raw`\p{M}` }),
  ];
}

let uses: Use[] | undefined;

/** Enough to hold three ideographs with their selectors, and a fourth. */
const LOOK_BACK = 16;

/** Whether a whole run of invisible characters is what the text around it needs. */
export function shapesItsNeighbours(run: string, before: string, after: string): boolean {
  return (uses ??= knownUses()).some((each) => each.run.test(run) && each.fits(before.slice(-LOOK_BACK), after));
}
