<?php

use dokuwiki\Extension\SyntaxPlugin;

/** Turns <tetris mode="dig"> into the div that the loader fills, followed by the loader. */
class syntax_plugin_tetriselements extends SyntaxPlugin
{
    /** The build writes these two. The hash changes with the scripts. */
    private const ATTRIBUTES = '%ATTRIBUTES%';
    private const HASH = '%HASH%';

    /** A name, and perhaps a value in double quotes, in single quotes or in none. */
    private const ATTRIBUTE = '/([^\s=]+)(?:\s*=\s*(?|"([^"]*)"|\'([^\']*)\'|(\S*)))?/';

    public function getType()
    {
        return 'substition';
    }

    public function getPType()
    {
        return 'block';
    }

    public function getSort()
    {
        return 155;
    }

    public function connectTo($mode)
    {
        $tag = '<tetris(?:[ \t](?:[^>"\n]++|"[^"\n]*+")*+|/)?>(?:</tetris>)?';
        $this->Lexer->addSpecialPattern($tag, $mode, 'plugin_tetriselements');
    }

    /** Returns the attributes as pairs of name and value. */
    public function handle($match, $state, $pos, Doku_Handler $handler)
    {
        $inside = preg_replace('~^<tetris|/?>(</tetris>)?$~', '', $match);
        preg_match_all(self::ATTRIBUTE, $inside, $attributes, PREG_SET_ORDER);
        return array_map(function ($attribute) {
            return [strtolower($attribute[1]), $attribute[2] ?? ''];
        }, $attributes);
    }

    public function render($format, Doku_Renderer $renderer, $data)
    {
        if ($format !== 'xhtml') return false;

        // Only the game's names are written, because a template's scripts may act on other data attributes.
        $known = explode(' ', self::ATTRIBUTES);
        $attributes = '';
        foreach ($data as [$name, $value]) {
            if (in_array($name, $known, true)) {
                $attributes .= ' data-' . $name . '="' . hsc($value) . '"';
            } else {
                $message = sprintf($this->getLang('unknown'), $name, implode(', ', $known));
                $renderer->doc .= '<div class="tetris-problem error">' . hsc($message) . '</div>';
            }
        }

        // The script is not deferred, so that the game's space is reserved before the text below it is shown.
        $loader = DOKU_BASE . 'lib/plugins/tetriselements/tetris-loader.js?v=' . self::HASH;
        $renderer->doc .= '<div class="tetris"' . $attributes . '>' . hsc($this->getLang('loading')) . '</div>';
        $renderer->doc .= '<script src="' . hsc($loader) . '"></script>';
        return true;
    }
}
