<?php

$lang['button'] = 'Insert Tetris';
$lang['loading'] = 'Tetris appears here once it has loaded. It needs JavaScript.';
$lang['unknown'] = 'Tetris ignores “%s”. The names are: %s.';
