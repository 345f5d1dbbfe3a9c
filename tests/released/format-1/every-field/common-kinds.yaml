kind: common/phrasebook
id: grammar-en
language: en
vowels: aeio
elisions: {a: 'an '}
forms: {a: '{noun, plural, one {a {noun}} other {{noun}}}', the: 'the {noun}'}
phrases: {percent: '{number}%', list.comma: '{first}, {second}'}
