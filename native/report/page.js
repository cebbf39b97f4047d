// The script of the HTML report, which runs in the reader's browser.

const all = (selector) => [...document.querySelectorAll(selector)];

const filter = document.querySelector('nav input');
filter.hidden = all('[data-words]').length < 8;
function applyFilter() {
  const words = filter.value.toLowerCase().split(' ').filter(Boolean);
  for (const item of all('[data-words]')) item.hidden = !words.every((word) => item.dataset.words.includes(word));
  for (const family of all('.family')) {
    family.hidden = !family.querySelector('.finding:not([hidden])');
    family.open = words.length > 0;
  }
  for (const section of all('section:has([data-words])'))
    section.hidden = !section.querySelector('[data-words]:not([hidden])');
  const shown = `${all('tr[data-words]:not([hidden])').length} of ${all('tr[data-words]').length}`;
  document.querySelector('nav output').textContent = words.length > 0 ? shown : '';
}
filter.addEventListener('input', applyFilter);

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
