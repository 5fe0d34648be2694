<?php

$lang['button'] = 'Insérer Tetris';
$lang['loading'] = 'Tetris apparaît ici une fois chargé. Il a besoin de JavaScript.';
$lang['unknown'] = 'Tetris ignore « %s ». Les noms possibles sont : %s.';
