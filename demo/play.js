import 'tetris-elements';
import french from '../xliff/fr.xlf?url';

// The bundler names the copy of the file. Without one, write translations="fr.xlf" on the tag.
document.querySelector('tetris-app').translations = french;
