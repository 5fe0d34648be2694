<?php

$lang['button'] = 'Tetris einfügen';
$lang['loading'] = 'Hier erscheint Tetris, sobald es geladen ist. Es braucht JavaScript.';
$lang['unknown'] = 'Tetris ignoriert die Angabe „%s“. Es gibt diese Namen: %s.';
