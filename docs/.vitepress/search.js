// VitePress makes one search result of all that lies under a heading, so a result can stop screens short of the word
// that was found. Here each row of a table, and every few lines of prose, is a result of its own: a passage.
import { plainText } from './markdown.js';

/** Characters after which the next paragraph or list item starts a new passage. */
const PASSAGE_LENGTH = 200;
const TITLE_WORDS = 8;

function titleOf(inline) {
  const words = plainText(inline).split(' ');
  return words.slice(0, TITLE_WORDS).join(' ') + (words.length > TITLE_WORDS ? '…' : '');
}

/** Gives the first element of each passage an id to link to, and its title. */
export function markPassages(markdown) {
  markdown.core.ruler.push('mark-passages', ({ tokens }) => {
    let count = 0;
    let length = 0;
    for (const [index, token] of tokens.entries()) {
      const isRow = token.type === 'tr_open' && tokens[index + 1].type === 'td_open';
      const isParagraph = token.type === 'paragraph_open' && token.level === 0;
      const isProse =
        token.type === 'list_item_open' || (isParagraph && !tokens[index + 1].content.startsWith('!['));
      if (token.type === 'heading_open') length = 0;
      if (token.type === 'table_close') length = Infinity;
      if (isRow || (isProse && length > PASSAGE_LENGTH)) {
        token.attrSet('id', `passage-${++count}`);
        token.attrSet('data-passage', titleOf(tokens.slice(index).find(({ children }) => children)));
        length = 0;
      }
      length += token.content.length;
    }
  });
}

const withoutTags = (html) => html.replace(/<[^>]*>/g, '');

/** The search results that a rendered page offers: one for each heading, and one for each passage. */
export function* splitIntoPassages(_file, html) {
  const headings = [];
  for (const part of html.split(/(?=<h\d id=|<\w+ id="passage-)/)) {
    const [, level, anchor, passage] =
      /^<(?:h(\d)|\w+) id="(.*?)"(?: data-passage="(.*?)")?/.exec(part) ?? [];
    if (!anchor) continue;
    if (level) {
      headings.length = level - 1;
      headings.push(withoutTags(part.split('<a class="header-anchor"')[0]).trim());
    }
    yield { anchor, titles: [...headings, passage].filter(Boolean), text: withoutTags(part) };
  }
}
