// The script of the HTML report, which runs in the reader's browser.

const all = (selector) => [...document.querySelectorAll(selector)];

const controls = document.querySelector('search');
const box = controls.querySelector('input');
controls.hidden = all('[data-words]').length === 0;
function applyFilters() {
  const words = box.value.toLowerCase().split(' ').filter(Boolean);
  const menus = all('search select').filter(({ value }) => value);
  const isFiltered = words.length + menus.length > 0;
  for (const item of all('[data-words]')) {
    const facets = JSON.parse(item.dataset.facets ?? '{}');
    const hasWords = words.every((word) => item.dataset.words.includes(word));
    item.hidden = !hasWords || !menus.every(({ name, value }) => facets[name]?.includes(value));
  }
  for (const group of all('.group')) {
    const { length } = group.querySelectorAll('.finding:not([hidden])');
    group.querySelector('.badge').textContent = length;
    group.hidden = length === 0;
    group.open ||= isFiltered;
  }
  for (const section of all('section:has([data-words])'))
    section.hidden = !section.querySelector('[data-words]:not([hidden])');
  const shown = `${all('tr[data-words]:not([hidden])').length} of ${all('tr[data-words]').length}`;
  controls.querySelector('output').textContent = isFiltered ? shown : '';
}
controls.addEventListener('input', applyFilters);

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  for (let at = target; at; at = at.parentElement) if (at.tagName === 'DETAILS') at.open = true;
  target?.scrollIntoView();
}
for (const link of all('.matrix a')) link.addEventListener('click', () => reveal(link.hash));
addEventListener('hashchange', () => reveal(location.hash));
if (location.hash) reveal(location.hash);

for (const button of all('.copyable button')) {
  button.hidden = false;
  button.addEventListener('click', async () => {
    const text = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(text.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(text);
      button.textContent = 'Selected';
    }
    setTimeout(() => (button.textContent = 'Copy'), 1500);
  });
}
