<?php

$lang['button'] = 'Insert Tetris';
$lang['loading'] = 'Tetris appears here once it has loaded. It needs JavaScript.';
$lang['unknown'] = 'Tetris: “%s” is ignored. A wiki page can set only these: %s.';
