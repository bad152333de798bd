// A page has no words until its catalogue has come. In a unit test, it is in English.
import { wordIn } from '../../../host/app/language.ts';
import { ENGLISH } from '../../../host/words/en/index.ts';

wordIn('en', ENGLISH, 'app');
