<?php

$lang['button'] = 'Insérer Tetris';
$lang['loading'] = 'Tetris apparaît ici une fois chargé. Il a besoin de JavaScript.';
$lang['unknown'] = 'Tetris : « %s » est ignoré. Une page du wiki ne peut indiquer que ceci : %s.';
