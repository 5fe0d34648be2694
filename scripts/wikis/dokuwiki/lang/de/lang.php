<?php

$lang['button'] = 'Tetris einfügen';
$lang['loading'] = 'Hier erscheint Tetris, sobald es geladen ist. Es braucht JavaScript.';
$lang['unknown'] = 'Tetris: „%s“ wird ignoriert. Auf einer Wikiseite kannst du nur das angeben: %s.';
