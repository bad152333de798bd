import { expect, test } from 'vitest';
import { withDistinctTitles } from '../../host/app/distinct-titles.ts';
import '../support/app/page-language.ts';

test('tables of one title are numbered alike, however often and in whatever order they are listed', () => {
  const listed = [
    { id: 'c', title: 'Owls' },
    { id: 'b', title: 'Yaks' },
    { id: 'a', title: 'Owls' },
    { id: 'c', title: 'Owls' },
  ];
  const titles = (items) => withDistinctTitles(items).map(({ title }) => title);
  expect(titles(listed)).toEqual(['Owls (2)', 'Yaks', 'Owls', 'Owls (2)']);
  expect(titles(listed.slice(2))).toEqual(['Owls', 'Owls (2)']);
});
