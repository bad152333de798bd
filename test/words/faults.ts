// What can be wrong with a translation. Each check gives the faults that it finds, as `code: what`.
import { IntlMessageFormat } from 'intl-messageformat';

const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7];
/** No count in a game reaches a million, which Spanish and French have a category for. */
const COUNTS = Array.from({ length: 1001 }, (_, count) => count);

const parse = (message) =>
  new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst();
const flatten = (nodes) =>
  nodes.flatMap((node) => [
    node,
    ...Object.values(node.options ?? {}).flatMap(({ value }) => flatten(value)),
  ]);
const partsOf = (message, ...types) =>
  flatten(parse(message)).filter(({ type }) => types.includes(type));
const listed = (items) => [...new Set(items)].sort().join(' ');
const each = (catalogue, check) =>
  Object.entries(catalogue).flatMap(([code, message]) =>
    check(message, code)
      .filter(Boolean)
      .map((fault) => `${code}: ${fault}`),
  );

/** A catalogue with each cause and remedy as a message of its own, named like `code.terminal`. */
export function messagesOf(catalogue) {
  return Object.fromEntries(
    Object.entries(catalogue).flatMap(([code, entry]) =>
      typeof entry === 'string'
        ? [[code, entry]]
        : Object.entries(entry).map(([part, message]) => [`${code}.${part}`, message]),
    ),
  );
}

/** The words of a message, with an `_` for each value. */
export function wordingOf(message) {
  return flatten(parse(message))
    .map(({ type, value }) => (type === LITERAL ? value : '_'))
    .join('');
}

export function missingMessages(source, catalogue) {
  return [
    ...each(source, (_, code) => [!catalogue[code]?.trim() && 'missing']),
    ...each(catalogue, (_, code) => [!(code in source) && 'spare']),
  ];
}

export function differentValues(source, catalogue) {
  const names = (message) =>
    listed(
      flatten(parse(message))
        .filter(({ type }) => type !== LITERAL && type !== POUND)
        .map(({ value }) => value),
    );
  // A case like =0 says something else than a count, so it must be kept too.
  const cases = (message) =>
    listed(
      partsOf(message, SELECT, PLURAL).flatMap(({ type, value, options }) =>
        Object.keys(options)
          .filter((key) => type === SELECT || key === '=0')
          .map((key) => `${value}/${key}`),
      ),
    );
  return each(catalogue, (message, code) => [
    names(message) !== names(source[code]) && 'other values',
    cases(message) !== cases(source[code]) && 'other cases',
  ]);
}

/** `alike` has the codes that are rightly the same in both languages. */
export function leftInEnglish(source, catalogue, alike = []) {
  const words = (message) =>
    wordingOf(message)
      .match(/\p{L}{2,}/gu)
      ?.join(' ') ?? '';
  return each(catalogue, (message, code) => [
    !alike.includes(code) && words(message) && words(message) === words(source[code]) && 'English',
    /(?<![\p{L}-])(the|and|with|your|is|of|pits?)(?![\p{L}-])/iu.test(wordingOf(message)) &&
      'partly English',
  ]);
}

export function wrongPlurals(source, catalogue, locale) {
  const rules = new Intl.PluralRules(locale);
  const allowed = rules.resolvedOptions().pluralCategories;
  const categories = COUNTS.map((count) => rules.select(count));
  // With only `other`, as in "after move #", the number is no count.
  const counted = (message) =>
    partsOf(message, PLURAL).filter(({ options }) =>
      Object.keys(options).some((key) => key !== 'other' && key !== '=0'),
    );
  return each(catalogue, (message, code) => [
    ...counted(source[code]).map(
      ({ value }) =>
        !counted(message).some((own) => own.value === value) && `no plural for ${value}`,
    ),
    ...counted(message).flatMap(({ value, options }) => {
      const reaching = (category) =>
        COUNTS.filter((count) => categories[count] === category && !options[`=${count}`]);
      const showsCount = (nodes) =>
        flatten(nodes).some(
          (node) => node.type === POUND || (node.type !== LITERAL && node.value === value),
        );
      return [
        ...Object.keys(options).map(
          (key) => !key.startsWith('=') && !allowed.includes(key) && `no such category as ${key}`,
        ),
        ...allowed.map((category) => {
          const counts = reaching(category);
          if (!options[category]) return counts.length > 0 && `lacks ${category}`;
          // In French `one` is 0 as well, which "une graine" would hide.
          return (
            counts.length > 1 &&
            !showsCount(options[category].value) &&
            `${category} hides the count`
          );
        }),
      ];
    }),
  ]);
}

export function frenchTypography(catalogue) {
  return each(catalogue, (message) => {
    // What is quoted may be a line of a file, whose colon takes no space.
    const words = wordingOf(message).replace(/(?<=«\u00a0)[^»]*(?=\u00a0»)/g, '_');
    return [
      /[^\u00a0]([;!?»%]|:(?!\S))|«[^\u00a0]/.test(words) && 'needs a no-break space',
      /['"]/.test(message) && 'straight quote',
    ];
  });
}
